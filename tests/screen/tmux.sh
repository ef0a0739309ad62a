# shellcheck shell=sh
# Runs the real program in a tmux of our own. Tests wait for what the screen shows, not for time.
. "$TOP/tests/lib.sh"

pane() {
    tmux -u -f /dev/null -S "$scratch/tmux" "$@"
}
at_exit='pane kill-server'
pane start-server \; set -g exit-empty off \; set -g status off \; set -g default-terminal screen-256color

# start 'COMMAND LINE' [COLUMNS ROWS]: a fresh screen. When the command ends, it shows [exit N].
start() {
    pane kill-session 2>/dev/null
    pane new-session -d -x "${2:-80}" -y "${3:-24}" -c "$scratch" \
        env PATH="$PATH" sh -c "$1"'; echo "[exit $?]"; exec cat'
}

keys() {
    pane send-keys "$@"
}

# eventually COMMAND...: it succeeds within a generous time.
eventually() {
    tries=600
    until "$@"; do
        tries=$((tries - 1))
        [ "$tries" -gt 0 ] || return
        sleep 0.03
    done
}

shows() {
    pane capture-pane -p >out && has out "$@"
}

# see NAME TEXT...: the screen comes to show each text.
see() {
    name=$1
    shift
    check "$name" eventually shows "$@"
}

# mouse BUTTON COLUMN ROW, from 0, as xterm reports it: 0 press, 32 drag, 3 release, 64 and 65 wheel.
mouse() {
    keys -H 1b 5b 4d "$(printf %x $(($1 + 32)))" "$(printf %x $(($2 + 33)))" "$(printf %x $(($3 + 33)))"
}
