#include "player/keys.h"

#include "canvas/widget.h"

enum { KEYS_WIDTH = 16, HELP_WIDTH = 62 };

/* A row without help is covered by the one before it. */
static const struct binding {
    enum request request;
    enum key keys[4];
    const char *names, *help;
} bindings[] = {
    {REQUEST_PLAY, {' ', INPUT_F5}, "Space F5", "play, pause"},
    {REQUEST_NEXT,
     {INPUT_RIGHT, 'l', INPUT_PAGE_DOWN, INPUT_WHEEL_DOWN},
     "Right l PgDn",
     "one step on"},
    {REQUEST_PREVIOUS,
     {INPUT_LEFT, 'h', INPUT_PAGE_UP, INPUT_WHEEL_UP},
     "Left h PgUp",
     "one step back"},
    {REQUEST_REWIND, {'r'}, "r", "rewind: play backwards"},
    {REQUEST_FIRST, {INPUT_HOME, 'g'}, "Home g", "the first state"},
    {REQUEST_LAST, {INPUT_END, 'G'}, "End G", "the last state"},
    {REQUEST_GO_TO, {':'}, ": number Enter", "go to that step"},
    {REQUEST_FASTER, {'+', '='}, "+ -", "faster, slower"},
    {REQUEST_SLOWER, {'-', '_'}, NULL, NULL},
    {REQUEST_NEXT_FINDING, {'n'}, "n N", "next, previous finding"},
    {REQUEST_PREVIOUS_FINDING, {'N'}, NULL, NULL},
    {REQUEST_NEXT_LANDMARK, {']'}, "] [", "next, previous landmark"},
    {REQUEST_PREVIOUS_LANDMARK, {'['}, NULL, NULL},
    {REQUEST_WHY, {INPUT_TAB}, "Tab", "why no plan is cheaper, and back"},
    {REQUEST_RELOAD, {'R'}, "R", "read the plan again, and keep the place"},
    {REQUEST_POINT,
     {INPUT_CLICK, INPUT_DRAG, INPUT_RELEASE},
     "mouse",
     "click or drag the timeline; the wheel steps"},
    {REQUEST_HELP, {'?'}, "? Esc", "close this help"},
    {REQUEST_QUIT, {'q'}, "q", "quit"},
};

enum request keys_find(enum key key)
{
    for (size_t i = 0; i < COUNT_OF(bindings) && key != INPUT_NONE; i++)
        for (size_t k = 0; k < COUNT_OF(bindings[i].keys); k++)
            if (bindings[i].keys[k] == key)
                return bindings[i].request;
    return REQUEST_NONE;
}

void keys_paint_help(const struct canvas *canvas)
{
    int rows = 0;
    for (size_t i = 0; i < COUNT_OF(bindings); i++)
        rows += bindings[i].help != NULL;
    const struct canvas inside = widget_dialog(canvas, HELP_WIDTH, rows, "Keys");
    int y = 0;
    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        if (bindings[i].help) {
            canvas_text(&inside, 0, y, STYLE_KEY, bindings[i].names);
            widget_line(&inside, KEYS_WIDTH, y++, STYLE_PLAIN, bindings[i].help);
        }
    }
}
