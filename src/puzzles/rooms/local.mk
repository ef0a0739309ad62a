libmarbles_a_SOURCES += \
	src/puzzles/rooms/bound.c src/puzzles/rooms/bound.h \
	src/puzzles/rooms/building.c src/puzzles/rooms/building.h \
	src/puzzles/rooms/choose.c \
	src/puzzles/rooms/ledger.c \
	src/puzzles/rooms/notation.c \
	src/puzzles/rooms/read.c src/puzzles/rooms/read.h \
	src/puzzles/rooms/rooms.c src/puzzles/rooms/rooms.h \
	src/puzzles/rooms/rules.c \
	src/puzzles/rooms/solve.c \
	src/puzzles/rooms/view.c src/puzzles/rooms/view.h \
	src/puzzles/rooms/walker.c src/puzzles/rooms/walker.h \
	src/puzzles/rooms/why.c

check_PROGRAMS += \
	tests/unit/rooms_rules_test \
	tests/unit/rooms_solve_test \
	tests/unit/rooms_view_test
shell_tests += tests/cli/rooms.sh tests/screen/rooms.sh
bench_parts += tests/bench/rooms.sh
