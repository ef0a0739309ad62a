#!/bin/sh
# Control characters in a plan, a caption, a title, a file's name or a solution's output never come
# out raw.
. "$TOP/tests/lib.sh"

evil=$(printf 'x\033]0;y\007\302\233z')
printf '# title: %s\n# puzzle: 1 3 1\n# say: %s\n0 0 0 2\n' "$evil" "$evil" >"$evil.txt"
printf '0 0 %s\n' "$evil" >"$evil.bad"
printf 'title = %s\ncast = ann\nseats = 1\n' "$evil" >"$evil.river"
printf 'cast = a%s\nseats = 1\n' "$evil" >name.river
printf '#!/bin/sh\necho "%s" >&2\nexit 3\n' "$evil" >"$evil.run"
chmod +x ./*.run

# Something came out, and no ESC, BEL or CSI with it.
is_tame() {
    cat out err >both
    [ -s both ] && ! grep -q -e "$(printf '\033')" -e "$(printf '\007')" -e "$(printf '\302\233')" both
}

while read -r arguments; do
    run "marbles $arguments"
    check "$arguments" is_tame
done <<'END'
check *.txt
check --json *.txt
check 1 3 1 *.bad
check river *.bad
check rooms 3 3 *.bad
"$evil"
--"$evil"
solve --method "$evil" 2 3 2
*.txt
demo *.txt
x*.river
search x*.river
solve --format words x*.river
solve name.river
judge *.run
judge --quick *.run *.bad
judge --json *.run
judge --quick --csv *.run
1 3 1 --run *.run
check 1 3 1 --run *.run
checker "$evil" *.bad
export --lesson *.txt -o a.svg && cat a.svg
export --lesson *.txt -o a.cast && cat a.cast && jq -r '.title? // empty' a.cast
export 1 3 1 --run *.run -o story.txt && cat story.txt
END
finish
