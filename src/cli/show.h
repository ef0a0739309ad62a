/* What the commands that show a reel share: the player's options, and running it. */
#ifndef CLI_SHOW_H
#define CLI_SHOW_H

#include "cli/command.h"
#include "player/player.h"
#include "tui/terminal.h"

/* The options that are read here, for a command's list. */
#define SHOW_OPTIONS \
    OPTION_PAUSED, OPTION_STEP, OPTION_SPEED, OPTION_VIEW, OPTION_LOOP, OPTION_ASCII

/* Sets a new player's place, speed and view by the options. */
bool show_read_options(struct player *player, const struct arguments *arguments,
                       struct error *error);
/* The same, and then sets it going, unless it is to open paused. */
bool show_configure(struct player *player, const struct arguments *arguments, struct error *error);
/* Takes the screen over for the player. Where there is no usable terminal, prints the storyboard
   instead and returns NULL. */
struct terminal *show_open(const struct player *player, const struct arguments *arguments);

/* All of the above, for a reel that cannot be read again or taken over. */
void show_reel(const struct reel *reel, const struct arguments *arguments, struct error *error);

#endif
