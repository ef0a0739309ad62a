#!/bin/sh
# solve, check and the storyboard, on Rooms of Doom.
. "$TOP/tests/lib.sh"
cp "$CASES"/rooms/* .

# costs 'C R' COST
costs() {
    run "marbles solve --cost rooms $1"
    expect_exactly "rooms $1 costs $2" 0 "$2"
}
costs '3..40 30' 34315549139516
costs '3..10 10' 10382
costs '3..4 6' 146
costs '3 0..4' 27
costs '2..9 0..1' 24
costs '3 43' 54709494565756179606
run 'marbles solve --cost rooms 3 10000 | wc -c | tr -d " "'
expect_exactly 'the largest cost has all its digits' 0 4772

run 'marbles solve rooms 3 3'
expect_exactly 'the plan for three rooms' 0 "$(sed 1d three-rooms.txt)"
run 'marbles solve rooms 3 12 --format words | marbles check rooms 3 12'
expect 'words read back' 0 'optimal: 88575 cards'
run 'marbles solve rooms 3 40 | head -n 1'
expect_exactly 'an endless plan streams, and stops with its reader' 0 'take 3'

for command in 'solve rooms 2 2' 'solve --cost rooms 2..5 0..2' 'rooms 1 1'; do
    run "marbles $command"
    expect_error "$command has no way out" 1 'no way out'
done

# refused 'ARGUMENTS' TEXT
refused() {
    run "marbles $1"
    expect_error "$1 is refused" 2 "$2"
}
refused 'solve rooms 0 3' 'at least 1'
refused 'solve rooms 3 -1' 'at least 0'
refused 'solve rooms 1000000001 3' 1000000000
refused 'solve rooms 3 10001' 10000
refused 'solve rooms 3' 'two numbers'
refused 'solve room 3 3' "did you mean 'rooms'"
refused 'solve rooms 3..4 3' '--cost'
refused 'solve --cost rooms 4..3 3' reversed
refused 'solve --cost rooms 3.. 3' 'both its ends'
refused 'solve --cost rooms 3..103 1..100' 'limit is 10000'
refused 'solve rooms 3 41' '2^63'
refused 'rooms 3 42' '2^63'

run 'marbles check three-rooms.txt'
expect_exactly 'the sample is optimal' 0 'optimal: 6 cards, and no plan needs fewer'
run 'marbles check trapped.txt'
expect 'a finding has its line' 1 'trapped.txt:6:1: step 5: ' '[no-card]' 'illegal: '
run 'echo take 3, forward, forward | marbles check --json rooms 3 1 | jq -c "del(.message, .findings[].message)"'
expect_exactly 'JSON has its fields' 0 \
    '{"verdict":"suboptimal","steps":3,"cost":3,"optimal_cost":2,"hint":null,"findings":[{"step":1,"rule":"wasted","line":1,"column":1}]}'
run 'marbles check --json rooms 3 43 three-rooms.txt'
expect 'an optimum past 64 bits is exact' 1 '"optimal_cost": 54709494565756179606,' '"findings": []'
run 'marbles check --json rooms 2 3 trapped.txt'
expect 'no way out is a null optimum' 1 '"optimal_cost": null' over-limit

run 'marbles rooms 3 3'
expect 'the storyboard shows every step' 0 'step 0/10' 'step 10/10' 'machine' 'optimal'
finish
