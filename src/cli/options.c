#include "cli/options.h"

const struct option_row option_table[OPTIONS] = {
    [OPTION_PAUSED] = {"paused", 0, NULL, "open paused"},
    [OPTION_STEP] = {"step", 0, "K", "show the state after K steps"},
    [OPTION_SPEED] = {"speed", 0, "S", "steps a second (default 2)"},
    [OPTION_VIEW] = {"view", 0, "VIEW", "scene (default), or why: the proof of the optimum"},
    [OPTION_LOOP] = {"loop", 0, NULL, "begin again after the last step"},
    [OPTION_ASCII] = {"ascii", 0, NULL, "draw with ASCII characters only"},
    [OPTION_METHOD] = {"method", 0, "METHOD", "farthest (default), conveyor or random"},
    [OPTION_SEED] = {"seed", 0, "S", "the seed of --method random (default 0)"},
    [OPTION_COST] = {"cost", 0, NULL, "print only the cost"},
    [OPTION_FORMAT] = {"format", 0, "FORMAT", "plain (default), words or topcoder"},
    [OPTION_JSON] = {"json", 0, NULL, "print the result as JSON"},
    [OPTION_HELP] = {"help", 'h', NULL, "show this help"},
    [OPTION_VERSION] = {"version", 0, NULL, "show the version"},
};
