# shellcheck shell=sh
# The longest plan, of 1,979,604 steps, against a tenth of it and against a plan of six.
marbles solve 100 100 9998 >long.txt
marbles solve 100 100 1000 >tenth.txt
marbles solve 2 3 2 >short.txt
check='marbles check 100 100 9998 long.txt'
solve='marbles solve 100 100 9998'
open='marbles 100 100 9998 long.txt --step 1979604'

race 'check the long plan' "$check" 'wc -w' 'wc -w long.txt' 1x
race 'solve the long plan' "$solve" 'wc -w' 'wc -w long.txt' 0.75x
race 'open the long plan' "$open" check "$check" 2x
race 'check ten times the steps' "$check" 'a tenth' 'marbles check 100 100 1000 tenth.txt' 12x
race 'solve ten times the steps' "$solve" 'a tenth' 'marbles solve 100 100 1000' 12x
race 'open ten times the steps' "$open" 'a tenth' 'marbles 100 100 1000 tenth.txt --step 198000' 12x
row 'memory of check, long plan' "$(probe peak marbles check 100 100 9998 long.txt)" KiB \
    "$(probe peak marbles check 2 3 2 short.txt)" 'six steps' +1024
row 'memory of solve, long plan' "$(probe peak marbles solve 100 100 9998)" KiB \
    "$(probe peak marbles solve 2 3 2)" 'six steps' +1024
