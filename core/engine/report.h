/* The record of one exchange, as it goes into the result. It takes over the texts it is given. */
#ifndef HERALD_ENGINE_REPORT_H
#define HERALD_ENGINE_REPORT_H

#include "engine/roll.h"

struct report {
    json_t *summary;
    json_t *throws;
    json_t *steps;
    json_t *values;
};

struct step {
    const char *how;
    int64_t value;
    const char *from;
    int64_t per;
    bool rounds;
    enum rounding rounding;
};

struct report report_open(void);

/* {outcome, summary, throws, steps, values}, which ends the report. */
json_t *report_close(struct report *report, const char *outcome);

void report_sentence(struct report *report, json_t *sentence);

/* Starts a value at 0, and gives its name, which lasts as long as the report. */
const char *report_value(struct report *report, json_t *name);

/* Records a step that `tally` has just taken. */
void report_step(const struct tally *tally, const struct step *step, json_t *label);

void report_throw(struct report *report, const struct roll *roll, const int *faces);

#endif
