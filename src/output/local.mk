AM_CPPFLAGS += $(CAIRO_CFLAGS) $(CGIF_CFLAGS)

libmarbles_a_SOURCES += \
	src/cli/export.c \
	src/output/cast.c \
	src/output/drawing.c src/output/drawing.h \
	src/output/film.c src/output/film.h \
	src/output/medium.c src/output/medium.h \
	src/output/script.c src/output/script.h \
	src/output/shapes.c src/output/shapes.h \
	src/output/storyboard.c src/output/storyboard.h \
	src/output/svg.c \
	src/output/theme.c src/output/theme.h
if HAVE_CAIRO
libmarbles_a_SOURCES += \
	src/output/easel.c src/output/easel.h \
	src/output/fonts.c src/output/fonts.h \
	src/output/graphics.c src/output/graphics.h \
	src/output/pdf.c \
	src/output/png.c
if HAVE_CGIF
libmarbles_a_SOURCES += src/output/gif.c
endif
endif

check_PROGRAMS += tests/unit/output_test
shell_tests += tests/cli/export.sh tests/cli/pictures.sh
bench_parts += tests/bench/export.sh
