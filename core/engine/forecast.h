/* What odds gather: the weight of each first outcome and headline, and of each last value of a
 * changing stat. */
#ifndef HERALD_ENGINE_FORECAST_H
#define HERALD_ENGINE_FORECAST_H

#include "engine/request.h"
#include "engine/states.h"

/* One changing stat of one unit or nation. A fight's state is the value of each of its slots. */
struct slot {
    const char *owner; /* its id */
    bool of_nation;
    const struct field *field;
    int *value;
};

struct forecast {
    struct request *request;
    size_t width;
    struct slot *slots;
    int *start;              /* the state before the first exchange */
    int *scratch;            /* room for one more state */
    double *unchanged;       /* the weight of each slot ending as it began, kept out of `ends` */
    struct states outcomes;  /* rows of {0, outcome} */
    struct states headlines; /* rows of a value's high part and its low */
    struct states ends;      /* rows of {slot, value} */
};

struct forecast forecast_open(struct request *request);
void forecast_close(struct forecast *forecast);

/* Forgets what was gathered. */
void forecast_clear(struct forecast *forecast);

/* Copies the fight's state out, into the scratch room; and puts a state into the fight. */
const int *forecast_save(struct forecast *forecast);
void forecast_restore(struct forecast *forecast, const int *state);

/* Counts the first exchange, which has just run. */
void forecast_add_outcome(struct forecast *forecast, int outcome, double weight);

/* Counts the state that the fight is in as one that it ends in. */
void forecast_add_end(struct forecast *forecast, double weight);

/* Whether the answer has grown as long as one may be. */
bool forecast_is_full(const struct forecast *forecast);

/* Sets `outcomes`, `values`, `after` and `nations_after` in `odds`, each weight as a share of
 * `total`. Call once. */
void forecast_write(struct forecast *forecast, double total, json_t *odds);

#endif
