/* Applying an entry's location and details to its unit. */
#include "law/forces/description.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    MOST_DETAILS = 20
};

void description_list_details(json_t *data)
{
    json_t *details = json_object_get(data, "details");
    if (!json_is_object(details))
        return;
    json_t *list = json_array();
    const char *name;
    json_t *text;
    json_object_foreach (details, name, text)
        json_array_append_new(list, json_pack("{s:s, s:O}", "name", name, "text", text));
    json_object_set_new(data, "details", list);
}

const char *description_field_in(const json_t *data)
{
    return first_field_of(data, (const char *const[]){"location", "details", NULL});
}

/* NULL if none are left. */
static json_t *details_after(const json_t *data, const struct unit *unit)
{
    const json_t *list = json_object_get(data, "details");
    bool keeps_some = unit && unit->details && !json_is_null(list);
    json_auto_t *details = keeps_some ? json_copy(unit->details) : json_object();
    size_t index;
    json_t *detail;
    json_array_foreach (list, index, detail) {
        json_t *text = json_object_get(detail, "text");
        if (json_is_null(text))
            json_object_del(details, herald_text_at(detail, "name"));
        else
            json_object_set(details, herald_text_at(detail, "name"), text);
    }
    return json_object_size(details) ? json_incref(details) : NULL;
}

bool description_check(struct deed *deed, const struct unit *unit)
{
    if (!json_object_get(deed->data, "details"))
        return true;
    json_auto_t *details = details_after(deed->data, unit);
    return json_object_size(details) <= MOST_DETAILS ||
           deny(deed, HERALD_INVALID, "/details",
                "A unit keeps at most %d details, and this would give it %zu. Take some away.",
                MOST_DETAILS, json_object_size(details));
}

void description_apply(struct deed *deed, struct unit *unit)
{
    if (!description_field_in(deed->data))
        return;
    const json_t *location = json_object_get(deed->data, "location");
    if (location) {
        free(unit->location);
        unit->location =
            json_is_null(location) ? NULL : herald_copy_text(json_string_value(location));
    }
    replace_json(&unit->details, details_after(deed->data, unit));
    unit->described_by = deed_entry(deed);
    campaign_change(deed->campaign, &unit->fact);
}
