/* What the steps of reading orders share. Each step fails with the reader's `fault`. */
#ifndef SERVER_ORDERS_READER_H
#define SERVER_ORDERS_READER_H

#include "ledger/act.h"

#include <string.h>

/* About a quarter of a second. */
enum {
    READING_WORK = 3 * 1000 * 1000
};

/* A stretch of a line. */
struct span {
    const char *start;
    const char *end;
};

struct order_reader {
    struct act *act;    /* with the battle in hand */
    const char *nation; /* whose orders they are; "" if that was not said */
    json_t *actions;    /* as the rules describe them */
    struct herald_error fault;
    int64_t work_left; /* about a byte of folding each, so that no post takes long */
    int sets;          /* that may be filed at once with this one, which it counts */

    /* unit_names.c */
    json_t *unit_index;
    json_t *nation_index;
    json_t *names_in_battle; /* to suggest */
    size_t most_pauses;      /* in any one name */

    json_t *keys; /* spelling.c: of the words that were compared, by word */
};

#define misread(reader, ...) herald_fail(&(reader)->fault, HERALD_INVALID, "", __VA_ARGS__)

/* For "%.*s". */
#define SPAN(span) (int)span_size(span), (span).start

/* spelling.c */

/* False once the reader's work has run out. */
bool reader_spend(struct order_reader *reader, size_t work);

/* Spends the work of weighing so many near words, unless the reading itself may need it. */
bool reader_may_suggest(struct order_reader *reader, size_t word_count);

size_t span_size(struct span span);
struct span span_of(const char *text);
struct span span_trimmed(struct span span);

/* Without the quotation marks or round brackets that enclose it, if any do. */
struct span span_unwrapped(struct span span);

/* To be freed. */
char *span_copy(struct span span);

/* Moves `head`, which begins as {text.start, text.start}, to take in one more word of `text`, and
 * sets `rest` to what follows. False when there is none. */
bool span_take_word(struct span text, struct span *head, struct span *rest);

/* Whether they differ only in case, looks and joiners: "Dug in" spells "dug-in". */
bool span_spells(struct order_reader *reader, struct span span, const char *word);

/* All of it as a whole number, with or without a sign. */
bool span_number(struct span span, json_int_t *number);

/* unit_names.c */

void unit_names_gather(struct order_reader *reader);

/* The ids of all that `name`, or "Name (Nation)", may mean; NULL if none. */
json_t *units_named(struct order_reader *reader, struct span name);

/* Always false. */
bool refuse_unknown_unit(struct order_reader *reader, struct span name, const char *advice);

/* The size of what may end a name at `text`, such as a comma or an arrow; or 0. */
size_t pause_size(const char *text);

/* parties.c: sets the order's `attackers` and `defenders`, and gives what follows its colon. */
bool read_parties(struct order_reader *reader, const char *line, json_t *order, struct span *parts);

/* parts.c */

enum {
    MOST_PARTS = 40
};

struct parts {
    const json_t *action; /* NULL if none is named */
    json_int_t repeat;    /* 0 if it is not said */
    bool repeats_all;
    struct span others[MOST_PARTS]; /* whose meaning depends on the action */
    size_t other_count;
};

/* The action whose id or title this is, or NULL. */
const json_t *action_named(struct order_reader *reader, struct span name);

bool read_parts(struct order_reader *reader, struct span text, struct parts *parts);

/* Adds the `situation` that the other parts give to a filing of that action. A part that means
 * nothing to it is HERALD_NOT_FOUND. */
bool read_situation(struct order_reader *reader, const struct parts *parts, const json_t *action,
                    json_t *filing);

/* situation_words.c */

/* Each situation that `part` alone may stand for in this filing, as an array. */
json_t *situations_meant(struct order_reader *reader, const json_t *schema, const json_t *filing,
                         struct span part);

/* The words and names that such a situation has, as an array. */
json_t *situation_vocabulary(const json_t *schema);

#endif
