/* Compares a recorded result with its replay. */
#include <herald/resolve.h>
#include <stdlib.h>
#include <string.h>

static bool differ(const json_t *recorded, const json_t *replayed, struct herald_error *error)
{
    const size_t flags = JSON_ENCODE_ANY | JSON_COMPACT | JSON_ENSURE_ASCII;
    char *was = json_dumps(recorded, flags);
    char *is = json_dumps(replayed, flags);
    herald_fail(error, HERALD_MISMATCH, "", "The record has %.200s, but the rules give %.200s.",
                was ? was : "nothing", is ? is : "nothing");
    free(was);
    free(is);
    return false;
}

static bool is_prose(const char *key, const json_t *recorded, const json_t *replayed)
{
    return json_is_string(recorded) && json_is_string(replayed) &&
           (strcmp(key, "summary") == 0 || strcmp(key, "label") == 0);
}

static bool arrays_agree(const json_t *recorded, const json_t *replayed, struct herald_error *error)
{
    for (size_t i = 0; i < json_array_size(recorded) || i < json_array_size(replayed); i++)
        if (!herald_results_agree(json_array_get(recorded, i), json_array_get(replayed, i), error))
            return herald_fail_within(error, "/%zu", i);
    return true;
}

static bool objects_agree(const json_t *recorded, const json_t *replayed,
                          struct herald_error *error)
{
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)replayed, key, member) {
        const json_t *kept = json_object_get(recorded, key);
        if (!is_prose(key, kept, member) && !herald_results_agree(kept, member, error))
            return herald_fail_within(error, "/%s", key);
    }
    json_object_foreach ((json_t *)recorded, key, member)
        if (!json_object_get(replayed, key))
            return differ(member, NULL, error) || herald_fail_within(error, "/%s", key);
    return true;
}

bool herald_results_agree(const json_t *recorded, const json_t *replayed,
                          struct herald_error *error)
{
    if (json_is_array(recorded) && json_is_array(replayed))
        return arrays_agree(recorded, replayed, error);
    if (json_is_object(recorded) && json_is_object(replayed))
        return objects_agree(recorded, replayed, error);
    return json_equal(recorded, replayed) || differ(recorded, replayed, error);
}
