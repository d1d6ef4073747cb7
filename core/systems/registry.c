/* The list of rule systems, and finding one in it. */
#include "engine/system.h"

#include "engine/hint.h"

#include <string.h>

/* A line for each version of each system. A version that has shipped stays for ever. */
// clang-format off
#define SYSTEMS(X) \
    X(world_story_1) \
    X(advantage_1) \
    X(mass_combat_1) \
    X(skirmish_1) \
    X(brigade_1) \
    /* end */
// clang-format on

#define DECLARE(name) extern const struct herald_system name;
#define LIST(name) &(name),

SYSTEMS(DECLARE)
static const struct herald_system *const REGISTRY[] = {SYSTEMS(LIST) NULL};

static const struct herald_system *newest(const char *id)
{
    const struct herald_system *found = NULL;
    for (const struct herald_system *const *each = REGISTRY; *each; each++)
        if (strcmp((*each)->id, id) == 0 && (!found || (*each)->version > found->version))
            found = *each;
    return found;
}

const struct herald_system *herald_system_at(size_t index)
{
    for (const struct herald_system *const *each = REGISTRY; *each; each++)
        if (newest((*each)->id) == *each && index-- == 0)
            return *each;
    return NULL;
}

static void fail_unknown(const char *id, struct herald_error *error)
{
    json_auto_t *ids = json_array();
    for (const struct herald_system *const *each = REGISTRY; *each; each++)
        json_array_append_new(ids, json_string((*each)->id));
    herald_fail(error, HERALD_NOT_FOUND, "", "There is no rule system \"%s\".%s", id,
                words_hint(ids, id).text);
}

const struct herald_system *herald_system_find(const char *id, json_int_t version,
                                               struct herald_error *error)
{
    const struct herald_system *latest = newest(id);
    if (!latest) {
        fail_unknown(id, error);
        return NULL;
    }
    if (version == 0)
        return latest;
    for (const struct herald_system *const *each = REGISTRY; *each; each++)
        if (strcmp((*each)->id, id) == 0 && (*each)->version == version)
            return *each;
    herald_fail(error, HERALD_NEEDS_NEWER, "",
                "Version %lld of %s needs a newer herald: this one knows it up to version %d.",
                version, id, latest->version);
    return NULL;
}
