/* The faults that a check finds: counting them, and putting each into words. */
#ifndef HERALD_SCHEMA_FAULTS_H
#define HERALD_SCHEMA_FAULTS_H

#include "schema/keywords.h"
#include "json/place.h"

#include <herald/error.h>

/* With neither `error` nor `list`, faults are only counted. */
struct faults {
    size_t count;
    size_t limit;
    struct herald_error *error; /* takes the latest */
    json_t *list;               /* takes each, as {pointer, detail} */
};

static inline bool faults_full(const struct faults *faults)
{
    return faults->count >= faults->limit;
}

/* Each of these records one fault and returns false. */

/* The value at `place` breaks the shape's `keyword`. */
bool herald_fault(struct faults *faults, const struct place *place, const struct shape *shape,
                  enum keyword keyword, const json_t *value);

bool herald_fault_missing(struct faults *faults, const struct place *place);
bool herald_fault_unknown(struct faults *faults, const struct place *place,
                          const json_t *properties);
bool herald_fault_repeated(struct faults *faults, const struct place *place, const json_t *item);

#endif
