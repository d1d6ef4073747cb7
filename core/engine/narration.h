/* The record of one exchange, as it goes into the result. It takes over the texts it is given. */
#ifndef HERALD_ENGINE_NARRATION_H
#define HERALD_ENGINE_NARRATION_H

#include "engine/throw.h"

#include <herald/buffer.h>

struct narration {
    struct herald_buffer summary;
    json_t *throws;
    json_t *steps;
    json_t *values;
    json_t *explanation; /* lines of prose; NULL for a built-in action */
};

struct step {
    const char *how;
    int64_t value;
    const char *from;
    int64_t per;
    bool rounds;
    enum rounding rounding;
};

struct narration narration_open(void);

/* {outcome, summary, throws, steps, values, explanation?}, which ends the narration. */
json_t *narration_close(struct narration *narration, const char *outcome);

void narrate_sentence(struct narration *narration, json_t *sentence);

/* Starts a value at 0, and gives its name, which lasts as long as the narration. */
const char *narrate_value(struct narration *narration, json_t *name);

/* Records a step that `tally` has just taken. */
void narrate_step(const struct tally *tally, const struct step *step, json_t *label);

void narrate_throw(struct narration *narration, const struct throw *thrown, const int *faces);

#endif
