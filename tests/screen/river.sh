#!/bin/sh
# A crossing and its search, on a real terminal.
. "$TOP/tests/screen/tmux.sh"

start "marbles '$CASES/river/unsafe.txt' --speed 20"
see 'a wrong plan stops on the meal' 'step 4/5' paused 'fox eats goose' '[unsafe]'
keys Left Tab
see 'Tab shows the graph' 'step 3/5' '10 safe states' 'no plan beats 7'

start 'marbles search river --paused'
see 'search opens on the states' 'step 0/' '16 states, and 6 of them are unsafe'
keys ']' ']'
see '] goes to the next state off the heap' '0101 is the cheapest on the heap'
keys End Left
see 'it steps backwards' 'Crossing 7 of the plan'
keys q
see 'q exits 0' '[exit 0]'
finish
