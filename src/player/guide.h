/* Takes a playback through a lesson, from caption to caption. */
#ifndef PLAYER_GUIDE_H
#define PLAYER_GUIDE_H

#include "player/lesson.h"
#include "player/playback.h"

/* Start with a zeroed one. */
struct guide {
    const struct cue *cue; /* the caption that is waiting, or NULL */
    enum picture picture;  /* that the lesson last asked for */
};

/* Plays on to the next caption, or goes straight back to the one before. */
void guide_turn(struct guide *guide, struct playback *playback, enum direction direction);
/* Catches up with a playback that may have moved, if its reel is a lesson. `*picture` changes only
   where the lesson changes it, so that the lecturer's own choice lasts until then. */
void guide_follow(struct guide *guide, const struct playback *playback, enum picture *picture);

#endif
