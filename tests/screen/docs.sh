#!/bin/sh
# Every example in the README, in marbles(1) and in the --help pages runs as it is written, in a
# terminal, from a folder that has the installed examples.
. "$TOP/tests/screen/tmux.sh"

mkdir -p src/judge
cp -R "$TOP/src/judge/examples" src/judge
cp -R "$TOP/src/judge/examples" .
{
    sed -n 's/^    \(.*\)\.\/bootstrap run\( [0-9].*\)/\1marbles\2/p; s/^    \(\(.* | \)*marbles .*\)/\1/p' "$TOP/README"
    sed -n 's/^\.Dl \(.*marbles .*\)/\1/p' "$TOP/man/marbles.1"
    marbles --help | sed -n '/^Commands:/,/^Each/s/^  \([a-z]*\) .*/\1/p' | while read -r command; do
        marbles "$command" --help | sed -n '/^Examples:/,/^$/s/^  //p'
    done
} | sed 's/   .*//' | awk '!seen[$0]++' >examples.txt
check 'there are examples' [ "$(wc -l <examples.txt)" -gt 20 ]

has_answered() {
    shows 'q quit' || has out '[exit '
}

# Exit 1 is an answer too: some examples show a wrong plan.
works() {
    eventually has_answered && grep -qE 'q quit|\[exit [01]\]' out
}

while read -r example; do
    start "$example" </dev/null
    check "$example" works
done <examples.txt
finish
