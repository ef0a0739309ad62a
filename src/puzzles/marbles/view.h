/* The two pictures of the box. */
#ifndef PUZZLES_MARBLES_VIEW_H
#define PUZZLES_MARBLES_VIEW_H

#include "canvas/canvas.h"
#include "puzzles/marbles/marbles.h"

/* The box with the frame's step in it. With `distances`, numbers take the place of letters. */
void marbles_paint_box(const struct marbles *box, const struct frame *frame,
                       const struct canvas *canvas, bool distances);
void marbles_paint_why(const struct puzzle *puzzle, const struct frame *frame,
                       const struct canvas *canvas);

#endif
