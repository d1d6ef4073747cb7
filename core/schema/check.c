/* Checking a value against a schema. Each function says whether its part of the value is sound. */
#include <herald/schema.h>

#include "schema/faults.h"
#include "schema/schemas.h"
#include "json/each.h"

enum {
    MAX_FAULTS = 100
};

/* A schema that was looked up under a wrong name must not let everything through. */
static const char NO_SCHEMA[] = "There is no schema to check this against.";

struct checker {
    const struct herald_schemas *schemas;
    struct faults faults;
};

/* A value, where it stands, and what it should be. */
struct subject {
    const json_t *value;
    const struct place *place;
    const struct shape *shape;
};

static bool check(struct checker *checker, const json_t *schema, const json_t *value,
                  const struct place *place);

static bool breaks(struct checker *checker, const struct subject *subject, enum keyword keyword)
{
    return herald_fault(&checker->faults, subject->place, subject->shape, keyword, subject->value);
}

/* Two integers are not compared as doubles, which would lose those past 2^53. */
static bool is_below(const json_t *left, const json_t *right)
{
    if (json_is_integer(left) && json_is_integer(right))
        return json_integer_value(left) < json_integer_value(right);
    return left && right && json_number_value(left) < json_number_value(right);
}

static bool check_number(struct checker *checker, const struct subject *subject)
{
    if (is_below(subject->value, subject->shape->of[KEY_MINIMUM]))
        return breaks(checker, subject, KEY_MINIMUM);
    if (is_below(subject->shape->of[KEY_MAXIMUM], subject->value))
        return breaks(checker, subject, KEY_MAXIMUM);
    return true;
}

static bool check_size(struct checker *checker, const struct subject *subject, size_t size,
                       enum keyword least, enum keyword most)
{
    const json_t *const *of = subject->shape->of;
    if (of[least] && size < (size_t)json_integer_value(of[least]))
        return breaks(checker, subject, least);
    if (of[most] && size > (size_t)json_integer_value(of[most]))
        return breaks(checker, subject, most);
    return true;
}

static bool check_length(struct checker *checker, const struct subject *subject)
{
    /* A character is one to four bytes, so most strings need no counting. */
    const json_t *const *of = subject->shape->of;
    size_t bytes = json_string_length(subject->value);
    bool long_enough = (bytes + 3) / 4 >= (size_t)json_integer_value(of[KEY_MIN_LENGTH]);
    bool short_enough =
        !of[KEY_MAX_LENGTH] || bytes <= (size_t)json_integer_value(of[KEY_MAX_LENGTH]);
    return (long_enough && short_enough) ||
           check_size(checker, subject, herald_code_points_in(subject->value), KEY_MIN_LENGTH,
                      KEY_MAX_LENGTH);
}

static bool check_pattern(struct checker *checker, const struct subject *subject)
{
    const struct shape *shape = subject->shape;
    if (!shape->of[KEY_PATTERN])
        return true;
    pattern_auto *fresh = shape->pattern ? NULL : herald_pattern_compile(shape->of[KEY_PATTERN]);
    return herald_pattern_matches(fresh ? fresh : shape->pattern, subject->value) ||
           breaks(checker, subject, KEY_PATTERN);
}

static bool is_among_first(const json_t *list, size_t count, const json_t *value)
{
    for (size_t i = 0; i < count; i++)
        if (json_equal(json_array_get(list, i), value))
            return true;
    return false;
}

static bool check_array(struct checker *checker, const struct subject *subject)
{
    const json_t *array = subject->value;
    size_t count = json_array_size(array);
    if (!check_size(checker, subject, count, KEY_MIN_ITEMS, KEY_MAX_ITEMS))
        return false;

    bool sound = true;
    bool unique = json_is_true(subject->shape->of[KEY_UNIQUE_ITEMS]);
    for (size_t i = 0; i < count && !faults_full(&checker->faults); i++) {
        const json_t *item = json_array_get(array, i);
        const struct place place = {subject->place, NULL, i};
        if (!check(checker, subject->shape->of[KEY_ITEMS], item, &place))
            sound = false;
        else if (unique && is_among_first(array, i, item))
            sound = herald_fault_repeated(&checker->faults, &place, item);
    }
    return sound;
}

static bool check_key(struct checker *checker, const json_t *schema, const struct place *place)
{
    json_auto_t *key = json_string_nocheck(place->key);
    return check(checker, schema, key, place);
}

static bool check_member(struct checker *checker, const struct subject *object,
                         struct member member)
{
    const json_t *const *of = object->shape->of;
    const struct place place = {object->place, member.key};
    if (of[KEY_PROPERTY_NAMES] && !check_key(checker, of[KEY_PROPERTY_NAMES], &place))
        return false;

    const json_t *schema = json_object_get(of[KEY_PROPERTIES], member.key);
    if (!schema)
        schema = of[KEY_ADDITIONAL_PROPERTIES];
    if (json_is_false(schema))
        return herald_fault_unknown(&checker->faults, &place, of[KEY_PROPERTIES]);
    return check(checker, schema, member.value, &place);
}

/* What is there comes before what is missing, as a misspelt field is the cause of both. */
static bool check_object(struct checker *checker, const struct subject *subject)
{
    const json_t *object = subject->value;
    if (!check_size(checker, subject, json_object_size(object), KEY_MIN_PROPERTIES,
                    KEY_MAX_PROPERTIES))
        return false;

    bool sound = true;
    for (struct member m = first_member(object); m.key && !faults_full(&checker->faults);
         m = next_member(object, m))
        sound &= check_member(checker, subject, m);

    const json_t *required = subject->shape->of[KEY_REQUIRED];
    for (size_t i = 0, count = json_array_size(required); i < count; i++) {
        const char *key = json_string_value(json_array_get(required, i));
        if (!json_object_get(object, key))
            sound = herald_fault_missing(&checker->faults, &(struct place){subject->place, key});
    }
    return sound;
}

static size_t count_faults(const struct herald_schemas *schemas, const json_t *schema,
                           const json_t *value, size_t limit)
{
    struct checker trial = {schemas, {.limit = limit}};
    check(&trial, schema, value, NULL);
    return trial.faults.count;
}

bool herald_schemas_admit(const struct herald_schemas *schemas, const json_t *schema,
                          const json_t *value)
{
    return count_faults(schemas, schema, value, 1) == 0;
}

static bool takes_type_of(const struct herald_schemas *schemas, const json_t *schema,
                          const json_t *value)
{
    struct shape spare;
    const struct shape *shape = herald_shape_of(schemas, schema, &spare);
    return shape_admits_type(shape, value) &&
           (!shape->referent || takes_type_of(schemas, shape->referent, value));
}

/* The alternative that was most likely meant: of the value's type, and with the fewest faults. */
static const json_t *likeliest(const struct herald_schemas *schemas, const json_t *choices,
                               const json_t *value)
{
    const json_t *best = json_array_get(choices, 0);
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < json_array_size(choices); i++) {
        const json_t *choice = json_array_get(choices, i);
        if (!takes_type_of(schemas, choice, value))
            continue;
        size_t count = count_faults(schemas, choice, value, MAX_FAULTS);
        if (count < fewest) {
            best = choice;
            fewest = count;
        }
    }
    return best;
}

static bool check_any_of(struct checker *checker, const struct subject *subject)
{
    const json_t *choices = subject->shape->of[KEY_ANY_OF];
    for (size_t i = 0; i < json_array_size(choices); i++)
        if (herald_schemas_admit(checker->schemas, json_array_get(choices, i), subject->value))
            return true;
    if (subject->shape->of[KEY_EXPECTED])
        return breaks(checker, subject, KEY_EXPECTED);
    return check(checker, likeliest(checker->schemas, choices, subject->value), subject->value,
                 subject->place);
}

static bool check_contents(struct checker *checker, const struct subject *subject)
{
    switch (json_typeof(subject->value)) {
    case JSON_OBJECT:
        return check_object(checker, subject);
    case JSON_ARRAY:
        return check_array(checker, subject);
    case JSON_STRING:
        return check_length(checker, subject) && check_pattern(checker, subject);
    case JSON_INTEGER:
    case JSON_REAL:
        return check_number(checker, subject);
    default:
        return true;
    }
}

static bool check(struct checker *checker, const json_t *schema, const json_t *value,
                  const struct place *place)
{
    if (!json_is_object(schema))
        return true;
    struct shape spare;
    const struct shape *shape = herald_shape_of(checker->schemas, schema, &spare);
    const struct subject subject = {value ? value : json_null(), place, shape};
    const json_t *const *of = shape->of;

    if (!shape_admits_type(shape, subject.value))
        return breaks(checker, &subject, KEY_TYPE);
    if (of[KEY_CONST] && !json_equal(of[KEY_CONST], subject.value))
        return breaks(checker, &subject, KEY_CONST);
    if (of[KEY_ENUM] && !is_among_first(of[KEY_ENUM], json_array_size(of[KEY_ENUM]), subject.value))
        return breaks(checker, &subject, KEY_ENUM);
    return check(checker, shape->referent, value, place) && check_contents(checker, &subject) &&
           (!of[KEY_ANY_OF] || check_any_of(checker, &subject));
}

static bool require_faultless(const struct herald_schemas *schemas, const json_t *schema,
                              const json_t *value, struct herald_error *error)
{
    if (!schema)
        return herald_fail(error, HERALD_INTERNAL, "", "%s", NO_SCHEMA);
    struct checker checker = {schemas, {.limit = 1, .error = error}};
    return check(&checker, schema, value, NULL);
}

static json_t *list_faults(const struct herald_schemas *schemas, const json_t *schema,
                           const json_t *value)
{
    if (!schema)
        return json_pack("[{ss ss}]", "pointer", "", "detail", NO_SCHEMA);
    struct checker checker = {schemas, {.limit = MAX_FAULTS, .list = json_array()}};
    check(&checker, schema, value, NULL);
    return checker.faults.list;
}

bool herald_schemas_check(const struct herald_schemas *schemas, const char *name,
                          const json_t *value, struct herald_error *error)
{
    return require_faultless(schemas, json_object_get(schemas->definitions, name), value, error);
}

json_t *herald_schemas_faults(const struct herald_schemas *schemas, const char *name,
                              const json_t *value)
{
    return list_faults(schemas, json_object_get(schemas->definitions, name), value);
}

bool herald_schema_check(const json_t *schema, const json_t *definitions, const json_t *value,
                         struct herald_error *error)
{
    return require_faultless(&(struct herald_schemas){definitions}, schema, value, error);
}

json_t *herald_schema_faults(const json_t *schema, const json_t *definitions, const json_t *value)
{
    return list_faults(&(struct herald_schemas){definitions}, schema, value);
}
