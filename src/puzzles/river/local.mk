libmarbles_a_SOURCES += \
	src/cli/search.c \
	src/puzzles/river/board.c \
	src/puzzles/river/briefing.c \
	src/puzzles/river/choose.c \
	src/puzzles/river/dijkstra.c \
	src/puzzles/river/english.c \
	src/puzzles/river/figures.c src/puzzles/river/figures.h \
	src/puzzles/river/finish.c \
	src/puzzles/river/graph.c src/puzzles/river/graph.h \
	src/puzzles/river/layers.c \
	src/puzzles/river/matrix.c \
	src/puzzles/river/names.c src/puzzles/river/names.h \
	src/puzzles/river/notation.c \
	src/puzzles/river/parse.c \
	src/puzzles/river/read.c src/puzzles/river/read.h \
	src/puzzles/river/recursion.c \
	src/puzzles/river/river.c src/puzzles/river/river.h \
	src/puzzles/river/rules.c src/puzzles/river/rules.h \
	src/puzzles/river/solve.c src/puzzles/river/solve.h \
	src/puzzles/river/stage.c src/puzzles/river/stage.h \
	src/puzzles/river/states.c \
	src/puzzles/river/trace.c src/puzzles/river/trace.h \
	src/puzzles/river/view.c src/puzzles/river/view.h \
	src/puzzles/river/why.c \
	src/puzzles/river/working.c

river_built_ins = \
	src/puzzles/river/crossings/river.river \
	src/puzzles/river/crossings/missionaries.river \
	src/puzzles/river/crossings/couples.river \
	src/puzzles/river/crossings/bridge.river \
	src/puzzles/river/crossings/family.river \
	src/puzzles/river/crossings/escort.river
EXTRA_DIST += $(river_built_ins)
nodist_libmarbles_a_SOURCES += src/puzzles/river/crossings_embedded.c
src/puzzles/river/crossings_embedded.c: $(river_built_ins) src/base/embed.sh
	$(EMBED) river_built_ins $(srcdir) $(river_built_ins)

check_PROGRAMS += \
	tests/unit/river_parse_test \
	tests/unit/river_read_test \
	tests/unit/river_solve_test \
	tests/unit/river_view_test
EXTRA_DIST += tests/unit/river_support.h
shell_tests += tests/cli/river.sh tests/screen/river.sh
bench_parts += tests/bench/river.sh
