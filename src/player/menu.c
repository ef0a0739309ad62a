#include "player/menu.h"

enum { WIDTH = 50, NAME_END = 20 };

static bool handle(struct activity *activity, struct input input)
{
    struct menu *const menu = (struct menu *)activity;
    const enum key key = input.key;
    const size_t number = key == INPUT_CLICK ? input.hit : key >= '1' && key <= '9' ? key - '0' : 0;
    const bool picked = number > 0 && number <= menu->count;
    if (picked)
        menu->current = number - 1;
    else if (key == INPUT_DOWN || key == INPUT_PAGE_DOWN || key == INPUT_WHEEL_DOWN || key == 'j')
        menu->current = (menu->current + 1) % menu->count;
    else if (key == INPUT_UP || key == INPUT_PAGE_UP || key == INPUT_WHEEL_UP || key == 'k')
        menu->current = (menu->current + menu->count - 1) % menu->count;
    menu->chosen = picked || key == INPUT_ENTER || key == ' ' || key == INPUT_F5;
    return !menu->chosen && key != 'q';
}

static bool paint(struct activity *activity, const struct canvas *canvas)
{
    static const struct hint hints[] = {
        {"↑↓", "choose"}, {"Enter F5", "begin"}, {"q", "quit"}, {0}};
    const struct menu *const menu = (struct menu *)activity;
    const struct canvas inside = widget_dialog(canvas, WIDTH, (int)menu->count + 2, menu->title);
    for (size_t i = 0; i < menu->count; i++) {
        const bool lit = i == menu->current;
        const struct style style = lit ? tone_bar(TONE_NEUTRAL) : STYLE_PLAIN;
        const struct rect row = {0, (int)i + 1, inside.width, 1};
        canvas_fill(&inside, row, style, ' ');
        canvas_set_hit(&inside, row, (uint16_t)(i + 1));
        canvas_print(&inside, 0, row.y, lit ? style : STYLE_KEY, "%s %zu  %s", lit ? "▸" : " ",
                     i + 1, menu->items[i].key);
        widget_line(&inside, NAME_END, row.y, style, menu->items[i].word);
    }
    const struct canvas foot =
        canvas_window(canvas, (struct rect){0, canvas->height - 1, canvas->width, 1});
    screen_paint_hints(hints, &foot);
    return false;
}

struct menu menu_open(const char *title, const struct hint *items, size_t count)
{
    return (struct menu){.activity = {.handle = handle, .paint = paint},
                         .title = title,
                         .items = items,
                         .count = count};
}
