/* Comparing two JSON values. */
#include "views/changes.h"

#include <herald/buffer.h>
#include <stdbool.h>

static void add_changes(json_t *changes, struct herald_buffer *path, json_t *before, json_t *after);

static void add_changes_within(json_t *changes, struct herald_buffer *path, json_t *before,
                               json_t *after)
{
    json_auto_t *members = json_object();
    json_object_update(members, after);
    json_object_update(members, before);
    size_t length = path->size;
    const char *name;
    json_t *member;
    json_object_foreach (members, name, member) {
        herald_buffer_print(path, "%s%s", length ? "/" : "", name);
        add_changes(changes, path, json_object_get(before, name), json_object_get(after, name));
        herald_buffer_cut(path, length);
    }
}

static bool is_absent(const json_t *value)
{
    return !value || json_is_null(value);
}

static void add_changes(json_t *changes, struct herald_buffer *path, json_t *before, json_t *after)
{
    if (json_is_object(before) || json_is_object(after))
        add_changes_within(changes, path, before, after);
    else if (!json_equal(before, after) && !(is_absent(before) && is_absent(after)))
        json_array_append_new(changes, json_pack("{s:s, s:O?, s:O?}", "field", path->bytes,
                                                 "before", before, "after", after));
}

json_t *changes_between(json_t *before, json_t *after)
{
    json_t *changes = json_array();
    herald_buffer_auto path = {0};
    add_changes(changes, &path, before, after);
    return changes;
}
