#include "engine/array.h"
#include "support/test.h"
#include "term/parser.h"

#include <string.h>

enum {
    READ_MAX = 256,
};

/* A parser with its clock, and all that it has given, in words. */
static struct parser parser;
static int64_t now;
static char heard_bytes[4096];
static struct text heard;

static void begin(void)
{
    parser = (struct parser){0};
    now = 1000000;
    heard = text_in(heard_bytes, sizeof heard_bytes);
}

static void note(const struct input *input)
{
    text_add(&heard, "%s", heard.length > 0 ? " " : "");
    if (input->kind == INPUT_CLICK) {
        text_add(&heard, "click:%d,%d", input->column, input->row);
    } else if (input->kind == INPUT_ANSWER) {
        text_add(&heard, "<%s>", input->answer);
    } else if (input->kind == INPUT_WHEEL) {
        text_add(&heard, "wheel:%d", input->scroll);
    } else {
        text_add(&heard, "%s",
                 input->kind == INPUT_KEY      ? ""
                 : input->kind == INPUT_PASTED ? "+"
                 : input->kind == INPUT_CHORD  ? "alt-"
                                               : "*");
        if (input->key > ' ' && keycode_is_character(input->key))
            keycode_add_character(&heard, input->key);
        else
            keycode_add_spelling(&heard, input->key);
    }
}

static void feed_bytes(const char *bytes, size_t length)
{
    struct input inputs[READ_MAX + 1];
    const size_t count = parser_read(&parser, bytes, length, now, inputs);
    assert_true(count <= length + 1);
    for (size_t at = 0; at < count; at++)
        note(&inputs[at]);
}

static void feed(const char *bytes)
{
    feed_bytes(bytes, strlen(bytes));
}

static void pass(int64_t milliseconds)
{
    const int64_t until = now + milliseconds;
    if (parser_deadline(&parser) <= until) {
        now = parser_deadline(&parser);
        feed("");
    }
    now = until;
}

struct example {
    const char *bytes, *meaning;
};

/* Each is tried whole, then split by 40 ms at every byte, and a key must still follow it. */
static void assert_read(const struct example *examples, size_t count)
{
    for (const struct example *example = examples; example < examples + count; example++) {
        struct text expected = TEXT_OF_SIZE(256);
        text_add(&expected, "%s%sz", example->meaning, example->meaning[0] != '\0' ? " " : "");
        for (size_t split = 0; split < strlen(example->bytes); split++) {
            begin();
            feed_bytes(example->bytes, split);
            pass(40);
            feed(example->bytes + split);
            feed("z");
            assert_string_equal(heard.bytes, expected.bytes);
        }
    }
}

#define ASSERT_READ(...)                                        \
    do {                                                        \
        static const struct example examples[] = {__VA_ARGS__}; \
        assert_read(examples, COUNT_OF(examples));              \
    } while (0)

static void characters_come_as_typed_in_any_layout(void **state)
{
    (void)state;
    ASSERT_READ({"w", "w"}, {"W", "W"}, {"é", "é"}, {"Ц", "Ц"}, {"あ", "あ"}, {"𐐷", "𐐷"},
                {" ", "space"}, {"\t", "tab"}, {"\003", "ctrl-c"}, {"\177", "backspace"},
                {"\b", "backspace"}, {"\r", "enter"}, {"\n", "enter"}, {"\r\n", "enter"},
                {"\r\r", "enter enter"});
}

static void broken_characters_are_dropped_and_cost_no_other_key(void **state)
{
    (void)state;
    ASSERT_READ({"\303", ""}, {"\342\231", ""}, {"\251", ""}, {"\300\257", ""}, {"\377", ""},
                {"\355\240\200", ""}, {"\364\220\200\200", ""}, {"\302\233", ""},
                {"\034\035\036\037", ""});
}

static void arrows_read_in_both_cursor_modes(void **state)
{
    (void)state;
    ASSERT_READ({"\033[A", "up"}, {"\033[B", "down"}, {"\033[C", "right"}, {"\033[D", "left"},
                {"\033OA", "up"}, {"\033OB", "down"}, {"\033OC", "right"}, {"\033OD", "left"},
                {"\233A", "up"}, {"\217B", "down"}, {"\033[1;65A", "up"});
}

static void shift_with_an_arrow_reads_as_each_terminal_sends_it(void **state)
{
    (void)state;
    ASSERT_READ({"\033[1;2A", "shift-up"}, {"\033[1;2D", "shift-left"}, {"\033O2B", "shift-down"},
                {"\033O1;2C", "shift-right"}, {"\033[a", "shift-up"}, {"\033[d", "shift-left"},
                {"\033[1;130C", "shift-right"}, {"\033[Z", "shift-tab"});
}

static void the_number_pad_reads_in_application_mode(void **state)
{
    (void)state;
    ASSERT_READ({"\033Ox", "8"}, {"\033Or", "2"}, {"\033Ot", "4"}, {"\033Ov", "6"}, {"\033Ou", "5"},
                {"\033[E", "5"}, {"\033[G", "5"}, {"\033OM", "enter"}, {"\033On", "."},
                {"\033Ok", "+"});
}

static void editing_and_function_keys_have_their_names(void **state)
{
    (void)state;
    ASSERT_READ({"\033[H", "home"}, {"\033OF", "end"}, {"\033[1~", "home"}, {"\033[8~", "end"},
                {"\033[3~", "delete"}, {"\033[5~", "page-up"}, {"\033[6~", "page-down"},
                {"\033OP", "f1"}, {"\033[11~", "f1"}, {"\033[[A", "f1"}, {"\033[[D", "f4"},
                {"\033[15~", "f5"}, {"\033[24~", "f12"});
}

static void unknown_sequences_give_nothing(void **state)
{
    (void)state;
    ASSERT_READ({"\033[1;5A", ""}, {"\033[1;3D", ""}, {"\033Oa", ""}, {"\033[3$", ""},
                {"\033[5^", ""}, {"\033[99~", ""}, {"\033[I", ""}, {"\033[O", ""},

                {"\033[97;5u", ""}, {"\033[27;5;100~", ""}, {"\033[[w", ""},
                {"\033[99999999999999999999A", ""},

                {"\033]11;rgb:dada/adad/dddd\007", ""}, {"\033]0;wasd\033\\", ""},
                {"\033_Gadd\033\\", ""});
}

static void a_sequence_too_long_to_hold_gives_nothing(void **state)
{
    (void)state;
    struct text bytes = TEXT_OF_SIZE(READ_MAX);
    begin();
    text_add(&bytes, "\033[%0*dA", SEQUENCE_BYTES_MAX, 1);
    feed(bytes.bytes);
    text_clear(&bytes);
    text_add(&bytes, "\033P1+r%0*d\033\\z", SEQUENCE_BYTES_MAX, 2);
    feed(bytes.bytes);
    assert_string_equal(heard.bytes, "z");
}

static const struct example answers[] = {
    {"\033[0n", "<[0n>"},
    {"\033[12;40R", "<[12;40R>"},
    {"\033[1;1R", "<[1;1R>"},
    {"\033[?64;1;2;6;9;15;16;17;18;21;22;28c", "<[?64;1;2;6;9;15;16;17;18;21;22;28c>"},
    {"\033[?1007;1$y", "<[?1007;1$y>"},
    {"\033P1+r524742=38\033\\", "<P1+r524742=38>"},
    {"\033P1$r0;38:2::1:2:3m\033\\", "<P1$r0;38:2::1:2:3m>"},
    {"\033P>|a terminal\007", "<P>|a terminal>"},
    {"\2200$r\234", "<P0$r>"},
    {"\2333;4R", "<[3;4R>"},
};

static void an_answer_comes_whole_and_is_never_a_key(void **state)
{
    (void)state;
    assert_read(answers, COUNT_OF(answers));
    ASSERT_READ({"d\033[0ns", "d <[0n> s"}, {"\033P1+r52\033[A", "up"});
}

static void an_answer_that_trickles_in_is_whole_though_its_escape_was_given(void **state)
{
    (void)state;
    for (const struct example *answer = answers; answer < answers + COUNT_OF(answers); answer++) {
        struct text expected = TEXT_OF_SIZE(256);
        text_add(&expected, "%s%s", answer->bytes[0] == '\033' ? "esc " : "", answer->meaning);
        begin();
        for (const char *at = answer->bytes; *at != '\0'; at++) {
            feed_bytes(at, 1);
            pass(400);
        }
        assert_string_equal(heard.bytes, expected.bytes);
    }
}

static void escape_and_a_key_in_one_read_are_a_chord(void **state)
{
    (void)state;
    static const struct example chords[] = {
        {"\033d", "alt-d z"},      {"\033Q", "alt-Q z"}, {"\033ц", "alt-ц z"},
        {"\033.", "alt-. z"},      {"\033P", "alt-P z"}, {"\033Ps", "alt-P s z"},
        {"\033\r", "alt-enter z"}, {"\033(B", "z"},      {"\033\\", "z"},
    };
    for (size_t at = 0; at < COUNT_OF(chords); at++) {
        begin();
        feed(chords[at].bytes);
        pass(600);
        feed("z");
        assert_string_equal(heard.bytes, chords[at].meaning);
    }
}

static void the_click_that_brings_focus_is_dropped_in_either_order(void **state)
{
    (void)state;
    static const char *const orders[] = {"\033[I\033[<0;1;1M\033[<0;1;1m",
                                         "\033[<0;1;1M\033[I\033[<0;1;1m", "\033[<0;1;1M"};
    for (size_t at = 0; at < COUNT_OF(orders); at++) {
        begin();
        feed("\033[O");
        pass(5000);
        feed(orders[at]);
        feed("d");
        pass(300);
        feed("\033[<0;2;2M");
        assert_string_equal(heard.bytes, "d click:1,1");
    }
}

static void add_in_utf8(struct text *text, uint32_t value)
{
    char bytes[KEYCODE_BYTES_MAX + 1] = {0};
    keycode_encode(value, bytes);
    text_add(text, "%s", bytes);
}

/* X10's bytes, which may wrap round, then mode 1005's characters and mode 1015's numbers. */
static void no_form_of_mouse_report_is_a_key_at_any_place(void **state)
{
    (void)state;
    const uint32_t stride = sample_size(7, 1);
    for (uint32_t column = 1; column <= 300; column++) {
        for (uint32_t row = 1 + column % stride; row <= 300; row += stride) {
            const char x = (char)(column + ' ');
            const char y = (char)(row + ' ');
            const char bytes[] = {'\033', '[', 'M', ' ', x, y, '\033', '[', 'M', '#', x, y};
            begin();
            feed_bytes(bytes, sizeof bytes);
            pass(1100);
            assert_true(heard.length == 0 || strncmp(heard.bytes, "click:", 6) == 0);
            assert_null(strchr(heard.bytes, ' '));

            struct text report = TEXT_OF_SIZE(READ_MAX);
            struct text expected = TEXT_OF_SIZE(READ_MAX);
            text_add(&report, "\033[M ");
            add_in_utf8(&report, column + ' ');
            add_in_utf8(&report, row + ' ');
            text_add(&report, "\033[32;%u;%uM\033[35;%u;%uMz", column, row, column, row);
            text_add(&expected, "click:%u,%u click:%u,%u z", column - 1, row - 1, column - 1,
                     row - 1);
            begin();
            feed(report.bytes);
            assert_string_equal(heard.bytes, expected.bytes);
        }
    }
}

static void clicks_and_the_wheel_read_in_every_form(void **state)
{
    (void)state;
    ASSERT_READ({"\033[<0;1;1M", "click:0,0"}, {"\033[<0;300;100M\033[<0;300;100m", "click:299,99"},
                {"\033[<16;5;6M", "click:4,5"}, {"\033[<64;5;6M", "wheel:-1"},
                {"\033[<65;5;6M", "wheel:1"}, {"\033[<66;5;6M", ""}, {"\033[<2;5;6M", ""},
                {"\033[<32;5;6M", ""}, {"\033[<0;0;0M", ""}, {"\033[M da", "click:67,64"},
                {"\033[M \344!", "click:195,0"}, {"\033[M#da", ""}, {"\033[M`da", "wheel:-1"},
                {"\033[Mada", "wheel:1"}, {"\033[M \303\244\302\233", "click:195,122"},
                {"\033[M !\304", "click:0,163"}, {"\033[96;5;6M", "wheel:-1"},
                {"\033[<0;-12;2400M", ""}, {"\033[<0;99999999;2M", ""});
}

static void escape_is_a_key_well_within_a_tenth_of_per_second(void **state)
{
    (void)state;
    begin();
    feed("\033");
    pass(40);
    assert_string_equal(heard.bytes, "");
    pass(20);
    assert_string_equal(heard.bytes, "esc");
    assert_int_equal(parser_deadline(&parser), INT64_MAX);
}

static void a_key_just_after_escape_is_a_key(void **state)
{
    (void)state;
    begin();
    feed("\033");
    pass(10);
    feed("s");
    feed("\033");
    pass(100);
    feed("w");
    feed("\033\033");
    pass(100);
    feed("\033\003");
    assert_string_equal(heard.bytes, "esc s esc w esc esc esc ctrl-c");
}

static void a_late_tail_still_belongs_to_its_escape(void **state)
{
    (void)state;
    static const char *const tails[] = {"[A", "OD", "[1;2A", "[<0;4;4M"};
    for (size_t at = 0; at < COUNT_OF(tails); at++) {
        begin();
        feed("\033");
        pass(400);
        feed(tails[at]);
        feed("\033[B");
        assert_string_equal(heard.bytes, "esc down");
    }
    begin();
    feed("\033");
    pass(600);
    feed("O");
    assert_string_equal(heard.bytes, "esc O");
}

static void a_cut_off_sequence_swallows_no_later_key(void **state)
{
    (void)state;
    static const char *const stumps[] = {"\033[",   "\033O",  "\033[<0;4", "\033[M ",
                                         "\033]0;", "\033[[", "\033P1$r"};
    for (size_t at = 0; at < COUNT_OF(stumps); at++) {
        begin();
        feed(stumps[at]);
        assert_int_equal(parser_deadline(&parser), INT64_MAX);
        pass(1100);
        feed("d");
        feed(stumps[at]);
        feed("\033[A");
        feed(stumps[at]);
        feed("\003");
        assert_string_equal(heard.bytes, "d up ctrl-c");
    }
}

static void nothing_between_paste_brackets_is_a_key(void **state)
{
    (void)state;
    ASSERT_READ({"\033[200~wé\rQ\003\033[201~", "+w +é +enter +Q +ctrl-c"},
                {"\033[200~\033[A\033[<0;1;1M\033[Md\033[201~", "+d"}, {"\033[200~\033[201~", ""});
}

static void paste_brackets_count_even_when_late(void **state)
{
    (void)state;
    begin();
    feed("\033");
    pass(200);
    feed("[200~w\033");
    pass(200);
    feed("[201~d");
    assert_string_equal(heard.bytes, "esc +w d");
}

static void a_paste_that_never_ends_is_given_up(void **state)
{
    static const char *const endings[] = {"", "\033", "\033.", "\033P", "\033[20"};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        begin();
        feed("\033[200~w");
        feed(endings[i]);
        pass(2100);
        feed("d");
        assert_string_equal(heard.bytes, "+w d");
    }
}

static void text_without_brackets_is_a_burst_to_its_last_read(void **state)
{
    (void)state;
    begin();
    feed("a walk\003");
    pass(5);
    feed("s");
    pass(100);
    feed("d");
    assert_string_equal(heard.bytes, "*a *space *w *a *l *k ctrl-c *s d");
}

static void a_walk_or_a_held_key_that_the_line_delayed_is_no_burst(void **state)
{
    (void)state;
    begin();
    feed("ddwwwaassd");
    feed("dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd");
    feed("\033[A\033[B\033[C\033[D\033[1;2A");
    assert_null(strchr(heard.bytes, '*'));

    begin();
    feed("wasdwasdwasdwasdwasdwasdwasdwasdwasdwasdwasd");
    assert_int_equal(heard.bytes[0], '*');
}

static bool is_burst(const char *keys, size_t length)
{
    char bytes[READ_MAX];
    for (size_t at = 0; at < length; at++)
        bytes[at] = keys[at % strlen(keys)];
    begin();
    feed_bytes(bytes, length);
    return heard.bytes[0] == '*';
}

static void a_burst_is_five_different_keys_or_forty_of_three(void **state)
{
    (void)state;
    assert_false(is_burst("wasd", 39));
    assert_true(is_burst("wasde", 5));
    assert_true(is_burst("was", 40));
    assert_true(is_burst("was", READ_MAX));
    assert_false(is_burst("wa", READ_MAX));
}

static void after_any_noise_and_a_pause_keys_work(void **state)
{
    (void)state;
    static const char alphabet[] = "\033\033\033[[O<;01259~$MPm]\\\007Aa\303\251\233\r";
    uint32_t random = 1;
    for (uint32_t round = 0; round < sample_size(5000, 500000); round++) {
        begin();
        for (size_t read = 0; read < 4; read++) {
            char noise[8];
            for (size_t at = 0; at < sizeof noise; at++) {
                random = random * 1664525 + 1013904223;
                noise[at] = alphabet[(random >> 16) % (sizeof alphabet - 1)];
            }
            feed_bytes(noise, 1 + (random >> 8) % sizeof noise);
            pass((random >> 24) % 100);
        }
        pass(2100);
        text_clear(&heard);
        feed("d\033[A");
        assert_string_equal(heard.bytes, "d up");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(characters_come_as_typed_in_any_layout),
        cmocka_unit_test(broken_characters_are_dropped_and_cost_no_other_key),
        cmocka_unit_test(arrows_read_in_both_cursor_modes),
        cmocka_unit_test(shift_with_an_arrow_reads_as_each_terminal_sends_it),
        cmocka_unit_test(the_number_pad_reads_in_application_mode),
        cmocka_unit_test(editing_and_function_keys_have_their_names),
        cmocka_unit_test(unknown_sequences_give_nothing),
        cmocka_unit_test(a_sequence_too_long_to_hold_gives_nothing),
        cmocka_unit_test(an_answer_comes_whole_and_is_never_a_key),
        cmocka_unit_test(an_answer_that_trickles_in_is_whole_though_its_escape_was_given),
        cmocka_unit_test(escape_and_a_key_in_one_read_are_a_chord),
        cmocka_unit_test(the_click_that_brings_focus_is_dropped_in_either_order),
        cmocka_unit_test(no_form_of_mouse_report_is_a_key_at_any_place),
        cmocka_unit_test(clicks_and_the_wheel_read_in_every_form),
        cmocka_unit_test(escape_is_a_key_well_within_a_tenth_of_per_second),
        cmocka_unit_test(a_key_just_after_escape_is_a_key),
        cmocka_unit_test(a_late_tail_still_belongs_to_its_escape),
        cmocka_unit_test(a_cut_off_sequence_swallows_no_later_key),
        cmocka_unit_test(nothing_between_paste_brackets_is_a_key),
        cmocka_unit_test(paste_brackets_count_even_when_late),
        cmocka_unit_test(a_paste_that_never_ends_is_given_up),
        cmocka_unit_test(text_without_brackets_is_a_burst_to_its_last_read),
        cmocka_unit_test(a_walk_or_a_held_key_that_the_line_delayed_is_no_burst),
        cmocka_unit_test(a_burst_is_five_different_keys_or_forty_of_three),
        cmocka_unit_test(after_any_noise_and_a_pause_keys_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
