#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/replace.h"
#include "cli/lessons.h"
#include "cli/show.h"
#include "output/medium.h"
#include "player/screen.h"

enum { DEFAULT_WIDTH = 80, DEFAULT_HEIGHT = 24, MOST_WIDTH = 400, MOST_HEIGHT = 200 };

static bool read_size(const char *word, struct film *film, struct error *error)
{
    char *const columns = memory_copy_string(word);
    char *rows = columns;
    strsep(&rows, "xX");
    uint64_t width = 0;
    uint64_t height = 0;
    const bool read =
        rows ? word_to_number(columns, "the columns of --size",
                              (struct bounds){SCREEN_MIN_WIDTH, MOST_WIDTH}, &width, error) &&
                   word_to_number(rows, "the rows of --size",
                                  (struct bounds){SCREEN_MIN_HEIGHT, MOST_HEIGHT}, &height, error)
             : error_set(error, "--size must be COLSxROWS, as in 120x36, not '%s'", word);
    free(columns);
    film->width = (int)width;
    film->height = (int)height;
    return read;
}

/* What can be refused before a plan is read, or a solution run. */
static bool check_usage(const struct arguments *arguments, const struct medium *medium,
                        struct error *error)
{
    if (arguments->option[OPTION_LESSON] && arguments->count > 0)
        return error_set(error,
                         "--lesson takes the place of a puzzle and a plan, but '%s' is given",
                         arguments->operands[0]);
    if (arguments->option[OPTION_STEPS] && medium->form == FORM_STILL)
        return error_set(error, "a %s shows one state: choose it with --step, not --steps",
                         medium->ending);
    return arguments_exclude(arguments, OPTION_STEP, OPTION_STEPS, error) &&
           arguments_exclude(arguments, OPTION_LESSON, OPTION_RUN, error) &&
           arguments_exclude(arguments, OPTION_LESSON, OPTION_METHOD, error) &&
           arguments_exclude(arguments, OPTION_LESSON, OPTION_SEED, error);
}

static struct reel *open_reel(struct subject *subject, const struct arguments *arguments,
                              struct error *error)
{
    if (arguments->option[OPTION_LESSON])
        return lessons_open(subject, arguments->option[OPTION_LESSON], error);
    return subject_open(subject, arguments, PLAN_OR_SOLVER, error) ? subject_reel(subject, error)
                                                                   : NULL;
}

/* Plans and storyboards are both .txt, so one is easily typed for the other. */
static bool spare_plan(const struct subject *subject, const char *path, struct error *error)
{
    struct stat source;
    struct stat target;
    const bool found = subject->text.in_file ? fstat(subject->text.file, &source) == 0
                                             : subject->recording.name.length > 0 &&
                                                   stat(subject->path, &source) == 0;
    const bool same = found && stat(path, &target) == 0 && source.st_dev == target.st_dev &&
                      source.st_ino == target.st_ino;
    return !same || error_set(error, "%s is the %s itself; give -o another name", path,
                              subject->text.in_file ? "plan" : "solution");
}

static bool choose_stops(struct script *script, const struct arguments *arguments, enum form form,
                         uint64_t first, struct error *error)
{
    const struct span span = {first, form == FORM_STILL ? first : script->reel->length};
    if (arguments->option[OPTION_STEPS])
        return script_add_list(script, arguments->option[OPTION_STEPS], error);
    return (form == FORM_STORYBOARD ? script_add_captions : script_add_steps)(script, span, error);
}

static void write_file(struct film *film, const struct medium *medium, const char *path,
                       struct error *error)
{
    struct replacement replacement;
    if (!replacement_open(&replacement, path, error))
        return;
    film->out = replacement.file;
    film->progress = progress_begin("exporting");
    const bool complete = medium->write(film, error);
    film_close(film);
    replacement_close(&replacement, complete, error);
}

static void export_reel(const struct reel *reel, const struct arguments *arguments,
                        const struct medium *medium, struct film film, struct error *error)
{
    struct player player = player_open(reel);
    if (show_read_options(&player, arguments, error)) {
        struct script script = {.reel = reel,
                                .picture = player.picture,
                                .lesson_views = !arguments->option[OPTION_VIEW]};
        film.script = &script;
        film.speed = medium->form == FORM_ANIMATION ? player.playback.speed : 0;
        if (choose_stops(&script, arguments, medium->form, player.playback.done, error))
            write_file(&film, medium, arguments->option[OPTION_OUTPUT], error);
        script_free(&script);
    }
    player_close(&player);
}

static int run(const struct arguments *arguments, struct error *error)
{
    const char *const *const option = arguments->option;
    if (!option[OPTION_OUTPUT]) {
        error_set(error, "export needs a file to write, as in -o plan.gif");
        return STATUS_BAD;
    }
    const struct medium *const medium = medium_find(option[OPTION_OUTPUT], error);
    if (!medium || !check_usage(arguments, medium, error))
        return STATUS_BAD;
    /* A file is read elsewhere, so the locale here has no say in what it holds. */
    struct film film = {.width = DEFAULT_WIDTH,
                        .height = DEFAULT_HEIGHT,
                        .look = {medium->palette, option[OPTION_ASCII] != NULL},
                        .light = option[OPTION_LIGHT] != NULL};
    if (option[OPTION_SIZE] && !read_size(option[OPTION_SIZE], &film, error))
        return STATUS_BAD;

    struct subject subject;
    struct reel *const reel = open_reel(&subject, arguments, error);
    if (reel && spare_plan(&subject, option[OPTION_OUTPUT], error))
        export_reel(reel, arguments, medium, film, error);
    reel_close(reel);
    subject_close(&subject);
    return (int)error->status;
}

const struct command command_export = {
    .name = "export",
    .operands = "[PUZZLE] [PLAN] -o FILE",
    .summary = "draw a plan or a lesson for slides and handouts",
    .details = "Draw what the player draws, into a file. Its name's ending chooses the format:\n"
               "  .gif .cast  an animation; .cast is asciinema's, with a marker at each finding\n"
               "  .png .svg   the state at --step K, or the start\n"
               "  .pdf .txt   a storyboard: a frame for each step, or for each caption\n",
    .examples = "  marbles export 4 5 12 -o marbles.gif\n"
                "  marbles export 4 5 12 --step 40 --view why --light -o proof.svg\n"
                "  marbles export 10 10 50 --steps landmarks -o landmarks.pdf\n"
                "  marbles export --lesson mistakes --light -o handout.pdf\n",
    .options = {OPTION_OUTPUT, OPTION_LESSON, OPTION_STEP, OPTION_STEPS, OPTION_SPEED, OPTION_VIEW,
                OPTION_SIZE, OPTION_LIGHT, OPTION_ASCII, OPTION_RUN, OPTION_METHOD, OPTION_SEED},
    .run = run,
};
