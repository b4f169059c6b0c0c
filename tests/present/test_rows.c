/* No row of looks and words is missing or half filled in. */
#include <ctype.h>
#include <string.h>

#include "engine/array.h"
#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"
#include "present/crypt/rows.h"
#include "present/tower/rows.h"
#include "support/looks.h"
#include "support/test.h"

#define assert_filled(name, condition) check_filled(name, condition, #condition)

static void check_filled(const char *name, bool holds, const char *condition)
{
    if (!holds)
        fail_msg("the row of '%s' needs %s", name, condition);
}

static bool has_picture(const char *const *lines, int32_t width, int32_t height)
{
    const int32_t column = sprite_column(lines, width);

    for (int32_t y = 0; column >= 0 && y < height; y++) {
        if (lines[y] == NULL || strlen(lines[y]) < (size_t)column ||
            strspn(lines[y] + column, ".o+-#*agrsvec") != (size_t)width)
            return false;
    }
    return column >= 0;
}

/* The two sizes that every look needs, and no other picture that is begun but not whole. */
static bool has_every_picture(const struct look *look)
{
    for (int32_t size = SPRITE_TINY; size <= 2 * SPRITE_LARGE; size++) {
        const bool needed = size == SPRITE_SMALL || size == SPRITE_LARGE;

        if ((needed || sprite_column(look->sprite, size) >= 0) &&
            !has_picture(look->sprite, size, size))
            return false;
        if (sprite_column(look->fine, 2 * size) >= 0 &&
            (size > SPRITE_MEDIUM || !has_picture(look->fine, 2 * size, size)))
            return false;
    }
    return true;
}

static void no_two_things_of_a_mode_share_a_symbol(void **state)
{
    (void)state;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        const struct specimens *const all = specimens_of(mode);

        for (const struct specimen *it = all->list; it < all->list + all->count; it++) {
            for (const struct specimen *other = all->list; other < it; other++) {
                if (other->look->glyph == it->look->glyph && other->look->ascii != it->look->ascii)
                    fail_msg("'%s' looks like '%s'", it->name, other->name);
            }
        }
    }
}

static void every_look_has_glyphs_a_colour_and_each_size_of_sprite(void **state)
{
    (void)state;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        const struct specimens *const all = specimens_of(mode);

        for (const struct specimen *it = all->list; it < all->list + all->count; it++) {
            const struct look *const look = it->look;

            assert_filled(it->name, isgraph((unsigned char)look->ascii) && look->glyph != 0);
            assert_filled(it->name,
                          look->colour.ink != INK_OWN || look->colour.standard.of_256 != 0);
            assert_filled(it->name, has_every_picture(look));
        }
    }
    for (enum sign sign = SIGN_NONE + 1; sign < SIGN_COUNT; sign++) {
        const struct look *const look = &sign_looks[sign];

        assert_filled("a sign", look->ascii != 0 && look->glyph != 0);
        assert_filled("a sign", look->sprite[0] == NULL || has_every_picture(look));
    }
}

static void a_sprite_with_a_short_line_or_a_missing_size_is_caught(void **state)
{
    const struct look whole = {.sprite = {"ooo oo", "ooo oo", "ooo"}};
    const struct look ragged = {.sprite = {"ooo oo", "ooo o", "ooo"}};

    (void)state;
    assert_true(has_picture(whole.sprite, 3, 3) && has_picture(whole.sprite, 2, 2));
    assert_int_equal(sprite_column(whole.sprite, 2), 4);
    assert_false(has_picture(whole.sprite, 4, 4));
    assert_false(has_picture(ragged.sprite, 2, 2));
}

static void no_two_things_in_a_mode_share_a_letter(void **state)
{
    (void)state;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        const struct specimens *const all = specimens_of(mode);
        const char *owners[128] = {['#'] = "wall", ['.'] = "floor", ['~'] = "gap"};

        for (const struct specimen *it = all->list; it < all->list + all->count; it++) {
            const bool has_elite = it->tile.hp > 0 && islower((unsigned char)it->look->ascii);
            const int letters[] = {it->look->ascii, toupper((unsigned char)it->look->ascii)};

            for (size_t i = 0; i < (has_elite ? 2U : 1U); i++) {
                if (owners[letters[i]] != NULL)
                    fail_msg("%s and %s are both %c", owners[letters[i]], it->name, letters[i]);
                owners[letters[i]] = it->name;
            }
        }
    }
}

static void all_in_the_crypt_has_its_words(void **state)
{
    (void)state;
    for (uint32_t number = 1; number <= mode_latest_rules(MODE_CRYPT); number++) {
        const struct crypt_rules *const rules = crypt_rules_numbered(number);

        for (uint32_t kind = 0; kind < rules->wraith_kinds; kind++) {
            const struct wraith_class *const class = rules->wraiths[kind].class;
            const struct wraith_row *const row = wraith_row(class->subject);

            assert_filled(class->key,
                          row != NULL && row->name != NULL && row->describe != NULL &&
                              (class->is_fixed || toupper(row->calm.ascii) == row->chasing.ascii));
            assert_filled(class->key, kind == WRAITH_COMMON || row->introduction != NULL);
        }
        for (uint32_t kind = 0; kind < rules->terrain_kinds; kind++) {
            const char *const key = rules->terrains[kind].class->key;
            const struct feature_row *const row = feature_row(key);

            assert_filled(key,
                          row != NULL && row->describe && row->introduction && row->closed_name);
        }
        for (uint32_t i = 0; i < rules->band_count; i++) {
            const struct crypt crypt = {.rules = rules, .floor = rules->bands[i].first_floor};

            assert_filled(rules->bands[i].key, band_row(&crypt) != NULL);
        }
    }
}

static void every_enemy_and_boss_has_its_words(void **state)
{
    (void)state;
    for (enum enemy_kind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        const struct enemy_row *const row = enemy_row(kind);

        assert_non_null(row->name);
        assert_filled(row->name, row->article != NULL && row->describe != NULL);
        assert_filled(row->name, row->idles != NULL && row->attacks != NULL);
        assert_filled(row->name, row->hits != NULL && row->kills != NULL);
        if (row == &boss_rows[kind])
            assert_filled(row->name, row->introduction != NULL && row->new_phase != NULL);
        else
            assert_filled(row->name, row->elite_name != NULL && row->warns != NULL &&
                                         islower((unsigned char)row->look.ascii));
    }
    for (enum pattern pattern = 0; pattern < PATTERN_COUNT; pattern++)
        assert_filled("a pattern", pattern_rows[pattern].name && pattern_rows[pattern].warns);
}

static void every_terrain_has_its_words(void **state)
{
    (void)state;
    for (const struct terrain_row *row = terrain_rows; row < terrain_rows + TERRAIN_COUNT; row++) {
        assert_non_null(row->title);
        assert_filled(row->title, (row->hits == NULL) == (row->death == NULL));
        if (row->name != NULL)
            assert_filled(row->title,
                          row->describe && terrain_row_of_subject(row->subject)->article);
    }
}

static void no_two_tips_share_an_id(void **state)
{
    /* The ids of the tips in tips.c. Profiles store them, so they never change. */
    uint64_t taken = 0x7000FE3D;

    (void)state;
    for (enum enemy_kind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        const struct enemy_row *const row = enemy_row(kind);

        for (size_t i = 0; i < COUNT_OF(row->tips) && row->tips[i].text != NULL; i++) {
            const uint8_t id = row->tips[i].id;

            assert_filled(row->name, id < 64 && (taken >> id & 1U) == 0);
            taken |= UINT64_C(1) << id;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_things_of_a_mode_share_a_symbol),
        cmocka_unit_test(every_look_has_glyphs_a_colour_and_each_size_of_sprite),
        cmocka_unit_test(a_sprite_with_a_short_line_or_a_missing_size_is_caught),
        cmocka_unit_test(no_two_things_in_a_mode_share_a_letter),
        cmocka_unit_test(all_in_the_crypt_has_its_words),
        cmocka_unit_test(every_enemy_and_boss_has_its_words),
        cmocka_unit_test(every_terrain_has_its_words),
        cmocka_unit_test(no_two_tips_share_an_id),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
