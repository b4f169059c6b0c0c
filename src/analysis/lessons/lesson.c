#include "analysis/lessons/lesson.h"

#include <string.h>

const struct course *course_of(enum mode mode)
{
    static const struct course *const courses[MODE_COUNT] = {
        [MODE_CRYPT] = &crypt_course,
        [MODE_TOWER] = &tower_course,
    };

    return courses[mode];
}

struct game lesson_board(enum mode mode, const struct lesson *lesson)
{
    const int32_t width = (int32_t)strcspn(lesson->picture, "\n");
    const int32_t height = (int32_t)strlen(lesson->picture) / (width + 1);
    const struct point first = point_at((GRID_WIDTH - width) / 2, (GRID_HEIGHT - height) / 2);
    struct game game;

    game_begin(&game, &(struct setup){.mode = mode, .rules = 1});
    course_of(mode)->clear(&game, (struct bounds){point_add(first, point_at(-1, -1)),
                                                  point_add(first, point_at(width, height))});
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            course_of(mode)->put(&game, point_add(first, point_at(x, y)),
                                 lesson->picture[y * (width + 1) + x]);
    if (lesson->starts_marked)
        game_step(&game, ACTION_WAIT, NULL);
    return game;
}

struct line lesson_answer(const struct lesson *lesson)
{
    static const char letters[] = "udlrUDLRcs."; /* in the order of enum action */
    struct line line = {0};

    for (const char *letter = lesson->answer; *letter != '\0'; letter++)
        line.actions[line.length++] = (uint8_t)(strchr(letters, *letter) - letters);
    return line;
}
