#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/config.h"
#include "store/player.h"

static void note_line(void *context, const struct config_line *line)
{
    text_add(context, "%u:%s=%s|", (unsigned)line->number, line->key,
             line->value != NULL ? line->value : "(none)");
}

static void assert_reads_as(struct player *player, const char *text, const char *expected)
{
    struct path path = path_in(&player->folder, "config");
    struct text seen = TEXT_OF_SIZE(512);
    struct fault fault;

    file_write_text(&path, text);
    assert_true(config_each(path.text, note_line, &seen, &fault));
    assert_string_equal(seen.bytes, expected);
}

static void assert_set_gives(struct player *player, const char *old, const char *value,
                             const char *expected)
{
    struct path path = path_in(&player->folder, "config");
    struct fault fault;

    file_write_text(&path, old);
    assert_true(config_set(path.text, "theme", value, &fault));

    char *text = file_read(&path, NULL);
    assert_string_equal(text, expected);
    free(text);
}

static void lines_read_as_people_type_them(void **state)
{
    assert_reads_as(*state, "\xEF\xBB\xBF  Repeat  Guard\t=  OFF \r\n\r\n# a\r\n; b\rKEY-UP=w k",
                    "1:repeat_guard=OFF|5:key_up=w k|");
    assert_reads_as(*state, "a = \"x # y\" # why\nb = 'x'; why\nc = “x”\nd = x ; why\n",
                    "1:a=x # y|2:b=x|3:c=x|4:d=x|");
    assert_reads_as(*state, "a = #\nb = \"\nc =\nd = =\n", "1:a=#|2:b=\"|3:c=|4:d==|");
    assert_reads_as(*state, "key\u00A0up\u00A0=\u00A0à\u00A0\n", "1:key_up=à|");
    assert_reads_as(*state, "no sign here\n", "1:no_sign_here=(none)|");
}

static void a_missing_file_is_empty_and_setting_makes_it(void **state)
{
    struct player *player = *state;
    struct text seen = TEXT_OF_SIZE(64);
    struct fault fault;

    assert_true(config_each(player->store.config, note_line, &seen, &fault));
    assert_true(config_each("", note_line, &seen, &fault));
    assert_true(config_set(player->store.config, "tips", "off", &fault));
    assert_true(config_each(player->store.config, note_line, &seen, &fault));
    assert_string_equal(seen.bytes, "1:tips=off|");
    assert_false(config_set("", "tips", "off", &fault));
    assert_contains(fault.message, "HOME");
}

static void setting_changes_one_value_and_keeps_every_other_byte(void **state)
{
    assert_set_gives(*state, "# mine\n THEME =a  # old\n?? \xff\nTheme= 'b' # last\nx = 1", "c",
                     "# mine\n THEME =a  # old\n?? \xff\nTheme= c # last\nx = 1");
    assert_set_gives(*state, "x = 1\r\ny = 2", "c", "x = 1\r\ny = 2\r\ntheme = c\r\n");
    assert_set_gives(*state, "theme=\"x\"#c\n", "y", "theme=y #c\n");
    assert_set_gives(*state, "", "a #", "theme = \"a #\"\n");
    assert_set_gives(*state, "", "\"", "theme = '\"'\n");
    assert_set_gives(*state, "theme = a\n# theme = b\ntheme = c\n", NULL, "# theme = b\n");
}

static void setting_keeps_a_link_and_the_permissions(void **state)
{
    struct player *player = *state;
    struct path target = path_in(&player->folder, "dotfiles/config");
    struct path link = path_in(&player->folder, "link");
    struct stat status;
    struct fault fault;

    file_write_text(&target, "");
    assert_int_equal(chmod(target.text, 0600), 0);
    assert_int_equal(symlink(target.text, link.text), 0);
    assert_true(config_set(link.text, "a", "1", &fault));
    assert_int_equal(stat(target.text, &status), 0);
    assert_int_equal(status.st_size, strlen("a = 1\n"));
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void setting_never_replaces_a_pipe_or_a_device(void **state)
{
    struct player *player = *state;
    struct path path = path_in(&player->folder, "pipe");
    struct stat status;
    struct fault fault;

    assert_int_equal(mkfifo(path.text, 0600), 0);

    pid_t writer = fork();
    if (writer == 0)
        _exit(fopen(path.text, "w") == NULL);
    assert_false(config_set(path.text, "a", "1", &fault));
    assert_contains(fault.message, "not an ordinary file");
    assert_int_equal(waitpid(writer, NULL, 0), writer);
    assert_int_equal(stat(path.text, &status), 0);
    assert_true(S_ISFIFO(status.st_mode));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        player_test(lines_read_as_people_type_them),
        player_test(a_missing_file_is_empty_and_setting_makes_it),
        player_test(setting_changes_one_value_and_keeps_every_other_byte),
        player_test(setting_keeps_a_link_and_the_permissions),
        player_test(setting_never_replaces_a_pipe_or_a_device),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
