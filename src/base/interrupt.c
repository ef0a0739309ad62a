#include "base/interrupt.h"

static const int signals[INTERRUPT_SIGNALS] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t pending;

static void note(int number)
{
    pending = number;
}

void interrupt_hold(struct interrupt_hold *hold)
{
    const struct sigaction noting = {.sa_handler = note, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < INTERRUPT_SIGNALS; i++) {
        sigaction(signals[i], NULL, &hold->before[i]);
        if (hold->before[i].sa_handler != SIG_IGN)
            sigaction(signals[i], &noting, NULL);
    }
}

bool interrupt_pending(void)
{
    return pending != 0;
}

void interrupt_add_signals(sigset_t *set)
{
    for (size_t i = 0; i < INTERRUPT_SIGNALS; i++)
        sigaddset(set, signals[i]);
}

void interrupt_release(const struct interrupt_hold *hold)
{
    for (size_t i = 0; i < INTERRUPT_SIGNALS; i++)
        sigaction(signals[i], &hold->before[i], NULL);
    if (pending)
        raise(pending);
}
