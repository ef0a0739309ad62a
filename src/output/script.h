/* Which steps of a reel are shown, and with which of its lesson's captions. */
#ifndef OUTPUT_SCRIPT_H
#define OUTPUT_SCRIPT_H

#include "player/reel.h"

enum { SCRIPT_MAX_STEPS = 5000 };

/* A step with several captions has a stop for each. */
struct stop {
    uint64_t step;
    enum picture picture;
    const char *speech; /* the lesson's, or NULL */
};

/* Both ends are included, and are in the reel. */
struct span {
    uint64_t first, last;
};

/* Start with the first three members. Its owner calls script_free. */
struct script {
    const struct reel *reel; /* borrowed */
    enum picture picture;
    bool lesson_views; /* the reel's lesson, if it has one, chooses the picture instead */
    struct stop *stops;
    size_t count, capacity;
    size_t steps; /* that count towards the limit */
};

/* These add stops, and fail past the limit. */
bool script_add_steps(struct script *script, struct span span, struct error *error);
/* Adds only the captions, or every step where there are none. */
bool script_add_captions(struct script *script, struct span span, struct error *error);
/* `list` is "0,7,40..44", or "landmarks". */
bool script_add_list(struct script *script, const char *list, struct error *error);

/* The view with no caption, once `done` steps are done. */
enum picture script_picture_at(const struct script *script, uint64_t done);
void script_free(struct script *script);

#endif
