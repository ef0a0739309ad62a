#include "cli/show.h"
#include "cli/subject.h"
#include "engine/store.h"
#include "player/hand.h"

static void play_by_hand(const struct reel *reel, const struct arguments *arguments,
                         struct error *error)
{
    struct player settings = player_open(reel);
    settings.playback.done = reel->length;
    if (!show_read_options(&settings, arguments, error))
        return;
    struct terminal *const terminal = terminal_open(arguments->ascii);
    if (!terminal) {
        error_set(error, "try needs a terminal");
        return;
    }
    struct hand hand;
    hand_open(&hand, reel->plan, settings.playback.done);
    hand.picture = settings.picture;
    terminal_run(terminal, &hand.activity);
    hand_close(&hand);
    terminal_close(terminal);
}

static int run(const struct arguments *arguments, struct error *error)
{
    struct subject subject;
    struct reel *reel = NULL;
    if (subject_open(&subject, arguments, PLAN_OR_SOLVER, error))
        reel = subject.path ? subject_reel(&subject, error)
                            : reel_of_plan(store_finish(store_new(subject.puzzle, NULL)), "");
    if (reel)
        play_by_hand(reel, arguments, error);
    reel_close(reel);
    subject_close(&subject);
    return (int)error->status;
}

const struct command command_try = {
    .name = "try",
    .operands = "[PUZZLE] [PLAN]",
    .summary = "play the puzzle by hand",
    .details = "Play the puzzle by hand, with keys or the mouse, from the start or from a plan's\n"
               "last legal state. There is undo, a hint, \"finish for me\" and save.\n",
    .examples = "  marbles try 3 3 4\n"
                "  marbles try river\n",
    .options = {OPTION_STEP, OPTION_VIEW, OPTION_ASCII},
    .run = run,
};
