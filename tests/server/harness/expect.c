/* Reading and asserting on responses, runs and JSON values. */
#include "harness/expect.h"

#include <herald/json.h>
#include <stdlib.h>

struct subject subject_of_response(const struct response *response)
{
    return (struct subject){.response = response, .json = response->json};
}

struct subject subject_of_run(const struct run *run)
{
    return (struct subject){.run = run, .json = run->json};
}

struct subject subject_of_json(const json_t *json)
{
    return (struct subject){.json = json};
}

static const char *dumped(const json_t *value)
{
    return value ? keep(json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT), free) : "nothing";
}

static const char *complain(struct subject subject, const char *expectation)
{
    if (subject.response)
        return text_of("Expected %s.\n%s gave %d: %.3000s", expectation, subject.response->request,
                       subject.response->status, subject.response->text);
    if (subject.run)
        return text_of("Expected %s.\n`%s` gave %d.\nOutput: %.3000s\nErrors: %.3000s", expectation,
                       subject.run->line, subject.run->status, subject.run->out, subject.run->err);
    return text_of("Expected %s, in %.3000s", expectation, dumped(subject.json));
}

static json_t *member(const json_t *parent, char *token)
{
    if (json_is_array(parent)) {
        char *end = NULL;
        size_t index = strtoul(token, &end, 10);
        return *token && !*end ? json_array_get(parent, index) : NULL;
    }
    for (char *tilde = strchr(token, '~'); tilde && tilde[1]; tilde = strchr(tilde + 1, '~')) {
        tilde[0] = tilde[1] == '1' ? '/' : '~';
        memmove(tilde + 1, tilde + 2, strlen(tilde + 2) + 1);
    }
    return json_object_get(parent, token);
}

json_t *subject_value(struct subject subject, const char *pointer)
{
    char *rest = text_of("%s", pointer);
    if (*strsep(&rest, "/"))
        cr_assert_fail("The pointer \"%s\" must start with a slash.", pointer);
    json_t *value = (json_t *)subject.json;
    while (rest)
        value = member(value, strsep(&rest, "/"));
    return value;
}

json_t *subject_typed_value(struct subject subject, const char *pointer, json_type type)
{
    json_t *value = subject_value(subject, pointer);
    if (value && json_typeof(value) == type)
        return value;
    const char *kind = type == JSON_STRING  ? "a string"
                       : type == JSON_ARRAY ? "a list"
                                            : "a number";
    cr_assert_fail("%s", complain(subject, text_of("%s at \"%s\"", kind, pointer)));
    return NULL;
}

const char *status_complaint(struct subject subject, int status)
{
    if ((subject.response && subject.response->status == status) ||
        (subject.run && subject.run->status == status))
        return NULL;
    return complain(subject, text_of("status %d", status));
}

const char *problem_complaint(const struct response *response, int status, const char *code)
{
    const char *type = header_of(response, "Content-Type");
    if (response->status == status && strcmp(herald_text_at(response->json, "code"), code) == 0 &&
        *herald_text_at(response->json, "detail") && type &&
        strstr(type, "application/problem+json"))
        return NULL;
    return complain(SUBJECT(response), text_of("a %d problem \"%s\", with a detail", status, code));
}

const char *invalid_complaint(const struct response *response, const char *pointer)
{
    const json_t *errors = json_object_get(response->json, "errors");
    for (size_t i = 0; response->status == 422 && i < json_array_size(errors); i++)
        if (strcmp(herald_text_at(json_array_get(errors, i), "pointer"), pointer) == 0)
            return NULL;
    return complain(SUBJECT(response), text_of("a 422 that points at \"%s\"", pointer));
}

static bool is_like(const json_t *value, json_t *model)
{
    if (json_is_object(model) && json_is_object(value)) {
        const char *key = NULL;
        json_t *wanted = NULL;
        json_object_foreach (model, key, wanted)
            if (!is_like(json_object_get(value, key), wanted))
                return false;
        return true;
    }
    if (json_is_array(model) && json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(model); i++)
            if (!is_like(json_array_get(value, i), json_array_get(model, i)))
                return false;
        return json_array_size(value) == json_array_size(model);
    }
    return json_equal(value, model);
}

const char *value_complaint(struct subject subject, const char *pointer, const char *expected,
                            bool exactly)
{
    json_auto_t *model = json_loads(expected, JSON_DECODE_ANY, NULL);
    if (!model)
        return text_of("The test expects %s, which is not JSON. A string needs quotes.", expected);
    const json_t *value = subject_value(subject, pointer);
    if (exactly ? json_equal(value, model) : is_like(value, model))
        return NULL;
    return complain(subject,
                    text_of("%.1000s at \"%s\", not %.1000s", expected, pointer, dumped(value)));
}

const char *text_complaint(const char *text, const char *part, bool wanted)
{
    if (text && (strstr(text, part) != NULL) == wanted)
        return NULL;
    return text_of("Expected %s\"%s\" in: %.3000s", wanted ? "" : "no ", part,
                   text ? text : "NULL");
}
