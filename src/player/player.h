/* The player: a reel, keys and a screen. */
#ifndef PLAYER_PLAYER_H
#define PLAYER_PLAYER_H

#include "player/activity.h"
#include "player/guide.h"
#include "player/keys.h"
#include "player/playback.h"

enum overlay { OVERLAY_NONE, OVERLAY_HELP, OVERLAY_REMARKS, OVERLAY_PROMPT };

struct player {
    struct activity activity;
    struct playback playback;
    enum picture picture;
    enum request request; /* what it handed control back for: to quit, reload or try */
    struct buffer notice; /* shown in place of the caption, until the next key */

    struct guide guide; /* if the reel is a lesson */
    enum overlay overlay;
    char typed[20]; /* at the prompt; 19 digits always fit in 64 bits */
    struct rect track;
    bool dragging;
};

/* A player that is paused at the start. It borrows the reel. */
struct player player_open(const struct reel *reel);
/* Plays, unless it is to be `paused` or a lesson's caption is waiting. */
void player_begin(struct player *player, bool paused);
/* Changes the reel, and keeps the place as far as the new one goes. */
void player_replace_reel(struct player *player, const struct reel *reel);
void player_close(struct player *player);

#endif
