/* Playing by hand: a cursor on the boat's bank, and a party that has boarded. */
#include <string.h>

#include "canvas/input.h"
#include "puzzles/river/names.h"
#include "puzzles/river/stage.h"
#include "puzzles/river/view.h"

enum { CURSOR, BOARDED }; /* a selection's fields */

/* Who may be chosen: those on the boat's bank, but for a sole rower. */
static struct crowd find_choices(const struct river *river, position at)
{
    struct crowd bank = river_crowd(river, river_bank(river, at, boat_is_left(at)));
    bank.roles &= ~(1U << river->sole_rower);
    return bank;
}

/* The first of `roles` from `role` on, going round the cast by `stride`. */
static uint32_t find_role(uint32_t roles, uint32_t role, uint32_t stride)
{
    for (uint32_t i = 0; i < ROLES_MAX; i++, role += stride)
        if (roles_have(roles, role % ROLES_MAX))
            return role % ROLES_MAX;
    return NOBODY;
}

struct hand hand_of(const struct river *river, position at, const struct selection *selection)
{
    const struct crowd choices = find_choices(river, at);
    const struct crowd boarded = river_crowd(river, (party)selection->field[BOARDED]);
    struct hand hand = {0, find_role(choices.roles, (uint32_t)selection->field[CURSOR], 1)};
    for (uint32_t role = 0; role < river->role_count; role++)
        hand.aboard += river->roles[role].one *
                       MIN(choices.of[role], role == river->sole_rower ? 1 : boarded.of[role]);
    return hand;
}

/* One more of the cursor's role boards or, once no more of them could, they all leave. */
static void board_or_leave(const struct river *river, position at, struct hand *hand)
{
    const uint32_t aboard = river_crowd(river, hand->aboard).of[hand->cursor];
    if (aboard < MIN(find_choices(river, at).of[hand->cursor], river->seats))
        hand->aboard += river->roles[hand->cursor].one;
    else
        hand->aboard -= aboard * river->roles[hand->cursor].one;
}

/* Returns whether the click sends the boat off. Someone on the far bank is taken at his word, so
   that the rules can say what is wrong with that. */
static bool click(const struct river *river, position at, uint16_t hit, struct hand *hand)
{
    const uint32_t role = hit % HIT_NEAR;
    const uint32_t kind = hit - role;
    if (kind == 0 || role >= river->role_count)
        return false;
    if (kind == HIT_WATER || role == river->sole_rower)
        return true;
    const uint32_t aboard = river_crowd(river, hand->aboard).of[role];
    const uint32_t here = find_choices(river, at).of[role];
    hand->cursor = role;
    if (kind == HIT_ABOARD && aboard > 0)
        hand->aboard -= river->roles[role].one;
    else if (kind == HIT_NEAR ? aboard < here : kind == HIT_FAR && here == 0)
        hand->aboard += river->roles[role].one;
    return kind == HIT_FAR && here == 0;
}

bool hand_choose(const struct puzzle *puzzle, const struct state *state, const struct input *input,
                 struct selection *selection, struct step *step)
{
    const struct river *const river = river_of(puzzle);
    const position at = position_of(state);
    const uint32_t choices = find_choices(river, at).roles;
    struct hand hand = hand_of(river, at, selection);
    if (input->key == INPUT_ENTER ||
        (input->key == INPUT_CLICK && click(river, at, input->hit, &hand))) {
        *step = crossing_to_step((struct crossing){.aboard = hand.aboard, .origin = FROM_HAND});
        *selection = (struct selection){0};
        return true;
    }
    if (input->key == INPUT_RIGHT || input->key == INPUT_DOWN)
        hand.cursor = find_role(choices, hand.cursor + 1, 1);
    else if (input->key == INPUT_LEFT || input->key == INPUT_UP)
        hand.cursor = find_role(choices, hand.cursor + ROLES_MAX - 1, ROLES_MAX - 1);
    else if (input->key == ' ' && hand.cursor != NOBODY)
        board_or_leave(river, at, &hand);
    else if (input->key == INPUT_BACKSPACE)
        hand.aboard = 0;
    *selection = (struct selection){{[CURSOR] = hand.cursor, [BOARDED] = hand.aboard}};
    return false;
}

void hand_prompt(const struct puzzle *puzzle, const struct state *state,
                 const struct selection *selection, struct buffer *out)
{
    enum { NAME_MOST = 20, LIST_MOST = 40 }; /* bytes */
    const struct river *const river = river_of(puzzle);
    const struct hand hand = hand_of(river, position_of(state), selection);
    struct buffer list = {0};
    names_add_list(river, hand.aboard, &list);
    if (list.length > LIST_MOST)
        buffer_printf(out, "%" PRIu32 " aboard. ", river_crowd(river, hand.aboard).heads);
    else
        buffer_printf(out, "Aboard: %s. ", hand.aboard ? buffer_text(&list) : "nobody");
    buffer_free(&list);
    if (hand.cursor != NOBODY) {
        const char *const name = river->roles[hand.cursor].name;
        struct hand next = hand;
        board_or_leave(river, position_of(state), &next);
        buffer_printf(out, "Arrows pick, Space %s %s, ",
                      next.aboard > hand.aboard ? "boards" : "lands",
                      strlen(name) <= NAME_MOST ? name : "them");
    }
    buffer_add(out, "Enter crosses. Or click someone, then the water.");
}
