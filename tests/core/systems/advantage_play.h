/* What the tests of Advantage share: requests between plain units, changed by merge patches. */
#ifndef HERALD_TESTS_ADVANTAGE_PLAY_H
#define HERALD_TESTS_ADVANTAGE_PLAY_H

#include "play.h"

#define SYSTEM "advantage"
#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Each text is the members of an object, or NULL. Both units, `a` and `d`, start as 1,000 men who
 * are medium at everything. */
struct bout {
    const char *action; /* a clash, if left out; `rest` and `rally` have no defender */
    const char *a;
    const char *d;
    const char *situation;
    const char *rules;
    const char *dice; /* the faces, with commas */
    int repeat;
};

json_t *bout_result(struct bout bout);
json_t *bout_odds(struct bout bout);
struct herald_error bout_refusal(struct bout bout);

/* One of the first exchange's values, under seeded dice: for those that no die decides. */
json_int_t bout_value(struct bout bout, const char *name);

/* For a bout's texts. It lasts until the eighth call after. */
FORMAT_AT(1) const char *bout_text(const char *format, ...);

#define PLAY(...) bout_result((struct bout){__VA_ARGS__})
#define ODDS(...) bout_odds((struct bout){__VA_ARGS__})
#define REFUSAL(...) bout_refusal((struct bout){__VA_ARGS__})
#define VALUE(name, ...) bout_value((struct bout){__VA_ARGS__}, name)

#endif
