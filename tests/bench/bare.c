/* The least that a game on ncurses can do, to show how much of a figure is not the game's. */
#include <curses.h>
#include <locale.h>

int main(void)
{
    setlocale(LC_CTYPE, "");
    initscr();
    cbreak();
    noecho();
    start_color();
    for (int column = 0; column == 0 || getch() != ERR; column++) {
        mvaddch(0, (column + COLS - 1) % COLS, ' ');
        mvaddch(0, column % COLS, '@');
        refresh();
    }
    return endwin() == OK ? 0 : 1;
}
