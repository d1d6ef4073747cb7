/* JSON Merge Patch, RFC 7396. */
#include <herald/json.h>

#include "json/each.h"

json_t *herald_json_merge(const json_t *target, const json_t *patch)
{
    if (!json_is_object(patch))
        return json_deep_copy(patch ? patch : target);

    /* The target's members keep their order, and new ones follow. */
    json_t *merged = json_object();
    for (struct member m = first_member(target); m.key; m = next_member(target, m)) {
        const json_t *change = json_object_get(patch, m.key);
        if (!json_is_null(change))
            json_object_set_new(merged, m.key, herald_json_merge(m.value, change));
    }
    for (struct member m = first_member(patch); m.key; m = next_member(patch, m))
        if (!json_is_null(m.value) && !json_object_get(target, m.key))
            json_object_set_new(merged, m.key, herald_json_merge(NULL, m.value));
    return merged;
}
