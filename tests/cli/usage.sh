#!/bin/sh
# The command line, and what goes wrong around any command.
. "$TOP/tests/lib.sh"

refuses() {
    run "marbles $1"
    expect_error "marbles $1 is refused" 2 "$2"
}

run 'marbles --version'
expect '--version' 0 'marbles 1.'
run 'marbles --help'
expect '--help lists the commands' 0 'solve' 'check' 'Examples:'
sed -n '/^Commands:/,/^Each/s/^  \([a-z]*\) .*/\1/p' out >commands
while read -r command; do
    run "marbles $command --help"
    expect "$command --help has an example" 0 "Usage: marbles $command" 'Examples:'
done <commands

refuses 'slove 2 3 2' "did you mean 'solve'?"
refuses 'solve --fromat words 2 3 2' "did you mean '--format'?"
refuses 'solve --method convey 2 3 2' "did you mean 'conveyor'?"
refuses 'solve --json 2 3 2' 'solve has no option --json'
refuses 'solve 2 3 2 --format' '--format needs a value'
refuses 'solve 2 3 2 --cost=1' '--cost takes no value'
refuses 'solve -x 2 3 2' "unknown option '-x'"
refuses 'solve' 'needs a puzzle'
refuses 'solve 2 3' 'three numbers'
refuses 'solve 2 3 2 4' "'4' is one operand too many"
refuses 'solve 0 3 2' 'at least 1'
refuses 'solve 2 -3 2' 'at least 1, not -3'
refuses 'solve 2 101 2' 'at most 100'
refuses 'solve 2.5 3 2' 'whole number'
refuses 'solve 1 1 1' '1x1'
refuses '--step 85' 'the last step is 84'
refuses '--speed nan' '--speed'
refuses '--view how' 'scene or why'
refuses 'check 2 3 2 missing.txt' 'missing.txt: No such file'
refuses 'check 2 3 2 .' 'Is a directory'
refuses 'check 2 3 2 <&-' '<stdin>'

printf '0 0 \033[2J' >"$(printf 'a\033b')"
run 'marbles check 2 3 2 a?b'
expect_error 'control characters are spelled out' 2 "a\\x1bb:1:5: unexpected '\\x1b'"
if [ -w /dev/full ]; then
    for command in 'solve 2 3 2' 'solve 100 100 9998' 'check 2 3 2' '2 3 2' --help; do
        run "marbles $command >/dev/full"
        expect_error "a full disk is an error for $command" 2 'No space left'
    done
fi
run 'trap "" PIPE; marbles solve 100 100 9998 2>complaint | head -n 1; cat complaint'
expect_exactly 'a closed pipe is silent, even with SIGPIPE ignored' 0 '0 0 0 1'
finish
