# shellcheck shell=sh
# A prebuilt C solution on all 2,479 inputs, one at a time.
cc -O2 -o right "$TOP/src/judge/examples/right.c"
race 'judge -j1, prebuilt C' 'marbles judge -j1 ./right' 'posix_spawn loop' 'spawn ./right' 1.5x 7
