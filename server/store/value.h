/* The parameters of a statement, bound by their C type: text, JSON (as text) or an integer. */
#ifndef SERVER_STORE_VALUE_H
#define SERVER_STORE_VALUE_H

#include <jansson.h>
#include <stdint.h>

struct store_value {
    enum {
        STORE_END,
        STORE_INTEGER,
        STORE_TEXT,
        STORE_JSON,
    } kind;
    union {
        int64_t integer;
        const char *text;   /* NULL binds NULL */
        const json_t *json; /* NULL binds NULL */
    };
    const char *name; /* of its parameter, with the colon */
};

/* The value of the statement's parameter :name. */
#define BIND(name, x) store_named_value(":" #name, STORE_VALUE(x))

struct store_value store_named_value(const char *name, struct store_value value);
struct store_value store_same_value(struct store_value value);

struct store_value store_integer_value(int64_t integer);
struct store_value store_text_value(const char *text);
struct store_value store_json_value(const json_t *json);

#define STORE_VALUE(x)                                                                             \
    _Generic((x), char *: store_text_value, const char *: store_text_value,                        \
             json_t *: store_json_value, const json_t *: store_json_value,                         \
             struct store_value: store_same_value, default: store_integer_value)(x)

/* The SQL and up to eleven values, as an array that ends with STORE_END. */
#define STORE_VALUES(...)                                                                          \
    ((const struct store_value[]){                                                                 \
        STORE_PICK(__VA_ARGS__, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)(__VA_ARGS__),            \
        {STORE_END}})
#define STORE_PICK(a, b, c, d, e, f, g, h, i, j, k, l, count, ...) STORE_EACH_##count
#define STORE_EACH_1(x) STORE_VALUE(x)
#define STORE_EACH_2(x, ...) STORE_VALUE(x), STORE_EACH_1(__VA_ARGS__)
#define STORE_EACH_3(x, ...) STORE_VALUE(x), STORE_EACH_2(__VA_ARGS__)
#define STORE_EACH_4(x, ...) STORE_VALUE(x), STORE_EACH_3(__VA_ARGS__)
#define STORE_EACH_5(x, ...) STORE_VALUE(x), STORE_EACH_4(__VA_ARGS__)
#define STORE_EACH_6(x, ...) STORE_VALUE(x), STORE_EACH_5(__VA_ARGS__)
#define STORE_EACH_7(x, ...) STORE_VALUE(x), STORE_EACH_6(__VA_ARGS__)
#define STORE_EACH_8(x, ...) STORE_VALUE(x), STORE_EACH_7(__VA_ARGS__)
#define STORE_EACH_9(x, ...) STORE_VALUE(x), STORE_EACH_8(__VA_ARGS__)
#define STORE_EACH_10(x, ...) STORE_VALUE(x), STORE_EACH_9(__VA_ARGS__)
#define STORE_EACH_11(x, ...) STORE_VALUE(x), STORE_EACH_10(__VA_ARGS__)
#define STORE_EACH_12(x, ...) STORE_VALUE(x), STORE_EACH_11(__VA_ARGS__)

#endif
