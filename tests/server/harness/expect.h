/* Reading and asserting on a subject: a response, a run or a JSON value. A failure shows it whole.
 * Each argument is evaluated once. Pointers are RFC 6901; "" is the whole. */
#ifndef HARNESS_EXPECT_H
#define HARNESS_EXPECT_H

#include "harness/client.h"
#include "harness/shell.h"

#include <criterion/criterion.h>
#include <string.h>

/* A response's status, or a run's. */
#define assert_status(subject, status) ASSERT_NO(status_complaint(SUBJECT(subject), status))
/* A problem+json reply with this status and `code`. */
#define assert_problem(response, status, code) ASSERT_NO(problem_complaint(response, status, code))
/* A 422 that has `pointer` among its `errors`. */
#define assert_invalid(response, pointer) ASSERT_NO(invalid_complaint(response, pointer))

/* The value is this JSON, written as for POST:  assert_at(unit, "/stats/ready", "%d", 12) */
#define assert_at(subject, pointer, ...)                                                           \
    ASSERT_NO(value_complaint(SUBJECT(subject), pointer, json_text(__VA_ARGS__), true))
/* The same, but its objects, at any depth, may have more members. */
#define assert_like(subject, pointer, ...)                                                         \
    ASSERT_NO(value_complaint(SUBJECT(subject), pointer, json_text(__VA_ARGS__), false))

#define assert_contains(text, part) ASSERT_NO(text_complaint(text, part, true))
#define assert_lacks(text, part) ASSERT_NO(text_complaint(text, part, false))

/* The value, or NULL. The three after it fail the test if it is absent or of another type. */
#define value_at(subject, pointer) subject_value(SUBJECT(subject), pointer)
#define string_at(subject, pointer) json_string_value(TYPED(subject, pointer, JSON_STRING))
#define number_at(subject, pointer) ((int)json_integer_value(TYPED(subject, pointer, JSON_INTEGER)))
#define length_at(subject, pointer) ((int)json_array_size(TYPED(subject, pointer, JSON_ARRAY)))

/* The rest is how the macros work. A complaint is NULL when all is well. */

struct subject {
    const struct response *response;
    const struct run *run;
    const json_t *json;
};

/* clang-format off */
#define SUBJECT(subject) _Generic((subject), const struct response *: subject_of_response,         \
                                             const struct run *: subject_of_run,                   \
                                             default: subject_of_json)(subject)
/* clang-format on */
#define TYPED(subject, pointer, type) subject_typed_value(SUBJECT(subject), pointer, type)
#define ASSERT_NO(finding)                                                                         \
    do {                                                                                           \
        const char *harness_complaint = (finding);                                                 \
        cr_assert(!harness_complaint, "%s", harness_complaint);                                    \
    } while (0)

struct subject subject_of_response(const struct response *response);
struct subject subject_of_run(const struct run *run);
struct subject subject_of_json(const json_t *json);
json_t *subject_value(struct subject subject, const char *pointer);
json_t *subject_typed_value(struct subject subject, const char *pointer, json_type type);
const char *status_complaint(struct subject subject, int status);
const char *problem_complaint(const struct response *response, int status, const char *code);
const char *invalid_complaint(const struct response *response, const char *pointer);
const char *value_complaint(struct subject subject, const char *pointer, const char *expected,
                            bool exactly);
const char *text_complaint(const char *text, const char *part, bool wanted);

#endif
