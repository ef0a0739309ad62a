/* Something that a terminal can run. It is told of keys and of time, and never asks for either,
   so a test can drive it just as well. */
#ifndef PLAYER_ACTIVITY_H
#define PLAYER_ACTIVITY_H

#include "canvas/canvas.h"
#include "canvas/input.h"

/* It is the first member of the activity's own struct. */
struct activity {
    /* Returns false to hand control back to whoever started the activity. */
    bool (*handle)(struct activity *, struct input input);
    /* Lets time pass. Called only after `paint` has returned true. */
    void (*advance)(struct activity *, double seconds);
    /* Paints on a blank canvas. Returns whether the picture will change with time alone. */
    bool (*paint)(struct activity *, const struct canvas *canvas);
};

#endif
