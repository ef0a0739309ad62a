#include "puzzles/river/stage.h"

#include <math.h>

#include "base/utf8.h"
#include "canvas/sprite.h"
#include "canvas/widget.h"
#include "puzzles/river/figures.h"

enum { SCALE_MAX = 4, CROWD_MAX = 12, NAME_MOST = 10, RIVER_LEAST = 8, LANDING = 6, NAME_ROWS = 3 };

enum {
    SKY = COLOUR(153, CYAN),
    SUN = COLOUR(229, YELLOW),
    HILL = COLOUR(108, GREEN),
    GRASS = COLOUR(71, GREEN),
    TUFT = COLOUR(28, BLACK),
    SAND = COLOUR(186, YELLOW),
    WATER = COLOUR(31, BLUE),
    RIPPLE = COLOUR(117, CYAN),
    KEEL = COLOUR(94, BLACK),
};

static int divide_up(int whole, int part)
{
    return (whole + part - 1) / MAX(part, 1);
}

static int keel_rows(const struct stage *stage)
{
    return MAX(stage->scale, 1);
}

static int label_width(const struct stage *stage)
{
    int widest = 0;
    for (uint32_t i = 0; i < stage->river->role_count; i++) {
        const struct role *const role = &stage->river->roles[i];
        const int count = stage->scale == 0 && role->count > 1 ? widget_digits(role->count) + 1 : 0;
        widest = MAX(widest, utf8_width(role->name) + count);
    }
    return widest;
}

/* Lays the stage out for its scale and homes, and says whether that fits. */
static bool lay_out(struct stage *stage)
{
    const struct canvas *const canvas = stage->canvas;
    const int figure = canvas_has_blocks(canvas) ? FIGURE_ROWS : FIGURE_LETTER_ROWS;
    const int bank = (canvas->width - RIVER_LEAST) / 2 - 1;
    stage->height = figure * stage->scale + 1;
    stage->deck = canvas->height - 1 - keel_rows(stage);
    const int room = stage->deck - (stage->scale > 0 ? stage->height - 1 : NAME_ROWS - 1);
    const int half =
        stage->homes > 2 && stage->scale > 0 ? divide_up(stage->homes, 2) : stage->homes;
    const int most_rows = CLAMP(room / stage->height, 1, half);
    stage->columns = divide_up(stage->homes, most_rows);
    stage->rows = divide_up(stage->homes, stage->columns);
    const int spare = room - stage->rows * stage->height;
    stage->top = (MAX(spare, 0) * 3 + 1) / 4;

    const int least = MAX(FIGURE_WIDTH * stage->scale, MIN(label_width(stage), NAME_MOST)) + 1;
    const int wish = MAX(least + (stage->columns == 1 ? 4 : 0), label_width(stage) + 3);
    stage->width = MAX(MIN(wish, bank / MAX(stage->columns, 1)), 1);
    return spare >= 0 && stage->width >= least;
}

struct stage stage_fit(const struct river *river, const struct canvas *canvas)
{
    const uint32_t heads = river_crowd(river, river->everyone).heads;
    struct stage stage = {.river = river, .canvas = canvas};
    for (int grouped = heads > CROWD_MAX; grouped <= 1; grouped++) {
        stage.grouped = grouped;
        stage.homes = (int)(grouped ? river->role_count : heads);
        for (stage.scale = canvas_has_blocks(canvas) ? SCALE_MAX : 1; stage.scale > 0;
             stage.scale--)
            if (lay_out(&stage))
                return stage;
    }
    lay_out(&stage);
    return stage;
}

struct rect stage_home(const struct stage *stage, int home, bool left)
{
    const int x = 1 + home % stage->columns * stage->width;
    const int across = stage->canvas->width - 2 - stage->columns * stage->width;
    return (struct rect){left ? x : x + across, stage->top + home / stage->columns * stage->height,
                         stage->width, stage->height};
}

struct boat stage_boat(const struct stage *stage, int passengers, double across)
{
    const int lane = stage->canvas->width - 2 * LANDING;
    const int room = MAX(lane - RIVER_LEAST, 1);
    const int pitch =
        MIN(stage->width, MAX(FIGURE_WIDTH * stage->scale + 1, label_width(stage) + 3));
    const int seats = (int)MIN(stage->river->seats, (uint32_t)stage->homes);
    const int most = MAX(room / pitch, 1);
    struct boat boat = {.passengers = passengers};
    boat.abreast = MAX(stage->scale > 0 ? passengers : MIN(passengers, most), 1);
    boat.abreast = MAX(boat.abreast, divide_up(passengers, NAME_ROWS));
    boat.pitch = MIN(pitch, room / boat.abreast);
    boat.width = MAX(MIN(seats, most) * pitch, boat.abreast * boat.pitch) + 2;
    boat.x = LANDING + (int)lround(across * (lane - boat.width));
    return boat;
}

struct rect stage_seat(const struct stage *stage, const struct boat *boat, int seat)
{
    const int x = boat->x + (boat->width - boat->abreast * boat->pitch) / 2;
    return (struct rect){x + seat % boat->abreast * boat->pitch,
                         stage->deck + 1 - stage->height - seat / boat->abreast + boat->sunk,
                         boat->pitch, stage->height};
}

/* In pixels. The first row of the cast stands out against the sky. */
static int horizon(const struct stage *stage)
{
    return 2 * MAX(stage->top + (stage->scale > 0 ? stage->height / 2 : -1), 0);
}

/* How wide a bank is at pixel y. */
static int bank_width(const struct stage *stage, int y)
{
    const int homes = stage->columns * stage->width + 1;
    const int farthest = MAX(homes, stage->canvas->width / 2 - 3);
    const int bend = 2 * (stage->top + stage->rows * stage->height);
    if (y < bend) {
        const double far = (double)(bend - y) / MAX(bend - horizon(stage), 1);
        return homes + (int)lround((farthest - homes) * far * far);
    }
    const double near = MIN((double)(y - bend) / MAX(2 * stage->deck - bend, 1), 1);
    return homes - (int)lround((homes - LANDING + 1) * near * near * (3 - 2 * near));
}

static void paint_sky(const struct stage *stage, const struct canvas *canvas)
{
    static const char *const cloud[] = {"...www....", ".wwwwwww..", "wwwwwwwwww", NULL};
    static const char *const sun[] = {".sss.", "sssss", "sssss", "sssss", ".sss.", NULL};
    static const struct pigment pigments[] = {{'w', COLOUR_WHITE}, {'s', SUN}, {0}};
    const int scale = MAX(stage->scale, 1);
    const bool high = horizon(stage) > 6 * scale;
    if (high)
        sprite_paint(canvas, &(struct sprite){sun, pigments}, canvas->width * 5 / 6, 1, scale,
                     false);
    for (int i = high ? 0 : 1; i < 2; i++)
        sprite_paint(canvas, &(struct sprite){cloud, pigments},
                     canvas->width * (1 + 2 * i) / 6 - 5 * scale, 1 + i * (stage->top > 0), scale,
                     i > 0);
    for (int x = 0; x < canvas->width; x++) {
        const double along = (double)x / scale;
        const int height = (int)(scale * (2 + sin(along / 4.5) + sin(along / 2.3 + 1) / 2));
        pixels_fill(canvas, (struct rect){x, horizon(stage) - height, 1, height}, HILL);
    }
}

static void paint_shore(const struct stage *stage, int y)
{
    const struct canvas *const canvas = stage->canvas;
    const int bank = bank_width(stage, y);
    if (canvas_has_blocks(canvas)) {
        const int sand = bank_width(stage, y + 1) - 1;
        pixels_fill(canvas, (struct rect){sand, y, canvas->width - 2 * sand, 1}, SAND);
        pixels_fill(canvas, (struct rect){bank, y, canvas->width - 2 * bank, 1}, WATER);
    } else if (y % 2 == 0) {
        const int next = bank_width(stage, y + 2);
        const struct style edge = {SAND, WATER, 0};
        canvas_clear(canvas, (struct rect){bank, y / 2, canvas->width - 2 * bank, 1}, WATER);
        canvas_fill(canvas, (struct rect){next + 1, y / 2, bank - next - 1, 1}, edge, '_');
        canvas_fill(canvas, (struct rect){canvas->width - bank, y / 2, bank - next - 1, 1}, edge,
                    '_');
        canvas_put(canvas, bank, y / 2, edge, next < bank ? '/' : '|');
        canvas_put(canvas, canvas->width - 1 - bank, y / 2, edge, next < bank ? '\\' : '|');
    }
    if (y % 2 == 0)
        canvas_set_hit(canvas, (struct rect){bank, y / 2, canvas->width - 2 * bank, 1}, HIT_WATER);
}

/* Ripples and tufts, scattered by a fixed pattern. */
static void paint_texture(const struct stage *stage, int row)
{
    const struct canvas *const canvas = stage->canvas;
    const int water = bank_width(stage, 2 * row) + 1;
    const int land = bank_width(stage, 2 * row + 2) - 2;
    for (int x = row * row * 7 % 23; x < canvas->width; x += 23) {
        if (x >= water && x + 2 <= canvas->width - water)
            canvas_text(canvas, x, row, (struct style){.ink = RIPPLE}, "~~");
        else if (canvas_has_blocks(canvas) && row % 2 && MIN(x, canvas->width - 1 - x) < land)
            canvas_put(canvas, x, row, (struct style){.ink = TUFT}, '"');
    }
}

void stage_paint_landscape(const struct stage *stage)
{
    const struct canvas *const canvas = stage->canvas;
    const struct style ink = {.ink = COLOUR_BLACK};
    const struct canvas sky =
        canvas_window(canvas, (struct rect){0, 0, canvas->width, horizon(stage) / 2});
    canvas_clear(canvas, canvas_bounds(canvas), GRASS);
    canvas_clear(&sky, canvas_bounds(&sky), SKY);
    if (canvas_has_blocks(canvas))
        paint_sky(stage, &sky);
    for (int y = horizon(stage); y < 2 * canvas->height; y++)
        paint_shore(stage, y);
    for (int row = horizon(stage) / 2; row < canvas->height; row++)
        paint_texture(stage, row);
    canvas_text(canvas, 0, canvas->height - 1, ink, "left");
    canvas_text(canvas, canvas->width - 5, canvas->height - 1, ink, "right");
}

void stage_paint_boat(const struct stage *stage, const struct boat *boat)
{
    const struct canvas *const canvas = stage->canvas;
    const struct style wood = {COLOUR_WHITE, COLOUR_HULL, 0};
    const int deck = stage->deck + boat->sunk;
    const struct rect hull = {boat->x, deck, boat->width, 1};
    canvas_clear(canvas, hull, COLOUR_HULL);
    if (canvas_has_blocks(canvas)) {
        pixels_fill(canvas, (struct rect){hull.x - 1, 2 * deck - 1, 2, 2}, COLOUR_HULL);
        pixels_fill(canvas, (struct rect){hull.x + hull.width - 1, 2 * deck - 1, 2, 2},
                    COLOUR_HULL);
        for (int y = 1; y < 2 * keel_rows(stage); y++)
            pixels_fill(canvas, (struct rect){hull.x + y, 2 * deck + 1 + y, hull.width - 2 * y, 1},
                        KEEL);
        return;
    }
    canvas_fill(canvas, (struct rect){hull.x + 1, deck + 1, hull.width - 2, 1}, wood, '_');
    for (int y = 0; y < 2; y++) {
        canvas_put(canvas, hull.x + y, deck + y, wood, '\\');
        canvas_put(canvas, hull.x + hull.width - 1 - y, deck + y, wood, '/');
    }
}
