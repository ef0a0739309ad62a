#!/bin/sh
# Plans that no disk could hold, on a terminal.
. "$TOP/tests/screen/tmux.sh"

start 'marbles solve rooms 3 14' 200 24
see 'solve does not flood a terminal' 'has 1594324 steps' 'a file or a pipe' '[exit 2]'
start 'marbles solve rooms 3 3'
see 'solve prints a short plan there' 'put 1' '[exit 0]'

start 'marbles --paused rooms 3 30'
see 'a plan of 10^14 steps opens' 'step 0/68630377364884'
keys End
see 'End is its end' 'step 68630377364884/' 'optimal: 34315188682443 cards'
keys '['
see 'the last trip is a landmark' 'step 68630377364881/'
keys : 50000000000000 Enter
see 'a jump lands on its step' 'step 50000000000000/'
keys r
see 'rewind goes back from there' rewinding 'step 4999999999'

# 80 times the length is past 64 bits from R = 38.
start 'marbles --paused rooms 3 38'
see 'a plan of 10^17 steps opens' 'step 0/450283905890997364'
mouse 0 20 22
mouse 3 20 22
see 'a click on the timeline goes to a third of the length, rounded up' 'step 150094635296999122/'
finish
