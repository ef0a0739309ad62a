libmarbles_a_SOURCES += \
	src/cli/checker.c \
	src/cli/judge.c \
	src/judge/attempt.c src/judge/attempt.h \
	src/judge/build.c src/judge/build.h \
	src/judge/census.c src/judge/census.h \
	src/judge/crew.c src/judge/crew.h \
	src/judge/failure.c src/judge/failure.h \
	src/judge/files.c src/judge/files.h \
	src/judge/grade.c src/judge/grade.h \
	src/judge/hosted.c \
	src/judge/native.c \
	src/judge/process.c src/judge/process.h \
	src/judge/recording.c src/judge/recording.h \
	src/judge/records.c \
	src/judge/results.h \
	src/judge/solution.c src/judge/solution.h \
	src/judge/source.c src/judge/source.h \
	src/judge/story.c \
	src/judge/words.c src/judge/words.h

harness_files = \
	src/judge/harness/MarblesHarness.java \
	src/judge/harness/contest.cpp \
	src/judge/harness/harness.py \
	src/judge/harness/runtime.c \
	src/judge/harness/stdc++.hpp
EXTRA_DIST += $(harness_files)
nodist_libmarbles_a_SOURCES += src/judge/harness_embedded.c
src/judge/harness_embedded.c: $(harness_files) src/base/embed.sh
	$(EMBED) harness_files $(srcdir) $(harness_files)

examplesdir = $(docdir)/examples
dist_examples_DATA = \
	src/judge/examples/OneLane.java \
	src/judge/examples/Right.java \
	src/judge/examples/overflow.cpp \
	src/judge/examples/right.c \
	src/judge/examples/right.cpp \
	src/judge/examples/right.py \
	src/judge/examples/too-early.py

shell_tests += \
	tests/cli/checker.sh \
	tests/cli/judge.sh \
	tests/cli/solutions.sh \
	tests/screen/run.sh
bench_parts += tests/bench/judge.sh
bench_programs += tests/bench/bin/spawn
tests_bench_bin_spawn_SOURCES = tests/bench/spawn.c
tests_bench_bin_spawn_LDADD =
