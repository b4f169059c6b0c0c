/* The crypt's generation rules, over many seeds. */
#include "cmd/sim/audit/check.h"
#include "engine/crypt/deal.h"
#include "engine/game.h"
#include "support/test.h"

static struct scratch *scratch;
static struct crypt_line proof;

static struct crypt laid(uint32_t seed, uint32_t floor, uint32_t attempt)
{
    struct crypt crypt;

    crypt_begin(&crypt, crypt_rules_numbered(1), seed);
    crypt_generate(&crypt, floor, (struct deal){.attempt = attempt});
    return crypt;
}

static void every_dealt_floor_keeps_every_rule(void **state)
{
    (void)state;
    for (uint32_t i = 0; i < sample_size(2000, 30000); i++) {
        const uint32_t seed = i * 559 % 0x1000000;
        const uint32_t floor = i % 2 == 0 ? 1 + i / 2 % 4 : 1 + i / 2 % 30;
        struct crypt crypt;

        crypt_begin(&crypt, crypt_rules_numbered(1), seed);
        crypt_deal(&crypt, floor, scratch, &proof);
        if (crypt_check(&crypt, &proof) != 0)
            fail_msg("seed %06X floor %u breaks %X", seed, floor, crypt_check(&crypt, &proof));
    }
}

static void the_first_fair_attempt_is_the_one_dealt(void **state)
{
    uint32_t rejected = 0;

    (void)state;
    for (uint32_t seed = 0; seed < 100; seed++) {
        struct crypt dealt = laid(seed, 1, 1);

        crypt_deal(&dealt, 1, scratch, &proof);
        for (uint32_t attempt = 1; attempt < dealt.deal.attempt; attempt++, rejected++) {
            const struct crypt unfair = laid(seed, 1, attempt);

            assert_false(crypt_prove(&unfair, scratch, &proof));
        }
    }
    assert_true(rejected > 10);
}

static uint32_t potions_in_4000_items(uint32_t floor)
{
    uint32_t potions = 0;

    for (uint32_t seed = 0; seed < 1000; seed++) {
        const struct crypt crypt = laid(seed, floor, 1);

        for (uint32_t i = 0; i < crypt_rules_numbered(1)->items; i++)
            potions += crypt.items[i].kind == CRYPT_ITEM_POTION;
    }
    return potions;
}

static void potions_thin_out_by_two_points_a_floor_past_the_fifth(void **state)
{
    (void)state;
    assert_in_range(potions_in_4000_items(1), 1510, 1690);
    assert_in_range(potions_in_4000_items(5), 1510, 1690);
    assert_in_range(potions_in_4000_items(15), 730, 870);
    assert_in_range(potions_in_4000_items(24), 55, 105);
    assert_int_equal(potions_in_4000_items(25), 0);
    assert_int_equal(potions_in_4000_items(1000000), 0);
}

static void floor_one_has_five_to_eight_wraiths_evenly(void **state)
{
    uint32_t seeds_with[CRYPT_WRAITHS_MAX + 1] = {0};

    (void)state;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        const uint8_t count = laid(seed, 1, 1).wraith_count;

        assert_int_equal(laid(seed, 1, 7).wraith_count, count);
        seeds_with[count]++;
    }
    for (uint32_t count = 5; count <= 8; count++)
        assert_in_range(seeds_with[count], 205, 295);
}

static void deep_even_floors_use_all_four_corners(void **state)
{
    uint32_t corners[2][2] = {{0}};

    (void)state;
    for (uint32_t seed = 0; seed < 400; seed++) {
        const struct point gate = laid(seed, 4, 1).gate;

        corners[gate.y == 1][gate.x == 1]++;
    }
    for (uint32_t corner = 0; corner < 4; corner++)
        assert_in_range(corners[corner / 2][corner % 2], 70, 130);
}

static void late_attempts_shed_wraiths_until_the_floor_must_be_fair(void **state)
{
    const struct crypt empty = laid(0, 21, 76);

    (void)state;
    assert_int_equal(laid(0, 21, 64).wraith_count, 12);
    assert_int_equal(laid(0, 21, 65).wraith_count, 11);
    assert_int_equal(empty.wraith_count, 0);
    assert_int_equal(laid(0, 21, 1000).wraith_count, 0);
    assert_true(crypt_prove(&empty, scratch, &proof));
}

static void a_floor_is_the_same_however_the_last_was_played(void **state)
{
    struct game played;
    struct game direct;

    (void)state;
    assert_true(game_start(&played, &(struct setup){MODE_CRYPT, 1, 0x2BE569, 0, 0}, scratch));
    direct = played;
    assert_true(crypt_prove(&played.crypt, scratch, &proof));
    for (uint32_t turn = 0; turn < proof.length; turn++)
        assert_int_equal(game_play(&played, proof.actions[turn], scratch, NULL), REFUSAL_NONE);
    crypt_deal(&direct.crypt, 2, scratch, &proof);
    direct.crypt.turn = played.crypt.turn;
    direct.crypt.gold = played.crypt.gold;
    assert_int_equal(game_hash(&direct), game_hash(&played));
}

static void a_known_deal_needs_no_search(void **state)
{
    const struct setup setup = {MODE_CRYPT, 1, 0, 0, 0};
    struct game searched;
    struct game trusted;

    (void)state;
    assert_true(game_start(&searched, &setup, scratch));
    assert_true(game_begin(&trusted, &setup));
    game_redeal(&trusted, searched.crypt.deal, NULL);
    assert_int_equal(game_hash(&trusted), game_hash(&searched));
    game_redeal(&trusted, (struct deal){9, 9, 0}, NULL);
    assert_int_equal(game_hash(&trusted), game_hash(&searched));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_dealt_floor_keeps_every_rule),
        cmocka_unit_test(the_first_fair_attempt_is_the_one_dealt),
        cmocka_unit_test(potions_thin_out_by_two_points_a_floor_past_the_fifth),
        cmocka_unit_test(floor_one_has_five_to_eight_wraiths_evenly),
        cmocka_unit_test(deep_even_floors_use_all_four_corners),
        cmocka_unit_test(late_attempts_shed_wraiths_until_the_floor_must_be_fair),
        cmocka_unit_test(a_floor_is_the_same_however_the_last_was_played),
        cmocka_unit_test(a_known_deal_needs_no_search),
    };

    scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
