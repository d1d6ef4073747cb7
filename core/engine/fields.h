/* Reading checked JSON into structs of ints, by a list of fields. What a field holds follows from
 * its schema:
 *
 *     an integer; a boolean          itself; 0 or 1
 *     a word                         its index in the `enum`
 *     a list of words                a bit for each, by index (at most MAX_FLAGS)
 *     a unit id ("x-unit-ids")       that unit's index in fight->units
 *     left out, with no default      ABSENT, as are the members of such an object; a list is 0
 *
 * In a unit's orders, a list of unit ids is whether it names the unit, and a path through an object
 * keyed by unit ids takes that unit's member: "units.line" reads units[id].line. */
#ifndef HERALD_ENGINE_FIELDS_H
#define HERALD_ENGINE_FIELDS_H

#include <jansson.h>
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

enum {
    ABSENT = INT_MIN,
    MAX_FLAGS = 31
};

struct field {
    const char *path; /* keys, joined by dots; NULL ends a list */
    size_t offset;
};

/* A member that is named as in the JSON: FIELD(struct unit_stats, commander.war). */
#define FIELD(type, member) FIELD_AT(#member, type, member)
#define FIELD_AT(path, type, member)                                                               \
    {                                                                                              \
        path, _Generic(((type *)0)->member, int : offsetof(type, member))                          \
    }

/* A struct, and those of its members that are read from JSON. The rest start as zero. */
struct record {
    size_t size;
    const struct field *fields;
};

static inline int *field_in(const struct field *field, void *record)
{
    return (int *)((char *)record + field->offset);
}

/* Reads the integers and booleans of a table or one of its rows. */
void table_read(const struct field *fields, const json_t *table, void *record);

/* Reads an array of integers, whose length the schema has bounded. Gives that length. */
int table_read_numbers(const json_t *array, int *numbers);

/* Where `word` stands among the strings of an array or the keys of an object, or ABSENT. */
int word_index(const json_t *words, const char *word);

/* The same, in a list that ends with NULL. */
int word_index_in(const char *const *words, const char *word);

/* The engine's own use of fields. `fight` and `unit` may be NULL where there are no unit ids. */
struct fight;
struct fighter;
void fields_read(const struct field *fields, const json_t *schema, const json_t *value,
                 const struct fight *fight, const struct fighter *unit, void *record);
json_t *fields_write(const struct field *fields, const json_t *schema, const void *record);
const json_t *field_schema(const struct field *field, const json_t *schema);
json_t *field_value(const struct field *field, const json_t *schema, int number);
bool field_is_changing(const struct field *field, const json_t *schema);

#endif
