/* Recordings, as the game resumes them, as verify proves them and as a watcher follows them. */
#include "fuzz/target.h"

#include <unistd.h>

#include "store/recording/recording.h"

static void check_history(const struct recording *recording)
{
    struct history *const history = recording->history;
    const uint32_t length = history_length(history);
    struct events events;
    struct game game;

    require(length <= recording->actions);
    for (uint32_t i = history_stage_count(history); i-- > 0;) {
        const struct stage stage = history_stage(history, i);

        history_seek(history, stage.step, &game, &events);
        require(game_standing(&game).floor == stage.floor);
    }
    history_seek(history, length, &game, &events);
    require(game_hash(&game) == game_hash(&recording->game));
    require(game_standing(&game).status != STATUS_LEAVING);
}

static struct recording *load(const char *path, enum deal_check check)
{
    struct fault fault = {0};
    struct recording *const recording = recording_load(path, check, &fault);

    if (recording == NULL)
        require(fault.kind != FAULT_NONE && fault.reason[0] != '\0' && is_harmless(fault.message));
    return recording;
}

/* A watcher who came in half way ends where one who read it whole does. */
static void check_following(const uint8_t *bytes, size_t length, const struct recording *whole)
{
    const char *const path = file_of(bytes, length / 2);
    FILE *const file = fopen(path, "r");
    struct fault fault;

    require(file != NULL);

    struct recording *const followed = recording_read(file, path, TRUST_DEALS, &fault);

    if (followed != NULL) {
        file_of(bytes, length);
        if (recording_follow(followed, file, path, &fault) && whole != NULL)
            require(game_hash(&followed->game) == game_hash(&whole->game));
        recording_free(followed);
    }
    fclose(file);
}

void fuzz_recording(const uint8_t *bytes, size_t length)
{
    const char *const path = file_of(bytes, length);
    struct recording *const trusted = load(path, TRUST_DEALS);
    struct recording *const proved = load(path, PROVE_DEALS);

    if (proved != NULL) {
        require(trusted != NULL && game_hash(&trusted->game) == game_hash(&proved->game));
        recording_free(proved);
    }
    check_following(bytes, length, trusted);
    if (trusted != NULL) {
        check_history(trusted);
        recording_free(trusted);
    }
}
