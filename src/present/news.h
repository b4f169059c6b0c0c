/* Whom an event's message is for. */
#ifndef PRESENT_NEWS_H
#define PRESENT_NEWS_H

enum news {
    NEWS_NONE,   /* nothing was appended */
    NEWS_DETAIL, /* the board shows it plainly, so it is for those who do not see the board */
    NEWS_MAIN,
};

#endif
