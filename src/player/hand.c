#include "player/hand.h"

#include <sys/stat.h>

#include "player/keys.h"
#include "player/screen.h"

#define DEFAULT_NAME "plan.txt"
#define HAND_SPEED 3.0
#define FINISH_SECONDS 15.0

enum { CAPTION_ROWS = 3, LINE_BYTES = 80, NAME_MAX_BYTES = 1000 };

static const struct puzzle *puzzle_of(const struct hand *hand)
{
    return hand->draft.origin->puzzle;
}

/* Shows the draft as it now is, at its last step. */
static void refresh_reel(struct hand *hand)
{
    hand->reel = reel_around_plan(draft_plan(&hand->draft), "your plan");
    hand->reel.caption_rows = CAPTION_ROWS;
    hand->playback =
        (struct playback){.reel = &hand->reel, .done = hand->reel.length, .speed = HAND_SPEED};
}

static bool is_solved(const struct hand *hand)
{
    return !hand->refused &&
           puzzle_of(hand)->kind->rules->is_goal(puzzle_of(hand), hand->draft.state);
}

static void choose(struct hand *hand, struct input input)
{
    struct step step = {{0}};
    if (is_solved(hand) || !puzzle_of(hand)->kind->view->choose(puzzle_of(hand), hand->draft.state,
                                                                &input, &hand->selection, &step))
        return;
    draft_add(&hand->draft, &step);
    refresh_reel(hand);
    hand->playback.offset = -1;
    hand->refused = draft_plan(&hand->draft)->report.verdict == VERDICT_ILLEGAL;
}

static void undo(struct hand *hand)
{
    if (!draft_undo(&hand->draft))
        buffer_add(&hand->notice, "There is nothing to undo.");
    hand->selection = (struct selection){{0}};
    refresh_reel(hand);
}

static void give_hint(struct hand *hand)
{
    struct error error;
    buffer_add(&hand->notice, "Hint: ");
    if (!draft_hint(&hand->draft, &hand->notice, &error))
        buffer_add(&hand->notice, error.message);
    buffer_add(&hand->notice, ".");
}

static void finish(struct hand *hand)
{
    struct error error;
    const uint64_t done = hand->reel.length;
    if (!draft_finish(&hand->draft, &error)) {
        buffer_printf(&hand->notice, "Cannot finish: %s.", error.message);
        return;
    }
    refresh_reel(hand);
    hand->playback.done = done;
    hand->playback.speed = MAX(SPEED_DEFAULT, (double)(hand->reel.length - done) / FINISH_SECONDS);
    playback_run(&hand->playback, FORWARDS);
}

static void save(struct hand *hand)
{
    const char *const path = buffer_text(&hand->name);
    struct error error;
    struct stat existing;
    if (hand->mode == HAND_NAMING && lstat(path, &existing) == 0) {
        hand->mode = HAND_CONFIRMING;
        return;
    }
    hand->mode = HAND_MOVING;
    if (draft_save(&hand->draft, path, &error))
        buffer_printf(&hand->notice, "Saved as %s.", path);
    else
        buffer_printf(&hand->notice, "Not saved: %s.", error.message);
}

static void type_name(struct hand *hand, enum key key)
{
    struct buffer *const name = &hand->name;
    if (key == INPUT_ESCAPE) {
        hand->mode = HAND_MOVING;
    } else if (key == INPUT_ENTER) {
        buffer_add(name, name->length == 0 ? DEFAULT_NAME : "");
        save(hand);
    } else if (key == INPUT_BACKSPACE && name->length > 0) {
        size_t length = name->length - 1;
        while (length > 0 && (name->data[length] & 0xC0) == 0x80) /* a whole character */
            length--;
        buffer_truncate(name, length);
    } else if (key >= ' ' && key <= UINT8_MAX && name->length < NAME_MAX_BYTES) {
        buffer_add_bytes(name, &(char){(char)key}, 1);
    }
}

/* Whatever was being shown is over once the person acts again. */
static void settle(struct hand *hand)
{
    if (hand->refused)
        draft_undo(&hand->draft);
    hand->refused = false;
    hand->mode = HAND_MOVING;
    buffer_truncate(&hand->notice, 0);
    refresh_reel(hand);
}

static bool obey(struct hand *hand, struct input input)
{
    const bool takes_back = hand->refused;
    const bool helping = hand->mode == HAND_HELP;
    settle(hand);
    hand->returning = input.key == 'v' && hand->can_return;
    if (input.key == 'q' || hand->returning)
        return false;
    if (input.key == 'u' && !takes_back) {
        undo(hand);
    } else if (input.key == 'h') {
        give_hint(hand);
    } else if (input.key == 'f') {
        finish(hand);
    } else if (input.key == 's') {
        hand->mode = HAND_NAMING;
        buffer_truncate(&hand->name, 0);
    } else if (input.key == '?') {
        hand->mode = helping ? HAND_MOVING : HAND_HELP;
    } else if (input.key == INPUT_TAB) {
        hand->picture = hand->picture == PICTURE_WHY ? PICTURE_SCENE : PICTURE_WHY;
    } else if (input.key != 'u' && input.key != INPUT_ESCAPE) {
        choose(hand, input);
    }
    return true;
}

static bool handle(struct activity *activity, struct input input)
{
    struct hand *const hand = (struct hand *)activity;
    /* The end of the click that made a step is no new action. */
    const bool echo = (input.key == INPUT_RELEASE && !hand->pressed) || input.key == INPUT_DRAG;
    if (hand->mode == HAND_NAMING)
        type_name(hand, input.key);
    else if (hand->mode == HAND_CONFIRMING && (input.key == 'y' || input.key == 'Y'))
        save(hand);
    else if (hand->mode == HAND_CONFIRMING)
        hand->mode = HAND_MOVING;
    else if (!echo) {
        const bool stays = obey(hand, input);
        hand->pressed = input.key == INPUT_CLICK && !playback_is_moving(&hand->playback);
        return stays;
    }
    return true;
}

static void advance(struct activity *activity, double seconds)
{
    playback_advance(&((struct hand *)activity)->playback, seconds);
}

/* What the person can do next. */
static void write_prompt(const struct hand *hand, struct buffer *out)
{
    if (hand->mode == HAND_NAMING)
        buffer_printf(out, "Save as (Enter alone for " DEFAULT_NAME ", Esc to cancel): %s_",
                      buffer_text(&hand->name));
    else if (hand->mode == HAND_CONFIRMING)
        buffer_printf(out, "%s exists. Overwrite it? (y/n)", buffer_text(&hand->name));
    else if (hand->refused)
        buffer_add(out, "That step is refused. Try another.");
    else if (hand->playback.motion == MOTION_PLAYING)
        buffer_add(out, "Finishing. Any key skips to the end.");
    else if (is_solved(hand))
        buffer_add(out, "Solved! Press s to save the plan, or u to go back.");
    else
        puzzle_of(hand)->kind->view->prompt(puzzle_of(hand), hand->draft.state, &hand->selection,
                                            out);
}

static void paint_help(const struct hand *hand, const struct canvas *canvas)
{
    const struct hint help[] = {
        {"u", "undo"},
        {"h", "hint: a best next step from here"},
        {"f", "finish for me, as cheaply as can be"},
        {"s", "save the plan to a file"},
        {"Tab", "why no plan is cheaper, and back"},
        {"? Esc", "close this help; the keys that move are under the scene"},
        {"q", "quit"},
        {hand->can_return ? "v" : NULL, "leave these steps, and view the plan again"},
        {0},
    };
    keys_paint_list(help, buffer_text(&puzzle_of(hand)->briefing), canvas);
}

static bool paint(struct activity *activity, const struct canvas *canvas)
{
    const struct hand *const hand = (struct hand *)activity;
    const struct hint hints[] = {
        {"u", "undo"},
        {"h", "hint"},
        {"f", "finish"},
        {"s", "save"},
        hand->can_return ? (struct hint){"v", "view the plan"} : (struct hint){"Tab", "why"},
        {"?", "help"},
        {"q", "quit"},
        {0},
    };
    const bool asking = hand->mode == HAND_NAMING || hand->mode == HAND_CONFIRMING;
    struct buffer prompt = {0};
    write_prompt(hand, &prompt);
    struct screen screen = {
        .reel = &hand->reel,
        .moment = playback_moment(&hand->playback, hand->picture),
        .done = hand->playback.done - hand->refused,
        .refused = hand->refused,
        .mode = "● by hand",
        .speech = asking ? NULL : prompt.data,
        .notice = asking                    ? prompt.data
                  : hand->notice.length > 0 ? hand->notice.data
                                            : NULL,
        .hints = hints,
    };
    screen.moment.selection = hand->refused || is_solved(hand) ? NULL : &hand->selection;
    screen_paint(&screen, canvas);
    buffer_free(&prompt);
    if (hand->mode == HAND_HELP && screen_fits(canvas))
        paint_help(hand, canvas);
    return playback_is_moving(&hand->playback);
}

void hand_open(struct hand *hand, const struct plan *origin, uint64_t kept)
{
    *hand = (struct hand){.activity = {handle, advance, paint}, .draft = draft_open(origin, kept)};
    refresh_reel(hand);
    const struct buffer *const briefing = &origin->puzzle->briefing;
    if (briefing->length > 0)
        buffer_add(&hand->notice, briefing->length < LINE_BYTES
                                      ? briefing->data
                                      : "Press ? for this puzzle's own rules.");
}

void hand_close(struct hand *hand)
{
    draft_close(&hand->draft);
    buffer_free(&hand->name);
    buffer_free(&hand->notice);
}
