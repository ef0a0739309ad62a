#include "cli/show.h"

#include "output/storyboard.h"

bool show_read_options(struct player *player, const struct arguments *arguments,
                       struct error *error)
{
    static const char *const pictures[] = {[PICTURE_SCENE] = "scene", [PICTURE_WHY] = "why", NULL};
    const char *const *const option = arguments->option;
    struct playback *const playback = &player->playback;
    size_t picture = player->picture;
    if (!arguments_decimal(arguments, OPTION_SPEED, SPEED_LEAST, SPEED_MOST, &playback->speed,
                           error) ||
        (option[OPTION_VIEW] &&
         !word_choose(option[OPTION_VIEW], "--view", pictures, &picture, error)) ||
        !arguments_number(arguments, OPTION_STEP, (struct bounds){0, UINT64_MAX}, &playback->done,
                          error))
        return false;
    if (playback->done > playback->reel->length)
        return error_set(error, "--step %s is past the end: the last step is %" PRIu64,
                         option[OPTION_STEP], playback->reel->length);
    player->picture = (enum picture)picture;
    playback->loop = option[OPTION_LOOP] != NULL;
    return true;
}

bool show_configure(struct player *player, const struct arguments *arguments, struct error *error)
{
    if (!show_read_options(player, arguments, error))
        return false;
    player_begin(player, arguments->option[OPTION_PAUSED] || arguments->option[OPTION_STEP]);
    return true;
}

struct terminal *show_open(const struct player *player, const struct arguments *arguments)
{
    struct terminal *const terminal = terminal_open(arguments->ascii);
    if (!terminal)
        storyboard_print(player->playback.reel, playback_moment(&player->playback, player->picture),
                         arguments->ascii, stdout);
    return terminal;
}

void show_reel(const struct reel *reel, const struct arguments *arguments, struct error *error)
{
    struct player player = player_open(reel);
    struct terminal *const terminal =
        show_configure(&player, arguments, error) ? show_open(&player, arguments) : NULL;
    if (terminal) {
        while (terminal_run(terminal, &player.activity) && player.request != REQUEST_QUIT)
            continue;
        terminal_close(terminal);
    }
    player_close(&player);
}
