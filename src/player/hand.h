/* Playing a puzzle by hand. Its kind's view turns keys and clicks into steps; undo, hints,
   finishing and saving are the same for every kind. */
#ifndef PLAYER_HAND_H
#define PLAYER_HAND_H

#include "engine/draft.h"
#include "player/activity.h"
#include "player/playback.h"

enum hand_mode { HAND_MOVING, HAND_HELP, HAND_NAMING, HAND_CONFIRMING };

struct hand {
    struct activity activity;
    enum picture picture;
    bool can_return; /* to a plan that was taken over */
    bool returning;  /* it handed control back for that, and not to quit */

    struct draft draft;
    bool refused; /* the draft's last step is illegal, and is there only to be shown */
    struct selection selection;
    bool pressed; /* the mouse is down, and has not made a step yet */
    struct reel reel;
    struct playback playback;
    enum hand_mode mode;
    struct buffer name; /* of the file to save to */
    struct buffer notice;
};

/* Takes over from step `kept` of `origin`, which it borrows. It must not be moved afterwards. */
void hand_open(struct hand *hand, const struct plan *origin, uint64_t kept);
void hand_close(struct hand *hand);

#endif
