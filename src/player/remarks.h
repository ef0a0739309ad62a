/* What the program that made a plan printed besides, and what went wrong with it. */
#ifndef PLAYER_REMARKS_H
#define PLAYER_REMARKS_H

#include "player/reel.h"

/* How many rows they get under the scene, on a screen of this height. */
int remarks_rows(const struct reel *reel, int height);
void remarks_paint(const struct reel *reel, const struct canvas *canvas);
/* As many as fit, over whatever is on the canvas. */
void remarks_paint_dialog(const struct reel *reel, const struct canvas *canvas);

#endif
