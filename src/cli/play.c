#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/show.h"
#include "cli/subject.h"

/* A subject and its reel, which are read and replaced together. */
struct loaded {
    struct subject subject;
    struct reel *reel;
};

/* Standard input is a plan only where it must be meant as one: it is a pipe or a file, while the
   output is a terminal. In a script, the storyboard does not eat what follows it. */
static bool plan_is_piped(void)
{
    struct stat input;
    return isatty(STDOUT_FILENO) && fstat(STDIN_FILENO, &input) == 0 &&
           (S_ISFIFO(input.st_mode) || S_ISREG(input.st_mode) || S_ISSOCK(input.st_mode));
}

static bool load(struct loaded *loaded, const struct arguments *arguments, struct error *error)
{
    loaded->reel = NULL;
    const bool piped = !arguments->option[OPTION_RUN] && plan_is_piped();
    if (subject_open(&loaded->subject, arguments, piped ? PLAN_OR_STDIN : PLAN_OR_SOLVER, error))
        loaded->reel = subject_reel(&loaded->subject, error);
    return loaded->reel != NULL;
}

static void unload(struct loaded *loaded)
{
    reel_close(loaded->reel);
    subject_close(&loaded->subject);
}

/* Whether reading the plan again would find it again. */
static bool can_reload(const char *path)
{
    struct stat file;
    return !path || (strcmp(path, "-") != 0 && (stat(path, &file) != 0 || S_ISREG(file.st_mode)));
}

static void reload(struct loaded *loaded, struct player *player, const struct arguments *arguments)
{
    struct loaded fresh;
    struct error error;
    playback_jump(&player->playback, player->playback.done);
    if (!can_reload(loaded->subject.path)) {
        buffer_add(&player->notice,
                   "This plan came through standard input or a pipe, and cannot be read again.");
    } else if (load(&fresh, arguments, &error)) {
        unload(loaded);
        *loaded = fresh;
        player_replace_reel(player, loaded->reel);
    } else {
        buffer_printf(&player->notice, "Kept the old plan: %s", error.message);
        unload(&fresh);
    }
}

static void play(struct loaded *loaded, const struct arguments *arguments, struct error *error)
{
    struct player player = player_open(loaded->reel);
    struct terminal *const terminal =
        show_configure(&player, arguments, error) ? show_open(&player, arguments) : NULL;
    if (terminal) {
        while (terminal_run(terminal, &player.activity) && player.request == REQUEST_RELOAD)
            reload(loaded, &player, arguments);
        terminal_close(terminal);
    }
    player_close(&player);
}

static int run(const struct arguments *arguments, struct error *error)
{
    struct loaded loaded;
    if (load(&loaded, arguments, error))
        play(&loaded, arguments, error);
    unload(&loaded);
    return (int)error->status;
}

const struct command command_play = {
    .name = "play",
    .operands = "[PUZZLE] [PLAN]",
    .summary = "watch a plan, or the solver's (the default command)",
    .details = "Watch a plan: a file's, a piped one, or else the solver's. The player stops on\n"
               "the first broken rule; ? lists its keys. Without a terminal it prints a\n"
               "storyboard.\n",
    .examples = "  marbles 4 5 12\n"
                "  marbles 10 10 50 --method conveyor --speed 30\n"
                "  marbles 2 3 2 --run mine.cpp\n"
                "  echo 0 0 1 0 0 0 1 0 | marbles 2 3 2\n",
    .options = {SHOW_OPTIONS, OPTION_METHOD, OPTION_SEED, OPTION_RUN},
    .run = run,
};
