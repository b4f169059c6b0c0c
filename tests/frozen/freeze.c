/* `make freeze`: writes the fixtures of each ruleset that has none. It never replaces any. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "bots/bot.h"
#include "engine/array.h"
#include "frozen/fingerprint.h"
#include "store/runs/run.h"
#include "util/complain.h"

struct sitter {
    const char *name;
    enum mode mode;
    enum skill skill;
    uint8_t kit, rung;
    bool assisted;
    uint32_t turns_most;
};

static const struct sitter sitters[] = {
    {"expert", MODE_CRYPT, SKILL_EXPERT, 0, 0, false, 1000},
    {"novice", MODE_CRYPT, SKILL_NOVICE, 0, 0, false, 1000},
    {"assisted", MODE_CRYPT, SKILL_REGULAR, 0, 0, true, 300},
    {"expert", MODE_TOWER, SKILL_EXPERT, KIT_PILGRIM, 0, false, 2000},
    {"novice", MODE_TOWER, SKILL_NOVICE, KIT_PILGRIM, 0, false, 2000},
    {"assisted", MODE_TOWER, SKILL_REGULAR, KIT_PILGRIM, 1, true, 2000},
    {"duelist", MODE_TOWER, SKILL_EXPERT, KIT_DUELIST, 2, false, 2000},
    {"runner", MODE_TOWER, SKILL_EXPERT, KIT_RUNNER, 4, false, 2000},
    {"breaker", MODE_TOWER, SKILL_EXPERT, KIT_BREAKER, 5, false, 2000},
};

static bool write_seeds(const char *folder, enum mode mode, uint32_t rules)
{
    struct text path = TEXT_OF_SIZE(PATH_BYTES);

    text_add(&path, "%s/seeds", folder);

    FILE *file = fopen(path.bytes, "w");
    for (uint32_t index = 0; file != NULL && index < FROZEN_SEEDS; index++) {
        struct text line = TEXT_OF_SIZE(FROZEN_LINE_BYTES);

        fingerprint_add(&line, mode, rules, index);
        fprintf(file, "%s\n", line.bytes);
    }
    if (file != NULL && fclose(file) == 0)
        return true;
    complain("%s: %s", path.bytes, strerror(errno));
    return false;
}

static void play(struct run *run, const struct sitter *sitter)
{
    const struct recording *recording = run_recording(run);
    struct bot bot = bot_new(sitter->skill, 0);

    for (uint32_t turn = 0; turn < sitter->turns_most && !recording_is_over(recording); turn++) {
        if (sitter->assisted && turn % 100 == 0)
            run_set_assists(run, (struct assists){.undo = true,
                                                  .hint = turn > 0,
                                                  .extra_hearts = turn % 200 == 0 ? 2 : 1});
        run_play(run, bot_choose(&bot, &recording->game), NULL);
        if (turn % 23 == 22)
            run_undo(run);
    }
    run_retire(run);
}

static bool write_recording(const char *folder, uint32_t rules, const struct sitter *sitter)
{
    struct setup setup = {sitter->mode, rules, 0x2BE569 + (uint32_t)(sitter - sitters), sitter->kit,
                          sitter->rung};
    struct text path = TEXT_OF_SIZE(PATH_BYTES);
    struct fault fault;

    text_add(&path, "%s/%s.replay", folder, sitter->name);

    struct run *run = run_record_to(path.bytes, setup, &fault);
    if (run != NULL)
        play(run, sitter);
    if (run != NULL && run_close(run, &fault))
        return true;
    complain("%s", fault.message);
    return false;
}

static bool freeze(enum mode mode, uint32_t rules)
{
    struct text folder = TEXT_OF_SIZE(PATH_BYTES);

    frozen_add_folder(&folder, mode, rules);
    if (mkdir(folder.bytes, 0777) != 0) {
        if (errno == EEXIST)
            return true;
        complain("%s: %s", folder.bytes, strerror(errno));
        return false;
    }
    for (size_t at = 0; at < COUNT_OF(sitters); at++)
        if (sitters[at].mode == mode && !write_recording(folder.bytes, rules, &sitters[at]))
            return false;
    printf("Wrote %s: list it in tests/frozen/local.mk.\n", folder.bytes);
    return write_seeds(folder.bytes, mode, rules);
}

int main(void)
{
    program_begin("freeze");
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        for (uint32_t rules = 1; rules <= mode_latest_rules(mode); rules++)
            if (!freeze(mode, rules))
                return EXIT_FAILED;
    return (int)program_end(EXIT_OK);
}
