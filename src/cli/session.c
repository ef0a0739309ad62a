#include "cli/session.h"

#include <string.h>
#include <sys/stat.h>

#include "player/hand.h"

struct session {
    session_loader *load;
    const struct arguments *arguments;
    struct subject subject;
    struct reel *reel;
    struct player player;
};

/* Whether reading the plan again would find it again. */
static bool can_reload(const char *path)
{
    struct stat file;
    return !path || (strcmp(path, "-") != 0 && (stat(path, &file) != 0 || S_ISREG(file.st_mode)));
}

static void reload(struct session *session, struct terminal *terminal)
{
    struct player *const player = &session->player;
    if (!can_reload(session->subject.path)) {
        buffer_add(&player->notice,
                   "This plan came through standard input or a pipe, and cannot be read again.");
        return;
    }
    /* A solution may take seconds to build. */
    buffer_add(&player->notice, "Working…");
    terminal_draw(terminal, &player->activity);
    buffer_truncate(&player->notice, 0);

    struct subject subject;
    struct error error;
    struct reel *const reel = session->load(&subject, session->arguments, &error);
    if (!reel) {
        buffer_printf(&player->notice, "Kept the old plan: %s", error.message);
        subject_close(&subject);
        return;
    }
    player_replace_reel(player, reel);
    reel_close(session->reel);
    subject_close(&session->subject);
    session->reel = reel;
    session->subject = subject;
}

/* Returns whether the person came back to the plan. */
static bool take_over(const struct session *session, struct terminal *terminal)
{
    struct hand hand;
    hand_open(&hand, session->reel->plan, session->player.playback.done);
    hand.can_return = true;
    const bool returned = terminal_run(terminal, &hand.activity) && hand.returning;
    hand_close(&hand);
    return returned;
}

static void play(struct session *session, struct terminal *terminal)
{
    struct player *const player = &session->player;
    while (terminal_run(terminal, &player->activity) && player->request != REQUEST_QUIT) {
        if (player->request == REQUEST_RELOAD)
            reload(session, terminal);
        else if (!take_over(session, terminal))
            return;
    }
}

void session_run(session_loader *load, const struct arguments *arguments, struct terminal *terminal,
                 struct error *error)
{
    struct session session = {.load = load, .arguments = arguments};
    session.reel = load(&session.subject, arguments, error);
    if (session.reel) {
        session.player = player_open(session.reel);
        if (show_configure(&session.player, arguments, error)) {
            struct terminal *const own = terminal ? NULL : show_open(&session.player, arguments);
            if (terminal || own)
                play(&session, terminal ? terminal : own);
            if (own)
                terminal_close(own);
        }
        player_close(&session.player);
    }
    reel_close(session.reel);
    subject_close(&session.subject);
}
