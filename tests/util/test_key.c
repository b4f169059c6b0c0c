#include "support/test.h"
#include "util/key.h"

#include <locale.h>
#include <string.h>

static void assert_label(keycode key, const char *expected)
{
    struct text label = TEXT_OF_SIZE(32);
    keycode_add_label(&label, key);
    assert_string_equal(label.bytes, expected);
}

static void assert_names_read_back(keycode key)
{
    struct text spelling = TEXT_OF_SIZE(32);
    struct text label = TEXT_OF_SIZE(32);
    keycode_add_spelling(&spelling, key);
    keycode_add_label(&label, key);
    assert_null(strpbrk(spelling.bytes, " \t,;=#'\""));
    assert_int_equal(keycode_parse(spelling.bytes), keycode_fold(key));
    assert_int_equal(keycode_parse(label.bytes), keycode_fold(key));
}

static void caps_lock_changes_nothing_in_any_alphabet(void **state)
{
    (void)state;
    assert_int_equal(keycode_fold('W'), 'w');
    assert_int_equal(keycode_fold(L'Ц'), L'ц');
    assert_int_equal(keycode_fold(L'É'), L'é');
    assert_int_equal(keycode_fold('?'), '?');
    assert_int_equal(keycode_fold(KEYCODE_SHIFT_UP), KEYCODE_SHIFT_UP);
}

static void help_shows_keys_as_they_are_engraved(void **state)
{
    (void)state;
    assert_label('w', "W");
    assert_label(L'ц', "Ц");
    assert_label(',', ",");
    assert_label(KEYCODE_ESCAPE, "Esc");
    assert_label(KEYCODE_CONTROL_C, "Ctrl-C");
    assert_label(KEYCODE_SHIFT_LEFT, "Shift-Left");
}

static void every_key_reads_back_from_its_spelling_and_its_label(void **state)
{
    (void)state;
    for (keycode key = 1; key <= KEYCODE_ESCAPE; key++)
        assert_names_read_back(key);
    for (keycode key = KEYCODE_UP; key <= KEYCODE_F12; key++)
        assert_names_read_back(key);
    for (keycode key = ' '; key < sample_size(0x3000, KEYCODE_UP); key++)
        if (keycode_is_character(key))
            assert_names_read_back(key);
}

static void names_read_as_people_type_them(void **state)
{
    (void)state;
    assert_int_equal(keycode_parse("Shift+UP"), KEYCODE_SHIFT_UP);
    assert_int_equal(keycode_parse("page_down"), KEYCODE_PAGE_DOWN);
    assert_int_equal(keycode_parse("Return"), KEYCODE_ENTER);
    assert_int_equal(keycode_parse("CTRL+x"), 24);
    assert_int_equal(keycode_parse("+"), '+');
}

static void anything_else_is_no_key(void **state)
{
    (void)state;
    assert_int_equal(keycode_parse(""), KEYCODE_NONE);
    assert_int_equal(keycode_parse("ww"), KEYCODE_NONE);
    assert_int_equal(keycode_parse("\033"), KEYCODE_NONE);
    assert_int_equal(keycode_parse("\303"), KEYCODE_NONE);
    assert_int_equal(keycode_parse("ctrl-1"), KEYCODE_NONE);
    assert_int_equal(keycode_parse("a name that is longer than any key's"), KEYCODE_NONE);
    assert_string_equal(keycode_nearest_name("spcae"), "space");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(caps_lock_changes_nothing_in_any_alphabet),
        cmocka_unit_test(help_shows_keys_as_they_are_engraved),
        cmocka_unit_test(every_key_reads_back_from_its_spelling_and_its_label),
        cmocka_unit_test(names_read_as_people_type_them),
        cmocka_unit_test(anything_else_is_no_key),
    };
    setlocale(LC_CTYPE, "C.UTF-8");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
