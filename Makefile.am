AM_CPPFLAGS = -I$(srcdir)/src $(CURSES_CFLAGS) $(GMP_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNINGS)
ARFLAGS = cr

bin_PROGRAMS = marbles
marbles_SOURCES = src/main.c
marbles_LDADD = libmarbles.a

# Everything but main, so that tests and benchmarks link what the program does.
noinst_LIBRARIES = libmarbles.a
libmarbles_a_SOURCES = \
	src/base/buffer.c src/base/buffer.h \
	src/base/common.c src/base/common.h \
	src/base/embedded.h \
	src/base/error.c src/base/error.h \
	src/base/escape.c src/base/escape.h \
	src/base/interrupt.c src/base/interrupt.h \
	src/base/progress.c src/base/progress.h \
	src/base/random.h \
	src/base/replace.c src/base/replace.h \
	src/base/scanner.c src/base/scanner.h \
	src/base/text.c src/base/text.h \
	src/base/utf8.c src/base/utf8.h \
	src/base/word.c src/base/word.h \
	src/canvas/canvas.c src/canvas/canvas.h \
	src/canvas/colour.h \
	src/canvas/disc.c src/canvas/disc.h \
	src/canvas/input.h \
	src/canvas/sprite.c src/canvas/sprite.h \
	src/canvas/widget.c src/canvas/widget.h \
	src/cli/check.c \
	src/cli/command.c src/cli/command.h \
	src/cli/demo.c \
	src/cli/help.c \
	src/cli/lessons.c src/cli/lessons.h \
	src/cli/options.c src/cli/options.h \
	src/cli/play.c \
	src/cli/session.c src/cli/session.h \
	src/cli/show.c src/cli/show.h \
	src/cli/solve.c \
	src/cli/subject.c src/cli/subject.h \
	src/cli/try.c \
	src/engine/draft.c src/engine/draft.h \
	src/engine/plan.c src/engine/plan.h \
	src/engine/printer.c src/engine/printer.h \
	src/engine/puzzle.c src/engine/puzzle.h \
	src/engine/reader.c src/engine/reader.h \
	src/engine/report.c src/engine/report.h \
	src/engine/splice.c src/engine/splice.h \
	src/engine/store.c src/engine/store.h \
	src/engine/validator.c src/engine/validator.h \
	src/player/activity.h \
	src/player/guide.c src/player/guide.h \
	src/player/hand.c src/player/hand.h \
	src/player/keys.c src/player/keys.h \
	src/player/lesson.c src/player/lesson.h \
	src/player/menu.c src/player/menu.h \
	src/player/playback.c src/player/playback.h \
	src/player/player.c src/player/player.h \
	src/player/reel.c src/player/reel.h \
	src/player/remarks.c src/player/remarks.h \
	src/player/screen.c src/player/screen.h \
	src/player/timeline.c src/player/timeline.h \
	src/puzzles/kinds.c src/puzzles/kinds.h \
	src/tui/curses_api.h \
	src/tui/draw.c \
	src/tui/keyboard.c \
	src/tui/terminal.c src/tui/terminal.h

dist_doc_DATA = README
dist_man_MANS = man/marbles.1 man/marbles.5
EXTRA_DIST = bootstrap src/README src/base/embed.sh

# In the rule for a NAME_embedded.c: $(EMBED) TABLE $(srcdir) FILE...
EMBED = $(AM_V_GEN)$(SHELL) $(srcdir)/src/base/embed.sh $@
nodist_libmarbles_a_SOURCES =

# Each local.mk adds its sources, tests and benchmarks.
CLEANFILES = $(nodist_libmarbles_a_SOURCES)
EXTRA_PROGRAMS =
check_PROGRAMS =
shell_tests =
bench_programs =
bench_parts =

include src/completion/local.mk
include src/judge/local.mk
include src/lessons/local.mk
include src/output/local.mk
include src/puzzles/marbles/local.mk
include src/puzzles/river/local.mk
include src/puzzles/rooms/local.mk
include tests/local.mk
include tests/fuzz/local.mk
