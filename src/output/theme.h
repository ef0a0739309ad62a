/* What a terminal would decide: how its numbered colours look, and its own ink and paper. */
#ifndef OUTPUT_THEME_H
#define OUTPUT_THEME_H

#include "base/common.h"

/* The numbers below these differ from one terminal to the next, and are never painted with. */
enum { THEME_FIRST = 16, THEME_COLOURS = 240 };

typedef uint32_t rgb; /* 0xRRGGBB */

struct theme {
    rgb ink, paper;
};

/* Both are among the numbered colours. */
struct theme theme_get(bool light);
/* Of one of xterm's numbers, and back to the nearest. */
rgb theme_colour(int number);
int theme_nearest(rgb value);

/* `index` is 0 for red, 1 for green and 2 for blue. */
static inline int rgb_channel(rgb value, int index)
{
    return (int)(value >> (16 - 8 * index) & 0xFF);
}

#endif
