/* The entries that follow an approval must be the request's changes: all, in order, and no more. */
#include "law/turns.h"

#include "law/types.h"

#include <string.h>

void approval_begin(struct deed *deed, const struct request *request)
{
    struct approval *approval = &deed->campaign->approval;
    approval->request = request->fact.key.number;
    copy_text(approval->director, deed->actor.name);
    replace_json(&approval->changes, json_incref(json_object_get(request->filing, "changes")));
    approval->made = 0;
}

bool approval_is_unfinished(const struct campaign *campaign)
{
    return campaign->approval.made < json_array_size(campaign->approval.changes);
}

/* The entry's data as it would have been asked for: without what the law or the host works out. */
static json_t *as_asked(const struct entry_type *type, json_t *data, const json_t *asked)
{
    json_t *bare = json_copy(data);
    json_object_del(bare, "nation_stats");
    json_object_del(bare, "origin");
    if (json_is_null(json_object_get(asked, "retired")) && !herald_flag_at(data, "retired"))
        json_object_set_new(bare, "retired", json_null());
    if (type != &ENTRY_UNIT_RAISED && type != &ENTRY_TECHNOLOGY_CREATED)
        return bare;

    const char *noun = type == &ENTRY_UNIT_RAISED ? "unit" : "technology";
    if (json_object_get(asked, "id"))
        json_object_set(bare, "id", json_object_get(data, noun));
    json_object_del(bare, noun);
    return bare;
}

bool approval_take_due(struct deed *deed, const struct entry_type *type)
{
    if (!approval_is_unfinished(deed->campaign))
        return true;
    struct approval *approval = &deed->campaign->approval;
    const json_t *change = json_array_get(approval->changes, approval->made++);
    if (strcmp(type->name, herald_text_at(change, "type")) != 0 ||
        strcmp(deed->actor.name, approval->director) != 0)
        return deny(deed, HERALD_WRONG_STATE, "", "A change of request %lld is left out.",
                    (long long)approval->request);
    const json_t *asked = json_object_get(change, "data");
    json_auto_t *made = as_asked(type, deed->data, asked);
    return herald_json_agree(made, asked, NULL, deed->error);
}
