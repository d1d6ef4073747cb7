/* The parameters of a statement, bound by their C type: text, JSON (as text) or an integer. */
#ifndef SERVER_STORE_VALUE_H
#define SERVER_STORE_VALUE_H

#include <jansson.h>
#include <stdint.h>

struct store_value {
    const char *name; /* of its parameter, with the colon; NULL ends a list */
    enum {
        STORE_INTEGER,
        STORE_TEXT,
        STORE_JSON,
    } kind;
    union {
        int64_t integer;
        const char *text;   /* NULL binds NULL */
        const json_t *json; /* NULL binds NULL */
    };
};

/* The value of the statement's parameter :name. */
#define BIND(name, x)                                                                              \
    _Generic((x), char *: store_text_value, const char *: store_text_value,                        \
             json_t *: store_json_value, const json_t *: store_json_value,                         \
             default: store_integer_value)(":" #name, x)

struct store_value store_integer_value(const char *name, int64_t integer);
struct store_value store_text_value(const char *name, const char *text);
struct store_value store_json_value(const char *name, const json_t *json);

/* Makes two arguments of a statement and its values: the SQL, and their list. */
#define STORE_STATEMENT(...) STORE_SPLIT(__VA_ARGS__, {NULL})
#define STORE_SPLIT(sql, ...) sql, ((const struct store_value[]){__VA_ARGS__})

#endif
