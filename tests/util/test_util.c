/* Safe text, bounded lines, numbers, names and JSON. */
#include <jansson.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "util/json.h"
#include "util/lines.h"
#include "util/text.h"

static void full_text_is_cut_between_characters_and_stays_cut(void **state)
{
    (void)state;
    for (size_t size = 1; size < 12; size++) {
        char buffer[12];
        struct text text = text_in(buffer, size);

        text_add(&text, "%s", "a♥♥♥♥");
        text_add(&text, "b");
        assert_true(text.cut);
        assert_int_equal(strlen(buffer), text.length);
        assert_true(text.length == 0 || text.length % 3 == 1);
        assert_null(strchr(buffer, 'b'));
    }
}

static void escaping_leaves_nothing_that_steers_a_terminal(void **state)
{
    static const char hostile[] = "é\033[2J\a\n\xC2\x9B\xE2\x80\xA8\xFF%s";
    struct text text = TEXT_OF_SIZE(128);

    (void)state;
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    assert_true(text_locale_is_utf8());
    text_add_escaped(&text, hostile);
    assert_string_equal(text.bytes, "é\\x1B[2J\\x07\\x0A\\xC2\\x9B\\xE2\\x80\\xA8\\xFF%s");
    setlocale(LC_CTYPE, "C");
    assert_false(text_locale_is_utf8());
    text_clear(&text);
    text_add_escaped(&text, "é");
    assert_string_equal(text.bytes, "\\xC3\\xA9");
}

static void ascii_respells_the_games_symbols(void **state)
{
    struct text text = TEXT_OF_SIZE(128);

    (void)state;
    text_add_ascii(&text, "Run 1 · exit — ×2… 猫");
    assert_string_equal(text.bytes, "Run 1 - exit - x2... ?");
}

static void lines_read_as_people_save_them(void **state)
{
    char saved[] = "\xEF\xBB\xBFup \r\n\r\n\tdown";
    struct lines lines = {.file = fmemopen(saved, sizeof saved - 1, "r")};

    (void)state;
    assert_int_equal(lines_next(&lines), LINE_READ);
    assert_string_equal(lines.text, "up");
    assert_true(lines.whole);
    assert_int_equal(lines.offset, 8);
    assert_int_equal(lines_next(&lines), LINE_READ);
    assert_string_equal(lines.text, "");
    assert_int_equal(lines_next(&lines), LINE_READ);
    assert_string_equal(lines.text, "down");
    assert_false(lines.whole);
    assert_int_equal(lines_next(&lines), LINE_END);
    assert_int_equal(lines.number, 3);
    fclose(lines.file);
}

static void a_return_ends_a_line_alone_or_before_a_feed(void **state)
{
    char saved[] = "up\rdown\r\nleft\r";

    (void)state;
    for (int interactive = 0; interactive <= 1; interactive++) {
        struct lines lines = {.file = fmemopen(saved, sizeof saved - 1, "r"),
                              .interactive = interactive};

        assert_int_equal(lines_next(&lines), LINE_READ);
        assert_string_equal(lines.text, "up");
        assert_int_equal(lines_next(&lines), LINE_READ);
        assert_int_equal(ftell(lines.file), interactive ? 8 : 9);
        assert_int_equal(lines_next(&lines), LINE_READ);
        assert_string_equal(lines.text, "left");
        assert_true(lines.whole);
        assert_int_equal(lines_next(&lines), LINE_END);
        assert_int_equal(lines.offset, sizeof saved - 1);
        fclose(lines.file);
    }
}

static void a_long_or_binary_line_costs_only_itself(void **state)
{
    char saved[3 * LINE_BYTES_MAX];
    const int length = snprintf(saved, sizeof saved, "%0*d\n%0*d\na%cb\nlast\n", LINE_BYTES_MAX, 0,
                                LINE_BYTES_MAX + 9, 0, '\0');
    struct lines lines = {.file = fmemopen(saved, (size_t)length, "r")};

    (void)state;
    assert_int_equal(lines_next(&lines), LINE_READ);
    assert_int_equal(lines_next(&lines), LINE_TOO_LONG);
    assert_false(lines_skip_rest(&lines, 2));
    assert_true(lines_skip_rest(&lines, 100));
    assert_int_equal(lines_next(&lines), LINE_BINARY);
    assert_true(lines_skip_rest(&lines, 100));
    assert_int_equal(lines_next(&lines), LINE_READ);
    assert_string_equal(lines.text, "last");
    assert_int_equal(lines.number, 4);
    assert_int_equal(lines.offset, length);
    fclose(lines.file);
}

static void numbers_are_never_clamped_or_half_read(void **state)
{
    static const char *const wrong[] = {"",   "0",  "11",  "-1",  "+1",
                                        " 1", "1 ", "1e1", "0x1", "18446744073709551617"};
    uint32_t number = 0;

    (void)state;
    assert_true(number_parse("010", 1, 10, &number));
    assert_int_equal(number, 10);
    for (size_t i = 0; i < sizeof wrong / sizeof wrong[0]; i++)
        assert_false(number_parse(wrong[i], 1, 10, &number));
}

static void the_nearest_name_has_the_fewest_edits(void **state)
{
    struct nearest nearest = {.typed = "Repeat-Gaurd"};

    (void)state;
    nearest_offer(&nearest, "reduced_motion");
    nearest_offer(&nearest, "repeat_guard");
    nearest_offer(&nearest, "replay");
    assert_string_equal(nearest.name, "repeat_guard");
}

static void a_real_parser_reads_back_the_json(void **state)
{
    char *written = NULL;
    size_t length = 0;
    struct json json = {.out = open_memstream(&written, &length)};

    (void)state;
    json_open_object(&json, NULL);
    json_put_string(&json, "text", "\"\\\n\033—");
    json_open_array(&json, "list");
    json_put_integer(&json, NULL, -1);
    json_put_real(&json, NULL, 0.25);
    json_put_real(&json, NULL, NAN);
    json_close_array(&json);
    json_put_boolean(&json, "yes", true);
    json_close_object(&json);
    fclose(json.out);

    json_t *read = json_loads(written, 0, NULL);
    json_t *expected =
        json_pack("{ss s[ifn] sb}", "text", "\"\\\n\033—", "list", -1, 0.25, "yes", 1);

    assert_true(json_equal(read, expected));
    assert_ptr_equal(strchr(written, '\n'), written + length - 1);
    json_decref(read);
    json_decref(expected);
    free(written);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_text_is_cut_between_characters_and_stays_cut),
        cmocka_unit_test(escaping_leaves_nothing_that_steers_a_terminal),
        cmocka_unit_test(ascii_respells_the_games_symbols),
        cmocka_unit_test(lines_read_as_people_save_them),
        cmocka_unit_test(a_return_ends_a_line_alone_or_before_a_feed),
        cmocka_unit_test(a_long_or_binary_line_costs_only_itself),
        cmocka_unit_test(numbers_are_never_clamped_or_half_read),
        cmocka_unit_test(the_nearest_name_has_the_fewest_edits),
        cmocka_unit_test(a_real_parser_reads_back_the_json),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
