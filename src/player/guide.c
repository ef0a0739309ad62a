#include "player/guide.h"

void guide_turn(struct guide *guide, struct playback *playback, enum direction direction)
{
    const struct lesson *const lesson = playback->reel->lesson;
    /* Every press counts: one that comes on the way to a caption is taken from there. */
    if (playback->motion == MOTION_PLAYING && direction == FORWARDS) {
        playback_jump(playback, playback->stop);
        guide->cue = lesson_caption_at(lesson, playback->done);
    }
    const struct cue *const cue = lesson_next(lesson, guide->cue, playback->done, direction);
    const uint64_t end = direction == FORWARDS ? playback->reel->length : 0;
    const uint64_t step = cue ? cue->step : end;
    if (direction == FORWARDS && step > playback->done) {
        playback_run(playback, FORWARDS);
        playback->stop = step;
    } else {
        playback_jump(playback, step);
        guide->cue = cue ? cue : guide->cue;
    }
}

void guide_follow(struct guide *guide, const struct playback *playback, enum picture *picture)
{
    const struct lesson *const lesson = playback->reel->lesson;
    if (!lesson)
        return;
    if (playback->motion != MOTION_PAUSED)
        guide->cue = NULL;
    else if (!guide->cue || guide->cue->step != playback->done)
        guide->cue = lesson_caption_at(lesson, playback->done);

    const enum picture wanted =
        guide->cue ? guide->cue->picture : lesson_picture_at(lesson, playback->done);
    if (wanted != guide->picture)
        *picture = guide->picture = wanted;
}
