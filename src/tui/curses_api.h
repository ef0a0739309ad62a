/* Wide curses, wherever this system keeps it, and the two halves of talking to it. */
#ifndef TUI_CURSES_API_H
#define TUI_CURSES_API_H

#define NCURSES_WIDECHAR 1
#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#else
#include <curses.h>
#endif

#include "canvas/canvas.h"
#include "canvas/input.h"

enum { PAIR_COLOURS = 257 }; /* xterm's, and the terminal's own */

/* Colour pairs, made as they are needed. Zeroed, it has none. */
struct pairs {
    uint8_t of[PAIR_COLOURS][PAIR_COLOURS]; /* by ink and paper */
    int used;
};

enum { MOUSE_BACKLOG = 32 };

/* What the mouse did that has not been handed on yet, the latest first. Zeroed, it is empty. */
struct backlog {
    struct input inputs[MOUSE_BACKLOG];
    size_t count;
};

void curses_draw(const struct canvas *canvas, struct pairs *pairs);
/* Gives the next waiting key, which may be INPUT_NONE; false if none is waiting. */
bool curses_read(struct backlog *backlog, struct input *input);

#endif
