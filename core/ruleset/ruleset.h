/* A ruleset in memory. It is read (parser.h), checked (checker.h) and compiled (program.h), and
 * from then on never changes; a machine (machine.h) runs it. A plain roll is one with nothing but
 * a formula. */
#ifndef HERALD_RULESET_RULESET_H
#define HERALD_RULESET_RULESET_H

#include "engine/system.h"
#include "ruleset/source.h"
#include "ruleset/syntax.h"
#include "ruleset/texts.h"

#include <herald/ruleset.h>

enum {
    MAX_STATS = 200,
    MAX_ARGUMENTS = 32,
    BLOCK_COUNT = HERALD_ON_RESEARCH + 1,
};

extern const char *const BLOCK_NAMES[BLOCK_COUNT];

/* Every ruleset's first texts. */
enum {
    TEXT_RESOLVED,
    TEXT_FAULT,
    TEXT_ROLLED,
};

enum stat_kind {
    STAT_BROKEN,
    STAT_NUMBER,
    STAT_FLAG,
    STAT_CHOICE,

    /* What is had without being declared. */
    STAT_NAME,
    STAT_SCIENCE,
    STAT_NATION,
};

/* A stat or an ask. Its value is an int at `offset` in a record, as engine/fields.h describes. */
struct stat {
    const char *name;
    enum stat_kind kind;
    int index;
    size_t offset;
    int least;
    int most;
    const struct choices *choices;
    bool changing;
};

struct declaration {
    const char *name;
    const char *at;
    const char *table; /* for `row of`, whose schema waits for every table to be read */
    const char *table_at;
    const char *default_at;
    json_t *schema; /* borrowed from its sheet */
};

/* The stats of units or of nations, or an action's asks. Declarations give a schema, and the schema
 * gives the stats, just as that of a built-in system does. */
struct sheet {
    struct declaration *declarations;
    int declaration_count;
    json_t *schema;
    struct record record;
    struct stat *stats;
    int count;
    json_t *places; /* of the stats, by name */
};

struct cell {
    const char *written;
    int text;
    struct number number;
    struct node *roll; /* NULL for a constant */
    int entry;         /* where the roll's code begins */
};

struct column {
    const struct cell *first_text; /* NULL for a column of numbers */
    bool throws;
    bool all_flags;
    bool all_percent;
};

/* A table's keys, or its headings after the first: texts to match, or bands of numbers. */
struct axis {
    int count;
    const struct choices *choices; /* NULL for bands */
    struct number *starts;
    const char *first_text; /* the key that makes them texts */
};

struct table {
    const char *name;
    const char *at;
    bool broken;
    int width;
    int height;
    struct cell *headings;
    struct cell *cells; /* row by row */
    struct column *columns;
    struct axis rows;
    struct axis across;
};

enum routine_kind {
    ROUTINE_DEFINE,
    ROUTINE_ACTION,
    ROUTINE_BLOCK,
    ROUTINE_STRENGTH,
    ROUTINE_ROLL,
};

/* Where a named value has its first value from. */
enum given {
    GIVEN_NOTHING,
    GIVEN_ASK,
    GIVEN_ATTACKERS, /* also the `units` of a block */
    GIVEN_DEFENDERS,
    GIVEN_ATTACKER, /* also the `unit` of a block */
    GIVEN_DEFENDER,
    GIVEN_EXCHANGE,
    GIVEN_MODIFIERS,
    GIVEN_NATION,
    GIVEN_TURN,
    GIVEN_TECHNOLOGY,
};

struct named_value {
    const char *name;
    enum given given;
    const struct stat *ask;
    bool is_read;
};

struct stat_set {
    uint64_t bits[(MAX_STATS + 63) / 64];
};

static inline void stat_set_add(struct stat_set *set, const struct stat *stat)
{
    set->bits[stat->index / 64] |= UINT64_C(1) << stat->index % 64;
}

static inline bool stat_set_has(const struct stat_set *set, const struct stat *stat)
{
    return set->bits[stat->index / 64] >> stat->index % 64 & 1;
}

/* A section that can be run. */
struct routine {
    enum routine_kind kind;
    const char *name;
    const char *title;
    const char *at;
    int index; /* among the ruleset's */
    bool broken;
    struct node *body; /* statements; or the formula of a define, of strength or of a roll */
    int nesting;       /* its deepest, with the defines that it uses */

    bool has_brackets;       /* a define's */
    struct node *parameters; /* likewise */
    enum herald_block block;
    struct unit_range attackers;
    struct unit_range defenders;
    bool one_way;
    struct sheet asks;

    /* What the checker found. */
    struct named_value *values;
    int value_count;
    bool throws;
    bool sees_nations;
    bool always_has_outcome;
    struct stat_set sets_of_units;
    struct stat_set sets_of_nations;
    const char **outcomes; /* ends with NULL */

    /* What the compiler made. */
    int entry;
    int after_requires;
    int stack_size;
};

struct ruleset {
    struct arena arena;
    const char *as_written;
    struct source source;
    struct texts texts;
    const char *title;
    const char *base; /* the id of a built-in system, or NULL */
    const char *base_at;
    bool base_unknown;                  /* then so are the stats of units */
    const struct herald_system *system; /* the built-in one, or `own_system` */
    struct herald_system own_system;
    struct sheet unit;
    struct sheet nation;
    struct table **tables;
    int table_count;
    json_t *table_places;
    struct routine **routines; /* in the order of the text */
    int routine_count;
    json_t *define_places;
    struct routine *strength; /* these may be NULL */
    struct routine *blocks[BLOCK_COUNT];
    struct instruction *code;
};

/* Never NULL: the faults of the text are in `source`. */
struct ruleset *ruleset_read(const char *text, size_t size);

/* Reads, checks and compiles a plain roll, which is then the only routine. */
struct ruleset *ruleset_of_roll(const char *formula);

static inline bool ruleset_is_sound(const struct ruleset *ruleset)
{
    return json_array_size(ruleset->source.faults) == 0;
}

/* Each gives NULL for an unknown name. */
const struct table *ruleset_table(const struct ruleset *ruleset, const char *name);
const struct stat *sheet_stat(const struct sheet *sheet, const char *name);

/* Finishes the schema of each sheet, and reads its stats from it. Units have those of `base`, with
 * that schema, unless it is NULL. */
void ruleset_fill_sheets(struct ruleset *ruleset, const struct record *base, const json_t *schema);

/* The names of those stats of the sheet that are in the set. */
json_t *sheet_names(const struct sheet *sheet, const struct stat_set *set);

bool routine_reads(const struct routine *routine, enum given given);

#endif
