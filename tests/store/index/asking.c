#include "store/index/asking.h"

#include <stdlib.h>

#include "support/process.h"

void await(struct index *index)
{
    assert_true(index_wait(index, 600000));
    if (index_fault(index) != NULL)
        fail_msg("%s", index_fault(index)->message);
}

struct index *open_index(struct player *player)
{
    if (player->store.index[0] == '\0')
        snprintf(player->store.index, PATH_BYTES, "%.900s.cache/index", player->store.data);

    struct index *index = index_for_player(&player->store);

    index_refresh(index, REFRESH_ALL);
    return index;
}

const struct board *crypt_board(struct index *index, enum category category, uint32_t day)
{
    static struct board board;

    board.key = (struct board_key){MODE_CRYPT, 1, category, day};
    ASK(index, index_board(index, &board, BOARD_ROWS_MAX, 0));
    return &board;
}

void shell(const struct player *player, const char *command)
{
    setenv("DATA", player->store.data, 1);

    struct finished finished = process_run(LIST("sh", "-ec", command), NULL, NULL);

    assert_string_equal(finished.err, "");
    assert_int_equal(finished.status, 0);
    finished_free(&finished);
}
