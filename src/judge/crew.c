#include "judge/crew.h"

#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "judge/files.h"

#define PATROL_SECONDS 0.02

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

struct crew {
    char *folder;
    struct words desks; /* the working folder of each process */
    struct words environment;
    struct census elders; /* the children that we had before: a shell's, which ran exec */
    struct census census;
    double next_patrol;
    struct interrupt_hold hold;
    struct sigaction on_child; /* as they were before */
    sigset_t mask;
    size_t size, busy;
    struct process processes[];
};

static bool is_our_child(pid_t pid)
{
    siginfo_t ignored;
    return waitid(P_PID, (id_t)pid, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
}

static void find_elders(struct census *elders)
{
    census_take(elders);
    const size_t all = elders->count;
    elders->count = 0;
    for (size_t i = 0; i < all; i++)
        if (is_our_child(elders->pids[i]))
            elders->pids[elders->count++] = elders->pids[i];
}

static void make_environment(struct words *environment, const char *folder)
{
    words_add(environment, "TMPDIR=%s", folder); /* a compiler that is killed leaves its files */
    words_add(environment, "PYTHONHASHSEED=0");  /* so that a failure can be replayed */
    words_add(environment, "PYTHONUNBUFFERED="); /* it would make printing many times as slow */
    const size_t ours = environment->count;
    for (char **entry = environ; *entry; entry++) {
        bool replaced = false;
        for (size_t i = 0; i < ours; i++)
            replaced |= strncmp(*entry, environment->word[i], strcspn(*entry, "=") + 1) == 0;
        if (!replaced)
            words_add(environment, "%s", *entry);
    }
}

static void wake(int number)
{
    (void)number;
}

struct crew *crew_open(size_t size, struct error *error)
{
    struct crew *const crew = memory_new(1, sizeof *crew + size * sizeof crew->processes[0]);
    crew->size = size;
    interrupt_hold(&crew->hold);
    /* SIGCHLD gets through only while we sleep, so that none is missed just before. */
    struct sigaction waking = {.sa_handler = wake, .sa_flags = SA_NOCLDSTOP};
    sigemptyset(&waking.sa_mask);
    sigaddset(&waking.sa_mask, SIGCHLD);
    sigprocmask(SIG_BLOCK, &waking.sa_mask, &crew->mask);
    sigaction(SIGCHLD, &waking, &crew->on_child);
    find_elders(&crew->elders);
    census_adopt_orphans(true);

    crew->folder = files_make_temporary(error);
    if (!crew->folder) {
        crew_close(crew);
        return NULL;
    }
    make_environment(&crew->environment, crew->folder);
    for (size_t i = 0; i < size; i++) {
        words_add(&crew->desks, "%s/%zu", crew->folder, i);
        mkdir(crew->desks.word[i], S_IRWXU);
    }
    return crew;
}

static struct process *find_process(struct crew *crew, pid_t pid)
{
    for (size_t i = 0; i < crew->size; i++)
        if (crew->processes[i].pid == pid)
            return &crew->processes[i];
    return NULL;
}

/* A stray is a child of ours that we did not start: it left a solution's group, and its parent has
   ended. */
static bool is_stray(struct crew *crew, pid_t pid)
{
    for (size_t i = 0; i < crew->elders.count; i++)
        if (crew->elders.pids[i] == pid)
            return false;
    return is_our_child(pid) && !find_process(crew, pid) && getpgid(pid) != getpgrp();
}

/* Holds each group to its limits, and kills the strays. Returns whether there were any. */
static bool patrol(struct crew *crew)
{
    bool strays = false;
    for (size_t i = 0; i < crew->size; i++)
        crew->processes[i].usage = (struct usage){0};
    census_take(&crew->census);
    for (size_t i = 0; i < crew->census.count; i++) {
        const pid_t pid = crew->census.pids[i];
        const pid_t group = getpgid(pid);
        struct process *const process = group > 0 ? find_process(crew, group) : NULL;
        if (process) {
            census_add_usage(pid, &process->usage);
        } else if (is_stray(crew, pid) && kill(pid, SIGKILL) == 0) {
            waitpid(pid, NULL, 0);
            strays = true;
        }
    }
    for (size_t i = 0; i < crew->size; i++)
        if (crew->processes[i].pid)
            process_enforce(&crew->processes[i]);
    crew->next_patrol = clock_now() + PATROL_SECONDS;
    return strays;
}

void crew_dismiss(struct crew *crew)
{
    for (size_t i = 0; i < crew->size; i++) {
        if (crew->processes[i].pid) {
            struct run run = process_finish(&crew->processes[i]);
            run_free(&run);
        }
    }
    crew->busy = 0;
}

void crew_close(struct crew *crew)
{
    if (!crew)
        return;
    crew_dismiss(crew);
    while (patrol(crew)) /* the children of a stray are the next strays */
        continue;
    census_adopt_orphans(false);
    if (crew->folder)
        files_remove(crew->folder);
    sigprocmask(SIG_SETMASK, &crew->mask, NULL);
    sigaction(SIGCHLD, &crew->on_child, NULL);
    interrupt_release(&crew->hold);
    free(crew->folder);
    words_free(&crew->desks);
    words_free(&crew->environment);
    free(crew->elders.pids);
    free(crew->census.pids);
    free(crew);
}

const char *crew_folder(const struct crew *crew)
{
    return crew->folder;
}

bool crew_is_idle(const struct crew *crew)
{
    return crew->busy == 0;
}

bool crew_has_room(const struct crew *crew)
{
    return crew->busy < crew->size;
}

bool crew_start(struct crew *crew, const struct order *order, struct error *error)
{
    struct process *const process = find_process(crew, 0);
    const bool started = process_start(process, order, crew->desks.word[process - crew->processes],
                                       crew->environment.word, error);
    crew->busy += started;
    return started;
}

/* Sleeps until there is output, which it reads, or a signal, or the next patrol. */
static void await(struct crew *crew)
{
    fd_set readable;
    int highest = -1;
    FD_ZERO(&readable);
    for (const struct process *each = crew->processes; each < crew->processes + crew->size;
         each++) {
        for (enum stream stream = 0; each->pid && stream < STREAMS; stream++) {
            if (each->pipes[stream] >= 0)
                FD_SET(each->pipes[stream], &readable);
            highest = MAX(highest, each->pipes[stream]);
        }
    }
    sigset_t mask = crew->mask;
    sigdelset(&mask, SIGCHLD);
    const struct timespec timeout = {.tv_nsec = (long)(PATROL_SECONDS * 1e9)};
    if (pselect(highest + 1, &readable, NULL, NULL, &timeout, &mask) <= 0)
        return;
    for (struct process *each = crew->processes; each < crew->processes + crew->size; each++)
        for (enum stream stream = 0; each->pid && stream < STREAMS; stream++)
            if (each->pipes[stream] >= 0 && FD_ISSET(each->pipes[stream], &readable))
                process_read(each, stream);
}

bool crew_wait(struct crew *crew, struct run *run, struct error *error)
{
    while (!interrupt_pending()) {
        if (clock_now() >= crew->next_patrol)
            patrol(crew);
        for (size_t i = 0; i < crew->size; i++) {
            if (crew->processes[i].pid && process_has_ended(&crew->processes[i])) {
                *run = process_finish(&crew->processes[i]);
                crew->busy--;
                return true;
            }
        }
        await(crew);
    }
    return error_set(error, "interrupted");
}

bool crew_run(struct crew *crew, const struct order *order, struct run *run, struct error *error)
{
    return crew_start(crew, order, error) && crew_wait(crew, run, error);
}
