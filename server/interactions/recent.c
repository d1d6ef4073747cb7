/* Two generations of responses, of which the older is dropped whole. */
#include "interactions/recent.h"

#include <herald/json.h>
#include <herald/memory.h>

enum {
    GENERATION = 256
};

void recent_keep(struct recent *recent, const char *key, const json_t *response)
{
    if (!recent->newer || json_object_size(recent->newer) >= GENERATION) {
        json_decref(recent->older);
        recent->older = recent->newer;
        recent->newer = json_object();
    }
    size_t size;
    herald_text_auto *text = herald_json_compact(response, &size);
    json_object_set_new(recent->newer, key, json_string(text));
}

json_t *recent_find(const struct recent *recent, const char *key)
{
    const json_t *text = json_object_get(recent->newer, key);
    if (!text)
        text = json_object_get(recent->older, key);
    return text ? json_loads(json_string_value(text), 0, NULL) : NULL;
}

void recent_free(struct recent *recent)
{
    json_decref(recent->newer);
    json_decref(recent->older);
}
