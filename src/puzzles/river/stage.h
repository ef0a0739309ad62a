/* Where things fall on a canvas, and the landscape. The river widens towards the viewer: the cast
   has a grid of homes on each bank, and the boat sails in front of them. */
#ifndef PUZZLES_RIVER_STAGE_H
#define PUZZLES_RIVER_STAGE_H

#include "canvas/canvas.h"
#include "puzzles/river/river.h"

/* What a click means. The first three have a role added to them. */
enum { HIT_NEAR = 0x20, HIT_FAR = 0x40, HIT_ABOARD = 0x60, HIT_WATER = 0x80 };

enum { COLOUR_HULL = COLOUR(130, BLACK) };

struct stage {
    const struct river *river;
    const struct canvas *canvas;
    int scale;         /* of the figures; 0 where there is room only for names */
    bool grouped;      /* a group is one figure with a count, not a figure for each member */
    int homes;         /* on each bank */
    int width, height; /* of a home: a figure, and a row for its name */
    int columns, rows; /* of homes */
    int top;           /* of the homes */
    int deck;          /* the boat's row, which bears the names of those aboard */
};

/* The boat, with room for its passengers' figures. */
struct boat {
    int x, width;
    int passengers, abreast, pitch;
    int sunk; /* rows */
};

/* The largest figures with which the cast fits. */
struct stage stage_fit(const struct river *river, const struct canvas *canvas);
struct rect stage_home(const struct stage *stage, int home, bool left);
/* `across` is 0 at the left bank and 1 at the right. */
struct boat stage_boat(const struct stage *stage, int passengers, double across);
struct rect stage_seat(const struct stage *stage, const struct boat *boat, int seat);

void stage_paint_landscape(const struct stage *stage);
void stage_paint_boat(const struct stage *stage, const struct boat *boat);

#endif
