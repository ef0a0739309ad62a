/* A list to choose one thing from, with keys, a presenter's remote or the mouse. */
#ifndef PLAYER_MENU_H
#define PLAYER_MENU_H

#include "player/activity.h"
#include "player/screen.h"

struct menu {
    struct activity activity;
    const char *title;
    const struct hint *items; /* names and what they are; borrowed */
    size_t count, current;
    bool chosen; /* it handed control back with `current`, and not to quit */
};

struct menu menu_open(const char *title, const struct hint *items, size_t count);

#endif
