#include "puzzles/river/rules.h"

static const struct rule table[] = {
    [RIVER_WRONG_BANK] = {"wrong-bank", "board by the boat", false},
    [RIVER_NO_ROWER] = {"no-rower", "someone must row", false},
    [RIVER_OVERLOADED] = {"overloaded", "do not overload", false},
    [RIVER_UNSAFE] = {"unsafe", "keep all safe", false},
    [RIVER_WASTED] = {"wasted", "waste no trip", true},
};

enum river_rule river_rule_of(struct outcome outcome)
{
    return outcome.rule ? (enum river_rule)(outcome.rule - table) : RIVER_NO_FINDING;
}

uint32_t danger_victim(const struct danger *danger, const struct crowd *crowd)
{
    const uint32_t victim = roles_first(crowd->roles & danger->victims);
    if (victim == NOBODY || (crowd->roles & danger->guards))
        return NOBODY;
    return crowd->of[danger->eater] > (danger->by_number ? crowd->of[victim] : 0) ? victim : NOBODY;
}

static struct harm find_harm_among(const struct river *river, party among, enum site site)
{
    if (river->danger_count == 0)
        return (struct harm){0};
    const struct crowd crowd = river_crowd(river, among);
    for (size_t i = 0; i < river->danger_count; i++) {
        const struct danger danger = river->dangers[i];
        const uint32_t victim = danger_victim(&danger, &crowd);
        if (victim != NOBODY)
            return (struct harm){&river->dangers[i], victim, among, site};
    }
    return (struct harm){0};
}

static struct harm find_harm_on(const struct river *river, position at, bool left)
{
    return find_harm_among(river, river_bank(river, at, left), left ? ON_LEFT_BANK : ON_RIGHT_BANK);
}

/* In the order of events: those left behind, those aboard, and those whom they join. */
struct harm river_find_harm(const struct river *river, party aboard, position at)
{
    struct harm harm = find_harm_on(river, at, !boat_is_left(at));
    if (!harm.danger)
        harm = find_harm_among(river, aboard, IN_BOAT);
    return harm.danger ? harm : find_harm_on(river, at, boat_is_left(at));
}

uint64_t river_weight(const struct river *river, const struct crowd *crowd)
{
    uint64_t weight = 0;
    for (uint32_t role = 0; role < river->role_count; role++)
        weight += (uint64_t)crowd->of[role] * river->roles[role].weight;
    return weight;
}

uint32_t river_minutes(const struct river *river, const struct crowd *crowd)
{
    uint32_t minutes = 1;
    for (uint32_t role = 0; role < river->role_count; role++)
        if (crowd->of[role] > 0)
            minutes = MAX(minutes, river->roles[role].minutes);
    return minutes;
}

static const struct rule *judge_boat(const struct river *river, const struct crowd *aboard)
{
    if (!(aboard->roles & river->rowers))
        return &table[RIVER_NO_ROWER];
    if (aboard->heads > river->seats || (river->load && river_weight(river, aboard) > river->load))
        return &table[RIVER_OVERLOADED];
    return NULL;
}

bool river_may_carry(const struct river *river, party aboard)
{
    const struct crowd crowd = river_crowd(river, aboard);
    return !judge_boat(river, &crowd) && !find_harm_among(river, aboard, IN_BOAT).danger;
}

uint32_t crowd_find_excess(const struct crowd *part, const struct crowd *whole)
{
    for (uint32_t rest = part->roles; rest; rest &= rest - 1)
        if (part->of[roles_first(rest)] > whole->of[roles_first(rest)])
            return roles_first(rest);
    return NOBODY;
}

static void start(const struct puzzle *puzzle, struct state *state)
{
    ((struct river_state *)state)->position = river_start(river_of(puzzle));
}

/* A crossing can be undone at the same cost, so it loses at most twice its minutes. */
static uint32_t find_loss(const struct river *river, position from, position to, uint32_t minutes)
{
    const uint64_t before = river_finish(river, from);
    const uint64_t after = river_finish(river, to);
    return before == NO_WAY || after == NO_WAY ? 0 : (uint32_t)(minutes + after - before);
}

static struct outcome cross(const struct puzzle *puzzle, struct state *state,
                            const struct step *step)
{
    const struct river *const river = river_of(puzzle);
    const struct crossing crossing = crossing_of(step);
    const position from = position_of(state);
    const struct crowd aboard = river_crowd(river, crossing.aboard);
    const struct crowd bank = river_crowd(river, river_bank(river, from, boat_is_left(from)));
    const uint32_t absent = crowd_find_excess(&aboard, &bank);
    const enum heading heading = boat_is_left(from) ? HEADING_RIGHT : HEADING_LEFT;
    state->cost += river_minutes(river, &aboard);
    if (absent != NOBODY || crossing.against ||
        (crossing.heading != HEADING_UNSAID && crossing.heading != heading))
        return (struct outcome){.rule = &table[RIVER_WRONG_BANK], .actor = absent};

    const position to = position_after(from, crossing.aboard);
    struct outcome outcome = {.rule = judge_boat(river, &aboard), .landmark = boat_is_left(from)};
    ((struct river_state *)state)->position = to;
    if (!outcome.rule && river_find_harm(river, crossing.aboard, to).danger)
        outcome.rule = &table[RIVER_UNSAFE];
    return outcome;
}

static struct outcome apply(const struct puzzle *puzzle, struct state *state,
                            const struct step *step)
{
    const position from = position_of(state);
    const uint64_t spent = state->cost;
    struct outcome outcome = cross(puzzle, state, step);
    if (!outcome.rule)
        outcome.other =
            find_loss(river_of(puzzle), from, position_of(state), (uint32_t)(state->cost - spent));
    if (outcome.other > 0)
        outcome.rule = &table[RIVER_WASTED];
    return outcome;
}

static bool is_goal(const struct puzzle *puzzle, const struct state *state)
{
    (void)puzzle;
    return position_of(state) == GOAL;
}

static bool optimum(const struct puzzle *puzzle, mpz_t cost)
{
    const uint64_t least = river_finish(river_of(puzzle), river_start(river_of(puzzle)));
    if (least != NO_WAY)
        mpz_import(cost, 1, 1, sizeof least, 0, 0, &least);
    return least != NO_WAY;
}

const struct rules river_rules = {
    .table = table,
    .count = COUNT_OF(table),
    .start = start,
    .apply = apply,
    .apply_quickly = cross,
    .is_goal = is_goal,
    .optimum = optimum,
};
