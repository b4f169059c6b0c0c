#include "hosting/load/client.h"

#include <stdlib.h>
#include <unistd.h>

#include "engine/seed.h"
#include "hosting/rig/script.h"
#include "support/test.h"
#include "util/clock.h"
#include "util/text.h"

enum {
    COLUMNS = 80,
    ROWS = 24,
};

static enum action action_of(char key)
{
    return key == 'w'   ? ACTION_UP
           : key == 's' ? ACTION_DOWN
           : key == 'a' ? ACTION_LEFT
                        : ACTION_RIGHT;
}

void client_prepare(struct client *client, uint32_t seed, uint32_t count)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    const struct setup setup = {
        .mode = MODE_CRYPT, .rules = mode_latest_rules(MODE_CRYPT), .seed = seed};
    struct game solved;
    char *keys = malloc(count + 1);

    *client =
        (struct client){.moves = calloc(count, sizeof(struct move)), .count = count, .seed = seed};
    if (scratch == NULL || keys == NULL || client->moves == NULL ||
        !game_start(&solved, &setup, scratch))
        abort();

    struct game game = solved;

    script_advance(&solved, count, keys);
    for (uint32_t at = 0; at < count; at++) {
        game_play(&game, action_of(keys[at]), scratch, NULL);
        const struct standing standing = game_standing(&game);
        client->moves[at] = (struct move){keys[at], standing.floor, standing.stage_turn, 0, 0};
    }
    client->final_hash = game_hash(&solved);
    free(keys);
    scratch_free(scratch);
}

void client_connect(struct client *client, const struct server *server, const char *ssh_option)
{
    struct text key = TEXT_OF_SIZE(32);
    struct text command = TEXT_OF_SIZE(64);
    struct ssh_line line;

    text_add(&key, "key-" SEED_FORMAT, client->seed);
    text_add(&command, "--set repeat_guard=off --seed " SEED_FORMAT, client->seed);
    ssh_line_for(&line, server, key.bytes, LIST("-t", ssh_option != NULL ? "-o" : NULL, ssh_option),
                 command.bytes);
    assert_true(pty_start(&client->pty, &(struct launch){.argv = line.argv,
                                                         .columns = COLUMNS,
                                                         .rows = ROWS,
                                                         .home = &server->scratch}));
    client->screen = vterm_new(ROWS, COLUMNS);
    vterm_set_utf8(client->screen, 1);
    vterm_screen_reset(vterm_obtain_screen(client->screen), 1);
}

void client_send_move(struct client *client)
{
    struct move *move = &client->moves[client->sent++];

    move->sent = clock_nanoseconds();
    assert_int_equal(write(client->pty.master, &move->key, 1), 1);
}

/* A frame that shows a move has also answered the moves before it. */
static void note_shown(struct client *client, const char *text, int64_t now)
{
    for (uint32_t at = client->shown; at < client->sent; at++) {
        if (!script_is_shown(text, client->moves[at].floor, client->moves[at].turn))
            continue;
        while (client->shown <= at)
            client->moves[client->shown++].shown = now;
    }
}

void client_read(struct client *client)
{
    char bytes[16384];
    char text[4 * (COLUMNS + 1) * ROWS] = "";
    const ssize_t length = read(client->pty.master, bytes, sizeof bytes);
    const int64_t now = clock_nanoseconds();

    if (length <= 0)
        return;
    client->bytes += (uint64_t)length;
    vterm_input_write(client->screen, bytes, (size_t)length);
    if (client->playing && client->shown == client->sent)
        return;
    vterm_screen_get_text(vterm_obtain_screen(client->screen), text, sizeof text - 1,
                          (VTermRect){.end_row = ROWS, .end_col = COLUMNS});
    client->playing = client->playing || script_is_shown(text, 1, 0);
    note_shown(client, text, now);
}

void client_free(struct client *client)
{
    pty_close(&client->pty);
    vterm_free(client->screen);
    free(client->moves);
}
