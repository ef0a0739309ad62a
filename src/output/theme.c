#include "output/theme.h"

/* xterm has a cube of 6 x 6 x 6 colours, and then a ramp of greys. */
enum { SIDE = 6, FIRST_GREY = 232, GREYS = 24 };

struct theme theme_get(bool light)
{
    return (struct theme){theme_colour(light ? 234 : 253), theme_colour(light ? 231 : 233)};
}

static rgb level(int index)
{
    return (rgb)(index == 0 ? 0 : 55 + 40 * index);
}

rgb theme_colour(int number)
{
    if (number >= FIRST_GREY)
        return (rgb)(8 + 10 * (number - FIRST_GREY)) * 0x010101;
    const int cube = number - THEME_FIRST;
    return level(cube / SIDE / SIDE) << 16 | level(cube / SIDE % SIDE) << 8 | level(cube % SIDE);
}

static int distance(rgb a, rgb b)
{
    int sum = 0;
    for (int i = 0; i < 3; i++)
        sum += (rgb_channel(a, i) - rgb_channel(b, i)) * (rgb_channel(a, i) - rgb_channel(b, i));
    return sum;
}

int theme_nearest(rgb value)
{
    int cube = 0;
    int sum = 0;
    for (int i = 0; i < 3; i++) {
        const int channel = rgb_channel(value, i);
        cube = cube * SIDE + (channel < 48 ? 0 : MAX((channel - 35) / 40, 1));
        sum += channel;
    }
    cube += THEME_FIRST;
    const int grey = FIRST_GREY + MIN((sum - 9) / 30, GREYS - 1);
    return distance(value, theme_colour(cube)) <= distance(value, theme_colour(grey)) ? cube : grey;
}
