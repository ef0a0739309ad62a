#!/bin/sh
# The checker, in testlib's protocol and in that of Kattis.
. "$TOP/tests/lib.sh"

echo '2 3 2' >in
marbles solve --method conveyor 2 3 2 >good
echo '0 0 0 1 0 0 0 1' >illegal
echo 'debug 1' >garbled
: >empty
mkdir feedback

begins_with() {
    failed_with "$1" err && [ "$(wc -l <err)" -eq 1 ] && grep -q "^$2 " err
}

# rules ARGUMENTS STATUS FIRST-WORDS
rules() {
    run "marbles checker $1"
    check "checker $1 is $3" begins_with "$2" "$3"
}

rules 'in good' 0 ok
rules 'in good missing report.xml -appes --help' 0 ok
rules 'in illegal good' 1 'wrong answer'
check 'the message names the step and the rule' has err 'step 2' '[occupied]'
rules 'in empty' 1 'wrong answer'
rules 'in garbled' 2 'wrong output format'
rules 'in missing' 2 'wrong output format'
rules '' 3 FAIL
rules 'in' 3 FAIL
rules '--bogus in good' 3 FAIL
rules '--json in good' 3 FAIL
rules 'missing good' 3 FAIL
for input in '' '2 3' '2 3 2 4' '2 3 x' '2 3 1.5' '0 3 2' '2 3 5'; do
    echo "$input" >bad
    run 'marbles checker bad good'
    check "the input '$input' is the jury's fault" begins_with 3 FAIL
done
printf '\357\273\2772\r\n3\r\n2' >lines
rules 'lines good' 0 ok
head -n 1 "$CASES/marbles/wasted.txt" | tr -cd '0-9 ' >box
run "marbles checker box '$CASES/marbles/wasted.txt'"
expect_error 'a longer plan is wrong' 1 'wrong answer suboptimal' '[wasted]'

# kattis ARGUMENTS STATUS MESSAGE
kattis() {
    rm -f feedback/*
    run "marbles checker $1"
    check "checker $1 exits $2" failed_with "$2" feedback/judgemessage.txt "$3"
}

kattis '--kattis in missing feedback/ <good' 42 optimal
kattis '--kattis in empty feedback float_tolerance 1e-6 -x --version <good' 42 optimal
kattis 'in good feedback --kattis <illegal' 43 occupied
kattis '--kattis in good feedback <garbled' 43 "unexpected 'debug'"
kattis '--kattis in good feedback <empty' 43 unfinished
rules '--kattis in good <good' 3 FAIL
rules '--kattis bad good feedback <good' 3 FAIL
rules '--kattis in good missing <good' 3 FAIL
finish
