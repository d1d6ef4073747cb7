/* Finding the first place where a recorded value differs from its replay. */
#include <herald/json.h>

#include "json/each.h"

#include <herald/memory.h>

static bool differ(const json_t *recorded, const json_t *replayed, struct herald_error *error)
{
    const size_t flags = JSON_ENCODE_ANY | JSON_COMPACT | JSON_ENSURE_ASCII;
    herald_text_auto *was = json_dumps(recorded, flags);
    herald_text_auto *is = json_dumps(replayed, flags);
    return herald_fail(error, HERALD_MISMATCH, "",
                       "The record has %.200s, but a replay gives %.200s.", was ? was : "nothing",
                       is ? is : "nothing");
}

static bool arrays_agree(const json_t *recorded, const json_t *replayed,
                         bool (*is_prose)(const char *key), struct herald_error *error)
{
    for (size_t i = 0; i < json_array_size(recorded) || i < json_array_size(replayed); i++)
        if (!herald_json_agree(json_array_get(recorded, i), json_array_get(replayed, i), is_prose,
                               error))
            return herald_fail_within(error, "/%zu", i);
    return true;
}

static bool objects_agree(const json_t *recorded, const json_t *replayed,
                          bool (*is_prose)(const char *key), struct herald_error *error)
{
    for (struct member m = first_member(replayed); m.key; m = next_member(replayed, m)) {
        const json_t *kept = json_object_get(recorded, m.key);
        if (is_prose && json_is_string(kept) && json_is_string(m.value) && is_prose(m.key))
            continue;
        if (!herald_json_agree(kept, m.value, is_prose, error))
            return herald_fail_within(error, "/%s", m.key);
    }
    for (struct member m = first_member(recorded); m.key; m = next_member(recorded, m))
        if (!json_object_get(replayed, m.key))
            return differ(m.value, NULL, error) || herald_fail_within(error, "/%s", m.key);
    return true;
}

bool herald_json_agree(const json_t *recorded, const json_t *replayed,
                       bool (*is_prose)(const char *key), struct herald_error *error)
{
    if (json_is_array(recorded) && json_is_array(replayed))
        return arrays_agree(recorded, replayed, is_prose, error);
    if (json_is_object(recorded) && json_is_object(replayed))
        return objects_agree(recorded, replayed, is_prose, error);
    return recorded == replayed || json_equal(recorded, replayed) ||
           differ(recorded, replayed, error);
}
