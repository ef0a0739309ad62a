/* The player: a reel, keys and a screen. */
#ifndef PLAYER_PLAYER_H
#define PLAYER_PLAYER_H

#include "player/activity.h"
#include "player/keys.h"
#include "player/playback.h"

enum overlay { OVERLAY_NONE, OVERLAY_HELP, OVERLAY_PROMPT };

struct player {
    struct activity activity;
    struct playback playback;
    enum picture picture;
    enum request request; /* what it handed control back for: REQUEST_QUIT or REQUEST_RELOAD */
    struct buffer notice; /* shown in place of the caption, until the next key */

    enum overlay overlay;
    char typed[20]; /* at the prompt; 19 digits always fit in 64 bits */
    struct rect track;
    bool dragging;
};

/* A player that is paused at the start. It borrows the reel. */
struct player player_open(const struct reel *reel);
/* Changes the reel, and keeps the place as far as the new one goes. */
void player_replace_reel(struct player *player, const struct reel *reel);
void player_close(struct player *player);

#endif
