/* From curses' key codes to ours. */
#include "tui/curses_api.h"

static const struct {
    int code;
    enum key key;
} keys[] = {
    {KEY_LEFT, INPUT_LEFT},     {KEY_RIGHT, INPUT_RIGHT},
    {KEY_UP, INPUT_UP},         {KEY_DOWN, INPUT_DOWN},
    {KEY_PPAGE, INPUT_PAGE_UP}, {KEY_NPAGE, INPUT_PAGE_DOWN},
    {KEY_HOME, INPUT_HOME},     {KEY_END, INPUT_END},
    {KEY_FIND, INPUT_HOME},     {KEY_SELECT, INPUT_END},
    {KEY_F(5), INPUT_F5},       {KEY_ENTER, INPUT_ENTER},
    {'\r', INPUT_ENTER},        {KEY_BACKSPACE, INPUT_BACKSPACE},
    {'\b', INPUT_BACKSPACE},    {0x7F, INPUT_BACKSPACE},
};

/* A press and a release that come together, as from a touchpad or over ssh. */
#define TAPPED (BUTTON1_CLICKED | BUTTON1_DOUBLE_CLICKED | BUTTON1_TRIPLE_CLICKED)

static const struct {
    mmask_t mask;
    enum key key;
} buttons[] = {
    {BUTTON4_PRESSED, INPUT_WHEEL_UP},
#ifdef BUTTON5_PRESSED
    {BUTTON5_PRESSED, INPUT_WHEEL_DOWN},
#endif
    {BUTTON1_PRESSED | TAPPED, INPUT_CLICK}, {BUTTON1_RELEASED, INPUT_RELEASE},
    {REPORT_MOUSE_POSITION, INPUT_DRAG},
};

/* Curses gives one KEY_MOUSE for events that come together, and then the latest of them first. */
static void read_mouse(struct backlog *backlog)
{
    for (MEVENT event; backlog->count + 2 <= MOUSE_BACKLOG && getmouse(&event) == OK;) {
        size_t i = 0;
        while (i < COUNT_OF(buttons) && !(event.bstate & buttons[i].mask))
            i++;
        if (event.bstate & TAPPED)
            backlog->inputs[backlog->count++] = (struct input){INPUT_RELEASE, event.x, event.y, 0};
        if (i < COUNT_OF(buttons))
            backlog->inputs[backlog->count++] = (struct input){buttons[i].key, event.x, event.y, 0};
    }
}

/* After an Esc: the rest of a sequence that the terminal's description lacks. Its letters must
   not pass for commands, and the common ones are keys that we know. */
static enum key read_sequence(void)
{
    int code = getch();
    if (code != '[' && code != 'O') {
        if (code != ERR)
            ungetch(code);
        return INPUT_ESCAPE;
    }
    const int first = code = getch();
    while (code >= ' ' && code < '@')
        code = getch();
    if (code == 'H' || (code == '~' && first == '7'))
        return INPUT_HOME;
    if (code == 'F' || (code == '~' && first == '8'))
        return INPUT_END;
    static const enum key arrows[] = {INPUT_UP, INPUT_DOWN, INPUT_RIGHT, INPUT_LEFT};
    return code >= 'A' && code <= 'D' ? arrows[code - 'A'] : INPUT_NONE;
}

bool curses_read(struct backlog *backlog, struct input *input)
{
    if (backlog->count > 0) {
        *input = backlog->inputs[--backlog->count];
        return true;
    }
    const int code = getch();
    *input = (struct input){.key = code > 0 && code <= 0xFF ? (enum key)code : INPUT_NONE};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].code == code)
            input->key = keys[i].key;
    if (code == KEY_MOUSE)
        read_mouse(backlog);
    if (code == INPUT_ESCAPE)
        input->key = read_sequence();
    return code != ERR;
}
