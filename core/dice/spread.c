/* The spread of a handful is that of one die fewer, joined with one more. */
#include "dice/spread.h"

#include <herald/memory.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_KINDS = 16,
    ROOM = 768 * 1024
};

/* The handfuls that differ only in their number of dice. */
struct kind {
    struct handful largest;
    struct spread by_count[MAX_DICE + 1];
};

struct spreads {
    size_t kind_count;
    size_t used;
    struct kind kinds[MAX_KINDS];
    struct chance room[ROOM];
};

struct spreads *spreads_new(void)
{
    struct spreads *spreads =
        herald_allocate(sizeof *spreads); /* not cleared: little of it is touched */
    spreads->kind_count = 0;
    spreads->used = 0;
    return spreads;
}

void spreads_free(struct spreads *spreads)
{
    free(spreads);
}

/* Clears a place for each value from `low` to `high`, at the end of the room in use. */
static struct chance *open_range(struct spreads *spreads, int64_t low, int64_t high)
{
    if (high - low >= (int64_t)(ROOM - spreads->used))
        return NULL;
    struct chance *range = spreads->room + spreads->used;
    for (int64_t value = low; value <= high; value++)
        range[value - low] = (struct chance){value, 0};
    return range;
}

/* Keeps those values of the open range that can come up. */
static struct spread close_range(struct spreads *spreads, int64_t low, int64_t high)
{
    struct chance *range = spreads->room + spreads->used;
    size_t count = 0;
    for (int64_t i = 0; i <= high - low; i++)
        if (range[i].p > 0)
            range[count++] = range[i];
    spreads->used += count;
    return (struct spread){range, count};
}

static struct spread one_die(struct spreads *spreads, const struct handful *handful)
{
    int low = handful_score(handful, 1);
    int high = low;
    for (int face = 2; face <= handful->sides; face++) {
        int score = handful_score(handful, face);
        low = score < low ? score : low;
        high = score > high ? score : high;
    }
    struct chance *range = open_range(spreads, low, high);
    if (!range)
        return (struct spread){0};
    for (int face = 1; face <= handful->sides; face++)
        range[handful_score(handful, face) - low].p += 1.0 / handful->sides;
    return close_range(spreads, low, high);
}

static struct spread one_more(struct spreads *spreads, const struct kind *kind, int64_t *budget)
{
    const struct handful *handful = &kind->largest;
    struct spread rest = kind->by_count[handful->count];
    struct spread die = kind->by_count[1];
    int64_t low = handful_join(handful, rest.chances[0].value, die.chances[0].value);
    int64_t high =
        handful_join(handful, rest.chances[rest.count - 1].value, die.chances[die.count - 1].value);

    *budget -= (int64_t)(rest.count * die.count) + high - low;
    struct chance *range = *budget < 0 ? NULL : open_range(spreads, low, high);
    if (!range)
        return (struct spread){0};
    for (const struct chance *a = rest.chances; a < rest.chances + rest.count; a++)
        for (const struct chance *b = die.chances; b < die.chances + die.count; b++)
            range[handful_join(handful, a->value, b->value) - low].p += a->p * b->p;
    return close_range(spreads, low, high);
}

static struct kind *kind_of(struct spreads *spreads, const struct handful *handful)
{
    struct kind *kind = spreads->kinds;
    for (; kind < spreads->kinds + spreads->kind_count; kind++)
        if (kind->largest.sides == handful->sides && kind->largest.scores == handful->scores &&
            kind->largest.keep == handful->keep)
            return kind;
    if (spreads->kind_count == MAX_KINDS)
        return NULL;

    spreads->kind_count++;
    kind->largest = *handful;
    kind->largest.count = 0;
    return kind;
}

struct spread spread_of(struct spreads *spreads, const struct handful *handful, int64_t *budget)
{
    struct kind *kind = kind_of(spreads, handful);
    if (!kind)
        return (struct spread){0};
    while (kind->largest.count < handful->count) {
        struct spread next =
            kind->largest.count ? one_more(spreads, kind, budget) : one_die(spreads, handful);
        if (!next.count)
            return next;
        kind->by_count[++kind->largest.count] = next;
    }
    return kind->by_count[handful->count];
}
