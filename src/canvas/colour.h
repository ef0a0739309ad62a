/* Colours, each with a plainer one for terminals that have only eight, and their shared roles. */
#ifndef CANVAS_COLOUR_H
#define CANVAS_COLOUR_H

#include "base/common.h"

enum palette { PALETTE_NONE, PALETTE_8, PALETTE_256 };

enum basic { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, UNCOLOURED };

/* Made by COLOUR from one of xterm's numbers, 16 to 255, and its stand-in. 0 is none. */
typedef uint16_t colour;
#define COLOUR(xterm, basic) ((basic) << 8 | (xterm))

enum {
    COLOUR_TERMINAL = COLOUR(0, UNCOLOURED), /* the terminal's own ink or paper */
    COLOUR_BLACK = COLOUR(16, BLACK),
    COLOUR_WHITE = COLOUR(231, WHITE),

    /* Outside the scene. These read on a light paper and on a dark one. */
    COLOUR_DIM = COLOUR(244, UNCOLOURED),
    COLOUR_LINE = COLOUR(242, UNCOLOURED),
    COLOUR_KEY = COLOUR(32, CYAN),
    COLOUR_GOOD = COLOUR(35, GREEN),
    COLOUR_CURRENT = COLOUR(25, BLUE),

    /* Red is only for a broken rule, and amber only for a wasted step. */
    COLOUR_BROKEN = COLOUR(160, RED),
    COLOUR_BROKEN_INK = COLOUR(196, RED),
    COLOUR_BROKEN_DARK = COLOUR(52, RED),
    COLOUR_WASTED = COLOUR(214, YELLOW),
    COLOUR_WASTED_INK = COLOUR(172, YELLOW),
    COLOUR_WASTED_DARK = COLOUR(94, YELLOW),
};

enum { COLOUR_OF_TERMINAL = -1 };

/* The terminal's number for a colour, or COLOUR_OF_TERMINAL. */
static inline int16_t colour_resolve(colour value, enum palette palette)
{
    const int number = palette == PALETTE_256 ? value & 0xFF : value >> 8;
    const int own = palette == PALETTE_256 ? 0 : UNCOLOURED;
    return (int16_t)(value == 0 || palette == PALETTE_NONE || number == own ? COLOUR_OF_TERMINAL
                                                                            : number);
}

#endif
