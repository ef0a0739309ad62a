/* The kinds of file that a film can be written as. */
#ifndef OUTPUT_MEDIUM_H
#define OUTPUT_MEDIUM_H

#include "output/film.h"

enum form { FORM_STILL, FORM_STORYBOARD, FORM_ANIMATION };

/* Writes the frames to the film's `out`, whose faults are the caller's to look for. A still is the
   first frame. */
typedef bool medium_writer(struct film *film, struct error *error);

struct medium {
    const char *ending;
    enum form form;
    enum palette palette;
    medium_writer *write;
    const char *needs; /* the libraries without which `write` is NULL */
};

/* By the ending of a file's name. Returns NULL if there is none that this build can write. */
const struct medium *medium_find(const char *path, struct error *error);

medium_writer cast_write, gif_write, pdf_write, png_write, storyboard_write, svg_write;

#endif
