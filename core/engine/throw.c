/* A throw, made either with faces or as a fork of the walk. */
#include "engine/throw.h"

#include "dice/source.h"
#include "dice/walk.h"
#include "engine/narration.h"

enum {
    MAX_SETTLED_AMOUNTS = 1024,
    THROW_COST = 2,
    SCANS_PER_STEP = 4
};

static struct handful handful_of(const struct throw *thrown)
{
    return (struct handful){thrown->count, thrown->sides, thrown->scores, thrown->keep};
}

static int64_t signed_value(const struct throw *thrown, int64_t value)
{
    return thrown->subtracts ? -value : value;
}

static int64_t throw_faces(struct fight *fight, const struct throw *thrown)
{
    struct handful handful = handful_of(thrown);
    int faces[MAX_DICE];
    int64_t value = 0;
    for (int i = 0; i < handful.count; i++) {
        faces[i] = fight->dice->face(fight->dice, handful.sides);
        int score = handful_score(&handful, faces[i]);
        value = i == 0 ? score : handful_join(&handful, value, score);
    }
    fight->budget -= THROW_COST + handful.count;
    if (fight->narration)
        narrate_throw(fight->narration, thrown, faces);
    return value;
}

/* Merges the values that bring the tally into the same band; the first stands for them all. */
static struct spread by_band(const struct tally *tally, const struct throw *thrown,
                             struct spread values, const struct bands *bands)
{
    struct chance *merged = walk_hold(tally->fight->walk, (size_t)bands->count);
    size_t count = 0;
    for (size_t i = 0; merged && i < values.count;) {
        struct chance run = {values.chances[i].value, 0};
        int band = band_of(bands, tally->amount + signed_value(thrown, run.value));
        int64_t below = band > 0 ? bands->tops[band - 1] : INT64_MIN;
        int64_t top = band < bands->count - 1 ? bands->tops[band] : INT64_MAX;
        for (; i < values.count; i++) {
            int64_t amount = tally->amount + signed_value(thrown, values.chances[i].value);
            if (amount <= below || amount > top)
                break;
            run.p += values.chances[i].p;
        }
        merged[count++] = run;
    }
    tally->fight->budget -= (int64_t)values.count;
    return (struct spread){merged, count};
}

static int64_t fork_on_value(const struct tally *tally, const struct throw *thrown,
                             const struct bands *bands)
{
    struct walk *walk = tally->fight->walk;
    int64_t value;
    if (walk_retrace(walk, &value))
        return value;

    struct handful handful = handful_of(thrown);
    struct spread values = walk_spread(walk, &handful);
    int64_t all_ones =
        (int64_t)handful_score(&handful, 1) * (handful.keep == KEEP_SUM ? handful.count : 1);
    return walk_fork(walk, bands ? by_band(tally, thrown, values, bands) : values, all_ones);
}

static int64_t explain(struct tally *tally, const struct throw *thrown, int64_t value)
{
    static const char *const KEPT[] = {
        [KEEP_SUM] = "", [KEEP_BEST] = "best of ", [KEEP_WORST] = "worst of "};
    return tally_add(tally, value, "%s%s%s (%s%dd%d)", thrown->by ? thrown->by->name : "",
                     thrown->by ? ": " : "", thrown->label, KEPT[thrown->keep], thrown->count,
                     thrown->sides);
}

static int64_t add_throw(struct tally *tally, const struct throw *thrown, const struct bands *bands)
{
    struct fight *fight = tally->fight;
    fight->overdrawn |= thrown->count > MAX_DICE;
    if (thrown->count <= 0 || thrown->count > MAX_DICE)
        return tally->amount;
    int64_t value = fight->walk ? fork_on_value(tally, thrown, bands) : throw_faces(fight, thrown);
    return explain(tally, thrown, signed_value(thrown, value));
}

int64_t tally_throw(struct tally *tally, struct throw thrown)
{
    return add_throw(tally, &thrown, NULL);
}

int tally_throw_band(struct tally *tally, struct throw thrown, const struct bands *bands)
{
    return band_of(bands, add_throw(tally, &thrown, bands));
}

bool tally_throw_above(struct tally *tally, struct throw thrown, int64_t threshold)
{
    struct bands bands; /* not cleared: odds come here for every path */
    bands.count = 2;
    bands.tops[0] = threshold;
    return add_throw(tally, &thrown, &bands) > threshold;
}

/* The amounts that `part` can leave in the tally; empty if they are too many. */
static struct spread amounts_of(const struct tally *tally,
                                void (*part)(struct tally *, const void *), const void *context)
{
    struct walk *walk = tally->fight->walk;
    struct chance *amounts = walk_hold(walk, MAX_SETTLED_AMOUNTS);
    if (!amounts)
        return (struct spread){0};

    size_t count = 0;
    struct walk_mark start = walk_begin(walk);
    do {
        struct tally trial = *tally;
        part(&trial, context);
        size_t i = 0;
        while (i < count && amounts[i].value != trial.amount)
            i++;
        if (i == count)
            amounts[count++] = (struct chance){trial.amount, 0};
        amounts[i].p += walk_chance(walk);
        tally->fight->budget -= THROW_COST + (int64_t)i / SCANS_PER_STEP;
        if (count == MAX_SETTLED_AMOUNTS || !fight_may_work(tally->fight))
            tally->fight->budget = -1;
    } while (walk_again(walk, start));
    return (struct spread){amounts, count};
}

int64_t tally_settle(struct tally *tally, void (*part)(struct tally *tally, const void *context),
                     const void *context)
{
    struct walk *walk = tally->fight->walk;
    if (!walk) {
        part(tally, context);
    } else if (!walk_retrace(walk, &tally->amount)) {
        struct spread amounts = amounts_of(tally, part, context);
        if (amounts.count) {
            tally->amount = walk_fork(walk, amounts, amounts.chances->value);
        } else {
            tally->fight->budget = -1;
            part(tally, context);
        }
    }
    return tally->amount;
}
