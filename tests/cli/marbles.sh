#!/bin/sh
# solve, check and the storyboard, on the marbles puzzle.
. "$TOP/tests/lib.sh"
cp "$CASES"/marbles/* .

for n in 0 1 2 3 4; do
    run "marbles check example-$n.txt"
    expect "the statement's example $n is optimal" 0 'optimal: '
done
for case in occupied:2 too-early:3 not-adjacent:1 no-marble:2 off-board:2 wasted:3; do
    rule=${case%:*} step=${case#*:}
    run "marbles check $rule.txt"
    expect "$rule is found at its line" 1 "$rule.txt:$((step + 1)):1: step $step: " "[$rule]"
done

run 'marbles check occupied.txt'
expect_exactly 'a finding is a line for editors, and the verdict comes last' 1 \
    'occupied.txt:3:1: step 2: marble B cannot enter (0,1): marble A is there [occupied]
illegal: 1 of 2 steps breaks a rule'
run 'marbles check unfinished.txt'
expect_exactly 'unfinished says what is left' 1 'unfinished: marble B is at (1,0), 2 steps short'
run 'marbles check one-based.txt'
expect 'a 1-based plan gets the hint' 1 'hint: ' '1-based' 'illegal: '
run 'marbles check 3 3 1 example-0.txt'
expect 'the puzzle on the command line wins' 1 'unfinished'
run 'marbles check --json wasted.txt | jq -c "del(.message, .findings[].message)"'
expect_exactly 'JSON has its fields' 0 \
    '{"verdict":"suboptimal","steps":5,"cost":5,"optimal_cost":3,"hint":null,"findings":[{"step":3,"rule":"wasted","line":4,"column":1}]}'
run 'echo 0 0 0 1 | marbles check --json 2 2 3'
expect 'no solution is a null optimum' 1 '"optimal_cost": null' '"verdict": "unfinished"'
run 'yes 9 9 9 9 | head -n 25 >many.txt; marbles check 2 3 1 many.txt >all; grep -c "\[off-board\]" all; cat all'
expect 'findings stop at 20 for each rule' 0 '20' 'and 5 more of off-board' '25 of 25 steps'
run 'echo 0 0 0 x | marbles check --json 2 3 1'
expect_error 'an unreadable plan prints no JSON' 2 "<stdin>:1:7: unexpected 'x'"
run 'echo 0 0 0 1 | marbles check'
expect_error 'a plan needs a puzzle' 2 '# puzzle:'
printf '"# Puzzle: 2 3 1",,,\r\n0,0,0,1\r\n0,1,1,1\r\n1,1,1,2' | iconv -t UTF-16 >sheet.csv
run 'cat sheet.csv | marbles check'
expect 'a spreadsheet in UTF-16 reads through a pipe' 0 'optimal'

run 'marbles solve --format topcoder 2 3 1'
expect_exactly "topcoder is the contest's form" 0 '{0, 0, 0, 1, 0, 1, 1, 1, 1, 1, 1, 2 }'
run 'marbles solve 1 3 1 --format=words'
expect 'words are sentences' 0 'Marble A from (0,0) to (0,1).  # right'
run 'marbles solve --cost 100 100 9998'
expect_exactly '--cost prints only the cost' 0 1979604
run 'marbles solve 100 100 9998 --format topcoder | marbles check 100 100 9998'
expect 'the largest plan reads back from one line' 0 'optimal: 1979604 steps'
run 'for seed in 7 7 8; do marbles solve 4 5 12 --method random --seed $seed | cksum; done | uniq | wc -l'
expect 'a seed fixes the random plan' 0 2
for command in solve 'solve --cost' play; do
    run "marbles $command 2 2 3"
    expect_error "$command says why there is no solution" 1 'no solution' 'room for 2'
done

run 'marbles 2 3 2 occupied.txt'
expect 'without a terminal there is a storyboard' 0 'step 0/2' 'step 2/2' 'occupied.txt: illegal' '[occupied]'
run 'echo junk | marbles 2 3 1'
expect 'the storyboard leaves standard input alone' 0 "solver's plan" 'step 3/3'
run 'marbles 10 10 50 --step 100 | grep -E "step [0-9]+/|--step" | sed -n "1p;\$p;501p"'
expect 'a storyboard stops after 500 steps' 0 'step 100/900' 'step 600/900' 'add --step 600'
run 'LC_ALL=C marbles --view why 2 3 1 | LC_ALL=C tr -d " -~\n" | wc -c | tr -d " "'
expect_exactly 'the C locale gets ASCII' 0 0
finish
