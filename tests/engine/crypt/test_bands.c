/* How rules 2 deal the floors of their bands, over many seeds. */
#include <string.h>

#include "cmd/sim/audit/check.h"
#include "engine/crypt/deal.h"
#include "engine/crypt/terrain.h"
#include "engine/game.h"
#include "support/plain_search.h"
#include "support/test.h"

enum {
    ALL_KINDS = 0x3FE, /* as crypt_kinds_present gives them */
};

static struct scratch *scratch;
static struct crypt_line proof;

static struct game dealt_by(const struct crypt_rules *rules, uint32_t seed, uint32_t floor)
{
    struct game game = {.setup = {.mode = MODE_CRYPT, .seed = seed}};

    crypt_begin(&game.crypt, rules, seed);
    crypt_deal(&game.crypt, floor, scratch, &proof);
    return game;
}

static struct game dealt(uint32_t seed, uint32_t floor)
{
    return dealt_by(crypt_rules_numbered(2), seed, floor);
}

static void every_floor_keeps_every_rule(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(8, 500); seed++) {
        uint32_t met = 0;

        for (uint32_t floor = 1; floor <= 28; floor++) {
            const struct crypt crypt = dealt(seed * 7919, floor).crypt;
            const violation_set broken =
                crypt_check(&crypt, &proof) | crypt_check_debut(&crypt, &met);

            if (broken != 0)
                fail_msg("seed %06X floor %u breaks %llX", crypt.seed, floor,
                         (unsigned long long)broken);
        }
        assert_int_equal(met, ALL_KINDS);
    }
}

static void floors_one_and_two_and_all_walls_are_those_of_rules_one(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(120, 5000); seed++) {
        const uint32_t floor = seed % 2 == 0 ? 1 + seed / 2 % 2 : 3 + seed / 2 % 12;
        const struct game old = dealt_by(crypt_rules_numbered(1), seed, floor);
        const struct game new = dealt(seed, floor);
        const struct tile_set walls = crypt_ever_open(&new.crypt);

        assert_int_equal(game_hash(&old) == game_hash(&new), floor < 3);
        assert_memory_equal(&old.crypt.open, &walls, sizeof walls);
        assert_true(point_equal(old.crypt.gate, new.crypt.gate));
    }
}

static void the_last_resort_is_the_floor_of_rules_one(void **state)
{
    struct crypt_rules impatient = *crypt_rules_numbered(2);
    uint32_t resorts = 0;

    (void)state;
    impatient.second_attempts = 1;
    for (uint32_t seed = 0; seed < 30; seed++) {
        const struct game old = dealt_by(crypt_rules_numbered(1), seed, 8);
        const struct game new = dealt_by(&impatient, seed, 8);

        resorts += new.crypt.deal.second == 0;
        assert_int_equal(game_hash(&old) == game_hash(&new), new.crypt.deal.second == 0);
        assert_int_equal(crypt_check(&new.crypt, &proof), 0);
    }
    assert_in_range(resorts, 1, 29);
}

/* A recording may name any attempt, and a run may go to any depth. */
static void a_known_deal_needs_no_search_and_any_number_is_safe(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(40, 2000); seed++) {
        const struct game searched = dealt(seed, 3 + seed % 12);
        struct game trusted = dealt(seed, 1);

        trusted.crypt.status = STATUS_LEAVING;
        trusted.crypt.floor = searched.crypt.floor - 1;
        game_redeal(&trusted, searched.crypt.deal, NULL);
        assert_int_equal(game_hash(&trusted), game_hash(&searched));
        crypt_generate(&trusted.crypt, UINT32_MAX - seed,
                       (struct deal){.attempt = UINT16_MAX, .second = UINT16_MAX});
        assert_int_equal(trusted.crypt.wraith_count, 2);
    }
}

/* Plain search has no pruning, so it is only practical where the gate is near. */
static void par_agrees_with_plain_search(void **state)
{
    uint32_t kinds = 0;

    (void)state;
    for (uint32_t seed = 0, checked = 0; checked < sample_size(20, 600) || kinds != ALL_KINDS;
         seed++) {
        assert_in_range(seed, 0, 100000);

        const struct crypt crypt = dealt(seed, 3 + 2 * (seed % 10)).crypt;

        if (crypt.deal.par > sample_size(14, 17))
            continue;
        assert_int_equal(fewest_turns(&crypt, crypt.deal.par), crypt.deal.par);
        kinds |= crypt_kinds_present(&crypt);
        checked++;
    }
}

static void assert_sound(const struct crypt *crypt)
{
    const struct tile_set ever_open = crypt_ever_open(crypt);
    const struct tile_set reached = tile_set_reachable(&ever_open, crypt->player);
    struct tile_set vacant = crypt->open;

    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        if (!wraith_is_alive(&crypt->wraiths[id]))
            continue;
        assert_true(tile_set_has(&vacant, crypt->wraiths[id].at));
        tile_set_remove(&vacant, crypt->wraiths[id].at);
    }
    assert_memory_equal(&vacant, &crypt->vacant, sizeof vacant);
    assert_true(tile_set_has(&vacant, crypt->player));
    assert_true(tile_set_has(&reached, crypt->gate));
    for (uint32_t i = 0; i < crypt->terrain_count; i++)
        assert_int_equal(terrain_is_closed(&crypt->terrain_tiles[i]),
                         !tile_set_has(&crypt->open, crypt->terrain_tiles[i].at));
}

static void assert_can_move_and_refusals_are_free(const struct game *game)
{
    uint32_t moves = 0;

    for (enum action action = 0; action < ACTION_COUNT; action++) {
        struct game next = *game;

        if (game_step(&next, action, NULL) == REFUSAL_NONE)
            moves += action_is_step(action);
        else
            assert_int_equal(game_hash(&next), game_hash(game));
    }
    assert_true(moves > 0);
}

static void random_play_never_overlaps_or_strands_anyone(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(50, 3000); seed++) {
        struct game game = dealt(seed, 4 + seed % 16);
        struct stream dice = stream_for(seed, PURPOSE_BOT, 0);

        game.crypt.hp = game.crypt.max_hp = 200;
        game.crypt.gold = 30;
        for (uint32_t turn = 0; turn < 200 && game.crypt.status == STATUS_PLAYING; turn++) {
            const uint32_t roll = stream_below(&dice, DIRECTION_COUNT + 1);

            assert_sound(&game.crypt);
            assert_can_move_and_refusals_are_free(&game);
            game_step(&game, roll < DIRECTION_COUNT ? action_step(roll) : ACTION_WAIT, NULL);
        }
    }
}

static void no_roll_decides_a_move_within_nine_tiles(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(40, 2000); seed++) {
        struct crypt crypt = dealt(seed, 4 + seed % 16).crypt;

        for (uint32_t turn = 0; turn < proof.length; turn++) {
            const struct crypt before = crypt;
            struct crypt rolled = crypt;

            rolled.wander_key = ~crypt.wander_key;
            crypt_step(&crypt, proof.actions[turn], NULL);
            crypt_step(&rolled, proof.actions[turn], NULL);
            assert_int_equal(rolled.floor_claws, 0);
            /* Farther out, a wanderer may step into a chaser's way. */
            for (uint32_t id = 0; id < crypt.wraith_count; id++) {
                if (point_distance(before.wraiths[id].at, crypt.player) <= 4)
                    assert_memory_equal(&rolled.wraiths[id], &crypt.wraiths[id],
                                        sizeof(struct wraith));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_floor_keeps_every_rule),
        cmocka_unit_test(floors_one_and_two_and_all_walls_are_those_of_rules_one),
        cmocka_unit_test(the_last_resort_is_the_floor_of_rules_one),
        cmocka_unit_test(a_known_deal_needs_no_search_and_any_number_is_safe),
        cmocka_unit_test(par_agrees_with_plain_search),
        cmocka_unit_test(random_play_never_overlaps_or_strands_anyone),
        cmocka_unit_test(no_roll_decides_a_move_within_nine_tiles),
    };

    scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
