#include "puzzles/rooms/rooms.h"

static const struct rule table[] = {
    [ROOMS_NO_DOOR] = {"no-door", "use only real doors", false},
    [ROOMS_NO_CARD] = {"no-card", "a card for each door", false},
    [ROOMS_NOT_ENOUGH] = {"not-enough", "move only real cards", false},
    [ROOMS_OVER_LIMIT] = {"over-limit", "never hold too many", false},
    [ROOMS_FLOOR_CARD] = {"floor-card", "no card on the floor", false},
    [ROOMS_WASTED] = {"wasted", "waste no card", true},
};

enum rooms_rule rooms_rule_of(struct outcome outcome)
{
    return outcome.rule ? (enum rooms_rule)(outcome.rule - table) : ROOMS_NO_FINDING;
}

static struct outcome find(enum rooms_rule rule)
{
    return (struct outcome){.rule = rule == ROOMS_NO_FINDING ? NULL : &table[rule]};
}

static struct outcome take(const struct rooms *rooms, struct rooms_state *state, uint64_t amount)
{
    struct room *const room = &state->room[state->here];
    const uint64_t stored = MIN(amount, room->box);
    const uint64_t fresh = amount - stored;
    if (fresh > 0 && state->here > 0)
        return find(ROOMS_NOT_ENOUGH);
    const uint64_t least = rooms->bound.demand[0].cards.exact;
    const bool passes_least = state->state.cost <= least && state->state.cost + fresh > least;
    room->box -= stored;
    state->state.cost += fresh;
    state->hand += amount;

    struct outcome outcome = find(state->hand > rooms->capacity ? ROOMS_OVER_LIMIT
                                  : passes_least                ? ROOMS_WASTED
                                                                : ROOMS_NO_FINDING);
    outcome.other = (stored > 0 ? FROM_BOX : 0) | (fresh > 0 ? FROM_MACHINE : 0);
    /* A trip begins with the first cards that are taken for it. */
    outcome.landmark = amount > 0 && !state->loading;
    state->loading |= amount > 0;
    return outcome;
}

static enum rooms_rule lay_down(struct rooms_state *state, struct action action)
{
    struct room *const room = &state->room[state->here];
    if (action.amount > state->hand)
        return ROOMS_NOT_ENOUGH;
    state->hand -= action.amount;
    if (action.verb == VERB_PUT) {
        room->box += action.amount;
        return ROOMS_NO_FINDING;
    }
    room->floor += action.amount;
    return action.amount > 0 ? ROOMS_FLOOR_CARD : ROOMS_NO_FINDING;
}

static enum rooms_rule pass_door(struct rooms_state *state, enum verb verb)
{
    if (verb == VERB_BACK && state->here == 0)
        return ROOMS_NO_DOOR;
    if (state->hand == 0)
        return ROOMS_NO_CARD;
    const uint64_t next = verb == VERB_FORWARD ? state->here + 1 : state->here - 1;
    state->room[MIN(state->here, next)].passes++;
    state->here = next;
    state->hand--;
    state->loading = false;
    return ROOMS_NO_FINDING;
}

static bool is_goal(const struct puzzle *puzzle, const struct state *state)
{
    return rooms_state_of(state)->here > rooms_of(puzzle)->count;
}

static struct outcome apply(const struct puzzle *puzzle, struct state *state,
                            const struct step *step)
{
    struct rooms_state *const own = (struct rooms_state *)state;
    const struct action action = action_of(step);
    if (is_goal(puzzle, state))
        return find(ROOMS_NO_DOOR);
    if (action.verb == VERB_TAKE)
        return take(rooms_of(puzzle), own, action.amount);
    return find(verb_is_door(action.verb) ? pass_door(own, action.verb) : lay_down(own, action));
}

static bool optimum(const struct puzzle *puzzle, mpz_t cost)
{
    const struct bound *const bound = &rooms_of(puzzle)->bound;
    mpz_set(cost, bound->least);
    return bound->way_out;
}

const struct rules rooms_rules = {.table = table,
                                  .count = COUNT_OF(table),
                                  .apply = apply,
                                  .is_goal = is_goal,
                                  .optimum = optimum};
