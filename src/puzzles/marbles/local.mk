libmarbles_a_SOURCES += \
	src/puzzles/marbles/choose.c \
	src/puzzles/marbles/marbles.c src/puzzles/marbles/marbles.h \
	src/puzzles/marbles/notation.c \
	src/puzzles/marbles/read.c src/puzzles/marbles/read.h \
	src/puzzles/marbles/rules.c \
	src/puzzles/marbles/solve.c \
	src/puzzles/marbles/table.c \
	src/puzzles/marbles/tiles.c src/puzzles/marbles/tiles.h \
	src/puzzles/marbles/view.c src/puzzles/marbles/view.h \
	src/puzzles/marbles/why.c

check_PROGRAMS += \
	tests/unit/marbles_read_test \
	tests/unit/marbles_rules_test \
	tests/unit/marbles_solve_test \
	tests/unit/marbles_view_test
shell_tests += tests/cli/marbles.sh
bench_parts += tests/bench/marbles.sh
