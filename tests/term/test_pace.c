#include "support/test.h"
#include "term/pace.h"

static struct pace greeted(int64_t round_trip)
{
    struct pace pace = {0};
    pace_note_handshake(&pace, 0);
    pace_note_answer(&pace, round_trip);
    return pace;
}

static struct pace answered_after(int64_t milliseconds, size_t bytes)
{
    struct pace pace = greeted(0);
    assert_true(pace_note_frame(&pace, bytes, 1000));
    pace_note_answer(&pace, 1000 + milliseconds);
    return pace;
}

static void a_frame_waits_until_the_last_has_left_a_slow_line(void **state)
{
    (void)state;
    struct pace pace = answered_after(4000, 3840);
    assert_true(pace_is_slow(&pace));
    pace_note_frame(&pace, 960, 6000);
    assert_int_equal(pace.ready_at, 7000);
}

static void a_frame_waits_a_moment_behind_a_backlog(void **state)
{
    (void)state;
    struct pace pace = {0};
    pace_note_backlog(&pace, 1000);
    assert_int_equal(pace.ready_at, 1010);
}

static void a_terminal_that_answers_everything_late_is_not_a_slow_one(void **state)
{
    (void)state;
    struct pace pace = greeted(3000);
    assert_true(pace_note_frame(&pace, 3840, 5000));
    pace_note_answer(&pace, 8100);
    assert_false(pace_is_slow(&pace));
}

static void a_silent_terminal_is_not_asked_again(void **state)
{
    (void)state;
    struct pace pace = {0};
    pace_note_handshake(&pace, 0);
    assert_true(pace_note_frame(&pace, 3840, 0));
    pace_forget_questions(&pace);
    assert_false(pace_note_frame(&pace, 3840, 9000));
    assert_int_equal(pace_answer_deadline(&pace), 0);
}

static void only_a_large_frame_brings_a_question_and_only_one_at_a_time(void **state)
{
    (void)state;
    struct pace pace = greeted(0);
    assert_false(pace_note_frame(&pace, 400, 1000));
    assert_true(pace_note_frame(&pace, 4000, 1000));
    assert_false(pace_note_frame(&pace, 4000, 9000));
    assert_false(pace_is_slow(&pace));
    assert_int_equal(pace.ready_at, 0);
}

static void a_late_answer_gives_the_speed_of_the_line(void **state)
{
    (void)state;
    assert_int_equal(answered_after(4000, 3840).bits_per_second, 9600);
    assert_int_equal(answered_after(60000, 3840).bits_per_second, 4800);
    assert_int_equal(answered_after(1000, 5759).bits_per_second, 57590);
    assert_int_equal(answered_after(1000, 5760).bits_per_second, 0);
}

static void a_distant_or_busy_terminal_is_not_a_slow_one(void **state)
{
    (void)state;
    assert_int_equal(answered_after(0, 3840).bits_per_second, 0);
    assert_int_equal(answered_after(600, 1500).bits_per_second, 0);
    assert_int_equal(answered_after(1000, 60000).bits_per_second, 0);
}

static void frames_sent_behind_the_question_are_waited_for(void **state)
{
    (void)state;
    struct pace pace = greeted(0);
    pace_note_frame(&pace, 3840, 1000);
    pace_note_frame(&pace, 480, 2000);
    pace_note_answer(&pace, 5000);
    assert_int_equal(pace.ready_at, 5500);
}

static void a_line_that_recovers_is_fast_again(void **state)
{
    (void)state;
    struct pace pace = answered_after(4000, 3840);
    assert_true(pace_note_frame(&pace, 3840, 9000));
    pace_note_answer(&pace, 9020);
    assert_false(pace_is_slow(&pace));
    assert_int_equal(pace.ready_at, 0);
}

static void only_a_terminal_known_to_answer_is_waited_for_long(void **state)
{
    (void)state;
    struct pace pace = {0};
    pace_note_handshake(&pace, 1000);
    pace_note_frame(&pace, 3840, 1000);
    assert_int_equal(pace_answer_deadline(&pace), 2000);
    pace_note_answer(&pace, 1010);
    assert_int_equal(pace_answer_deadline(&pace), 14000);
    pace_note_answer(&pace, 1020);
    assert_int_equal(pace_answer_deadline(&pace), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_waits_until_the_last_has_left_a_slow_line),
        cmocka_unit_test(a_frame_waits_a_moment_behind_a_backlog),
        cmocka_unit_test(a_terminal_that_answers_everything_late_is_not_a_slow_one),
        cmocka_unit_test(a_silent_terminal_is_not_asked_again),
        cmocka_unit_test(only_a_large_frame_brings_a_question_and_only_one_at_a_time),
        cmocka_unit_test(a_late_answer_gives_the_speed_of_the_line),
        cmocka_unit_test(a_distant_or_busy_terminal_is_not_a_slow_one),
        cmocka_unit_test(frames_sent_behind_the_question_are_waited_for),
        cmocka_unit_test(a_line_that_recovers_is_fast_again),
        cmocka_unit_test(only_a_terminal_known_to_answer_is_waited_for_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
