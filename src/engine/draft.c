#include "engine/draft.h"

#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "base/replace.h"
#include "engine/printer.h"
#include "engine/reader.h"
#include "engine/splice.h"
#include "engine/store.h"

/* How many steps more than the solver a person may have taken to the same state, by doing in
   several what it does in one. */
enum { DETOUR_MAX = 1000 };

static void update_state(struct draft *draft)
{
    free(draft->state);
    draft->state = plan_last_state(draft_plan(draft));
}

static void push(struct draft *draft, struct plan *version)
{
    RESERVE(draft->versions, draft->capacity, draft->count + 1);
    draft->versions[draft->count++] = version;
    update_state(draft);
}

static void extend(struct draft *draft, struct plan *tail, uint64_t skipped)
{
    push(draft, splice_new(draft_plan(draft), draft_plan(draft)->report.steps, tail, skipped));
}

struct draft draft_open(const struct plan *origin, uint64_t kept)
{
    const uint64_t broken = origin->report.broken.first;
    struct draft draft = {.origin = origin};
    push(&draft, splice_new(origin, broken > 0 ? MIN(kept, broken - 1) : kept, NULL, 0));
    return draft;
}

void draft_close(struct draft *draft)
{
    while (draft->count > 0)
        plan_close(draft->versions[--draft->count]);
    free(draft->versions);
    free(draft->state);
}

void draft_add(struct draft *draft, const struct step *step)
{
    struct store *const store = store_new(draft->origin->puzzle, draft->state);
    store_sink(store)->take(store_sink(store), step, (struct place){0});
    extend(draft, store_finish(store), 0);
}

/* A formula knows only its own way. Finds the draft's state on it. */
static bool find_joint(const struct draft *draft, const struct plan *formula, uint64_t *joint)
{
    const uint64_t latest = MIN(draft_plan(draft)->report.steps, formula->report.steps);
    struct state *const state = state_new(formula->puzzle);
    bool found = false;
    for (uint64_t back = 0; !found && back <= MIN(latest, DETOUR_MAX); back++) {
        *joint = latest - back;
        formula->type->state_at(formula, *joint, state);
        found = memcmp(state, draft->state, formula->puzzle->state_size) == 0;
    }
    free(state);
    return found;
}

bool draft_finish(struct draft *draft, struct error *error)
{
    const struct puzzle *const puzzle = draft->origin->puzzle;
    if (puzzle->kind->rules->is_goal(puzzle, draft->state))
        return error_no(error, "the puzzle is solved");
    struct plan *const rest = plan_solve_from(puzzle, draft->state, (struct method){0}, error);
    uint64_t joint = 0;
    if (rest && puzzle->kind->solver->formula && !find_joint(draft, rest, &joint)) {
        plan_close(rest);
        return error_no(error, "the solver knows only its own plan; undo until you are back on it");
    }
    if (rest)
        extend(draft, rest, joint);
    return rest != NULL;
}

bool draft_undo(struct draft *draft)
{
    const uint64_t steps = draft_plan(draft)->report.steps;
    if (steps == 0)
        return false;
    plan_close(draft->versions[--draft->count]);
    if (draft->count == 0)
        push(draft, splice_new(draft->origin, steps - 1, NULL, 0));
    else
        update_state(draft);
    return true;
}

bool draft_hint(struct draft *draft, struct buffer *out, struct error *error)
{
    const struct puzzle *const puzzle = draft->origin->puzzle;
    const uint64_t done = draft_plan(draft)->report.steps;
    if (!draft_finish(draft, error))
        return false;
    struct walk walk = walk_open(draft_plan(draft), done + 1);
    puzzle->kind->notation->say(puzzle, &walk.frame.turn, out);
    walk_close(&walk);
    return draft_undo(draft);
}

/* A puzzle's file in or under the plan's folder is named from there, so the two can move together.
 */
static const char *name_puzzle(const struct puzzle *puzzle, const char *path)
{
    const char *words = buffer_text(&puzzle->words);
    struct buffer given = {0};
    const char *const slash = strrchr(path, '/');
    buffer_printf(&given, "%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    char *const folder = realpath(given.data, NULL);
    if (folder && strncmp(words, folder, strlen(folder)) == 0 && words[strlen(folder)] == '/')
        words += strlen(folder) + 1;
    free(folder);
    buffer_free(&given);
    return words;
}

bool draft_save(const struct draft *draft, const char *path, struct error *error)
{
    const struct plan *const plan = draft_plan(draft);
    struct replacement replacement;
    if (plan->report.steps > PLAN_MAX_STEPS)
        return error_set(error, "a plan file holds at most %d steps", PLAN_MAX_STEPS);
    if (!replacement_open(&replacement, path, error))
        return false;
    escape_line(replacement.file, "# puzzle: %s", name_puzzle(plan->puzzle, replacement.target));
    printer_print_plan(plan, &plan->puzzle->kind->notation->formats[0], replacement.file);
    return replacement_close(&replacement, true, error);
}
