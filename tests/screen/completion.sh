#!/bin/sh
# Tab in a real bash and a real zsh.
. "$TOP/tests/screen/tmux.sh"

touch 'my plan.txt'
echo "PS1='ready> '; HISTFILE=; . '$TOP/src/completion/marbles'" >bashrc
echo "PS1='ready> '; fpath=('$TOP/src/completion' \$fpath); autoload compinit; compinit -uD" >.zshrc

completes() {
    keys C-u "marbles $1" Tab
    see "$shell completes $1" "ready> marbles $2"
}

for shell in 'bash --rcfile bashrc' 'zsh -d'; do
    start "ZDOTDIR=. $shell"
    eventually shows 'ready>'
    completes sol solve
    completes 'solve missio' 'solve missionaries'
    completes 'solve --form' 'solve --format'
    completes 'solve --method=conv' 'solve --method=conveyor'
    completes 'demo low' 'demo lower-bound'
    completes 'check 2 3 2 my' 'check 2 3 2 my\ plan.txt'
done

# The scripts list some words themselves. The program names the same ones when it refuses a value.
run 'for puzzle in "2 3 2" river "rooms 3 3"; do
    marbles solve $puzzle --method "?"; marbles solve $puzzle --format "?"; done 2>&1 |
    sed -n "s/.* only //; s/,//g; s/ or / /p"; marbles --help | grep -A 1 "^  river" | tail -n 1 | sed "s/,//g; s/ and / /"'
for script in marbles _marbles; do
    # shellcheck disable=SC2046 # a word for each
    check "$script has every method, format and crossing" has "$TOP/src/completion/$script" $(cat out)
done
finish
