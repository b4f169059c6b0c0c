/* A player's small files: the profile, the seeds, the training, and the end of a save. */
#include "fuzz/target.h"

#include <stdlib.h>

#include "engine/array.h"
#include "store/profile.h"
#include "store/runs/register.h"
#include "store/runs/unfinished.h"
#include "store/training.h"
#include "support/folder.h"

/* Saving keeps every counter that was read. */
static void check_profile(const struct store *store)
{
    struct profile read = {0};
    struct profile again = {0};
    struct fault fault;

    if (!profile_load(&read, store, &fault)) {
        require(is_harmless(fault.message));
        return;
    }
    read.unsaved = true;
    require(profile_save(&read, store, &fault) && profile_load(&again, store, &fault));
    for (size_t i = 0; i < read.count; i++)
        require(profile_get(&again, read.counters[i].name) == read.counters[i].value);
}

static void check_training(const struct store *store)
{
    struct training training = {.store = store};

    require(training_load(&training, &(struct fault){0}));
    for (size_t i = 1; i < training.count; i++)
        require(training.entries[i - 1].time <= training.entries[i].time);
    training_free(&training);
}

/* Whatever the files hold, the player can start a run that has a number and their id. */
static void check_new_run(struct store *store)
{
    struct header header = {.setup = daily_setup(MODE_CRYPT, 0)};

    register_run(store, &header);
    require(header.number > 0 && header.player_id != 0);
}

void fuzz_home(const uint8_t *bytes, size_t length)
{
    static const char *const names[] = {"profile", "seeds", "training/a.txt", "runs/a.replay",
                                        "unfinished/a.replay"};
    const struct path folder = folder_make();
    struct store store = {0};

    snprintf(store.data, sizeof store.data, "%s", folder.text);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const struct path path = path_in(&folder, names[i]);

        file_write(&path, bytes, length);
    }

    const struct claimed_runs unfinished = unfinished_list(&store);

    require(unfinished.count == 1 && unfinished.list[0].opened >= 0);
    free(unfinished.list);
    check_training(&store);
    check_profile(&store);
    check_new_run(&store);
    folder_remove(&folder);
}
