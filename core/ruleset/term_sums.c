/* The odds of a sum of dice, as arrays with a chance for each whole number in a range. */
#include "ruleset/term_odds.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    PRODUCTS_PER_STEP = 6,
    MAX_CELLS = 500 * 1000,
};

/* Smaller chances count as none: below this, arithmetic on doubles becomes very slow. */
static const double LEAST_CHANCE = 1e-150;

struct sums {
    int64_t low;
    size_t count;
    double *p;
};

static struct sums sums_new(int64_t low, int64_t high)
{
    size_t count = (size_t)(high - low + 1);
    return (struct sums){low, count, herald_allocate_zeroed(count, sizeof(double))};
}

static int64_t high_of(struct sums sums)
{
    return sums.low + (int64_t)sums.count - 1;
}

static int64_t score_of(const struct term_odds *odds, int face)
{
    return term_score(odds->term, odds->faces[face].counted).whole;
}

static void score_range(const struct term_odds *odds, int64_t *low, int64_t *high)
{
    *low = *high = score_of(odds, 0);
    for (int face = 1; face < odds->face_count; face++) {
        int64_t score = score_of(odds, face);
        *low = score < *low ? score : *low;
        *high = score > *high ? score : *high;
    }
}

bool term_has_narrow_sum(const struct term_odds *odds)
{
    if (odds->face_count == 0)
        return false;
    for (int face = 0; face < odds->face_count; face++)
        if (!number_is_whole(term_score(odds->term, odds->faces[face].counted)))
            return false;
    int64_t low;
    int64_t high;
    score_range(odds, &low, &high);
    int64_t widest = (high > 0 ? high : 0) - (low < 0 ? low : 0);
    int dice =
        term_kept(odds->term, odds->term->count) * (odds->term->form->explode ? 1 + MAX_AGAIN : 1);
    return dice > 0 && widest <= MAX_TERM_VALUES / dice;
}

static bool spend(const struct term_odds *odds, size_t products)
{
    odds->machine->fight->budget -= (int64_t)(products / PRODUCTS_PER_STEP);
    return fight_may_work(odds->machine->fight);
}

/* Adds `count` chances, each times `factor`. */
static void add_scaled(double *restrict to, const double *restrict from, size_t count,
                       double factor)
{
    for (size_t i = 0; factor > LEAST_CHANCE && i < count; i++)
        to[i] += factor * from[i];
}

static void sweep(struct sums sums)
{
    for (size_t i = 0; i < sums.count; i++)
        sums.p[i] = sums.p[i] > LEAST_CHANCE ? sums.p[i] : 0;
}

static void give(const struct term_odds *odds, struct sums sums)
{
    for (size_t i = 0; i < sums.count; i++) {
        struct value value = whole_value(sums.low + (int64_t)i);
        if (sums.p[i] > 0)
            sequences_weigh(odds->values, &value, 1, sums.p[i]);
    }
}

/* One die, and then `rest` if it explodes. Takes over `rest`. */
static struct sums run_of(const struct term_odds *odds, bool is_first, struct sums rest)
{
    int64_t low;
    int64_t high;
    score_range(odds, &low, &high);
    struct sums run = sums_new(low + (rest.low < 0 ? rest.low : 0),
                               high + (high_of(rest) > 0 ? high_of(rest) : 0));
    for (int face = 0; face < odds->face_count; face++) {
        double p = is_first ? odds->faces[face].first : odds->faces[face].added;
        double *at = run.p + (score_of(odds, face) - run.low);
        if (!odds->faces[face].explodes)
            *at += p;
        else if (spend(odds, rest.count))
            add_scaled(at + rest.low, rest.p, rest.count, p);
    }
    spend(odds, 4 * (size_t)odds->face_count * PRODUCTS_PER_STEP);
    free(rest.p);
    return run;
}

static struct sums nothing(void)
{
    struct sums zero = sums_new(0, 0);
    zero.p[0] = 1;
    return zero;
}

bool term_weigh_sum(const struct term_odds *odds)
{
    struct sums die = nothing();
    for (int added = 0; odds->term->form->explode && added < MAX_AGAIN; added++)
        die = run_of(odds, false, die);
    die = run_of(odds, true, die);

    struct sums total = nothing();
    for (int i = 0; i < odds->term->count && spend(odds, total.count * (die.count + 2)); i++) {
        struct sums next = sums_new(total.low + die.low, high_of(total) + high_of(die));
        for (size_t score = 0; score < die.count; score++)
            add_scaled(next.p + score, total.p, total.count, die.p[score]);
        sweep(next);
        free(total.p);
        total = next;
    }
    give(odds, total);
    free(total.p);
    free(die.p);
    return spend(odds, 0);
}

/* Faces are taken in the order of keeping. Row n has the sums of the first n kept dice, given that
 * all other dice show faces that are yet to come. The last row has those of all that are kept. */
struct keeping {
    const struct term_odds *odds;
    size_t kept;
    size_t width;
    double *rows;
    double *next;
    double *showing; /* the chance that so many of the other dice show this face */
};

/* `share` is the face's chance on a die that shows no earlier one; `step` is its score. */
static void keep_face(struct keeping *keeping, double share, size_t step, size_t most_step)
{
    size_t dice = (size_t)keeping->odds->term->count;
    size_t kept = keeping->kept;
    size_t width = keeping->width;
    double *showing = keeping->showing;
    memset(keeping->next, 0, kept * width * sizeof(double));
    memcpy(keeping->next + kept * width, keeping->rows + kept * width, width * sizeof(double));

    showing[0] = 1;
    for (size_t others = 1; others <= dice; others++) {
        showing[others] = 0;
        for (size_t n = others; n > 0; n--)
            showing[n] = showing[n] * (1 - share) + showing[n - 1] * share;
        showing[0] *= 1 - share;
        sweep((struct sums){0, others + 1, showing});

        size_t row = dice - others;
        for (size_t n = 0; row < kept && n <= others; n++) {
            size_t taken = row + n < kept ? n : kept - row;
            add_scaled(keeping->next + (row + taken) * width + taken * step,
                       keeping->rows + row * width, row * most_step + 1, showing[n]);
        }
    }
    sweep((struct sums){0, (kept + 1) * width, keeping->next});
    double *spare = keeping->rows;
    keeping->rows = keeping->next;
    keeping->next = spare;
}

bool term_weigh_kept_sum(const struct term_odds *odds)
{
    int64_t low;
    int64_t high;
    score_range(odds, &low, &high);
    size_t dice = (size_t)odds->term->count;
    size_t kept = (size_t)term_kept(odds->term, odds->term->count);
    size_t width = kept * (size_t)(high - low) + 1;
    size_t cells = (kept + 1) * width;
    if (cells > MAX_CELLS)
        return false;

    struct keeping keeping = {odds,
                              kept,
                              width,
                              herald_allocate_zeroed(cells, sizeof(double)),
                              herald_allocate_zeroed(cells, sizeof(double)),
                              herald_allocate_zeroed(dice + 1, sizeof(double))};
    double *to_come = herald_allocate_zeroed((size_t)odds->face_count + 1, sizeof(double));
    for (int face = odds->face_count - 1; face >= 0; face--)
        to_come[face] = to_come[face + 1] + odds->faces[face].first;
    keeping.rows[0] = 1;
    size_t products = 2 * dice * dice + 3 * cells + (kept - 1) * dice * width / 2;
    for (int face = 0; face < odds->face_count && spend(odds, products); face++)
        if (odds->faces[face].first > 0)
            keep_face(&keeping, odds->faces[face].first / to_come[face],
                      (size_t)(score_of(odds, face) - low), (size_t)(high - low));

    give(odds, (struct sums){(int64_t)kept * low, width, keeping.rows + kept * width});
    free(to_come);
    free(keeping.rows);
    free(keeping.next);
    free(keeping.showing);
    return spend(odds, 0);
}
