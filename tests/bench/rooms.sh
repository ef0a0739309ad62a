# shellcheck shell=sh
# A plan that is a formula: 4 x 10^18 steps to jump in, and 1,594,324 to print.
race 'solve rooms 3 14' 'marbles solve rooms 3 14' 'a ninth' 'marbles solve rooms 3 12' 11x
row 'memory of solve, rooms 3 14' "$(probe peak marbles solve rooms 3 14)" KiB \
    "$(probe peak marbles solve rooms 3 3)" 'ten steps' +1024
slowest_jump 'slowest jump, rooms 3 40' 'rooms 3 40' 1000003 2701703435345984178 \
    4000000000000000000 4052555153018976000 4052555153018976268
