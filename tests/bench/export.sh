# shellcheck shell=sh
# export. Time must follow the steps shown, and memory must not.
race 'export a cast, 4900 steps' 'marbles export 50 50 50 --speed 20 -o a.cast' '490 of them' \
    'marbles export 50 50 50 --speed 20 --steps 2200..2689 -o a.cast' 12x 3
if grep -q '^DEFS = .*-DHAVE_CAIRO=1.*-DHAVE_CGIF=1' "$BUILD/Makefile"; then
    row 'peak, GIF of 4 5 12' "$(probe peak marbles export -o a.gif)" KiB \
        "$(probe peak marbles export --steps 0..8 -o b.gif)" '8 steps' +1024
    marbles export -o a.cast
    row 'size, GIF of 4 5 12' "$(($(wc -c <a.gif) / 1000))" kB "$(($(wc -c <a.cast) / 1000))" \
        'its cast' 2000
fi
