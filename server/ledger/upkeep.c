/* Making a list of changes: on trial, for good, or as a request. */
#include "ledger/upkeep.h"

#include "law/forces/description.h"
#include "law/turns.h"
#include "ledger/ledger.h"

#include <herald/buffer.h>

json_t *upkeep_change(const struct entry_type *type, const json_t *request)
{
    json_t *data = json_copy((json_t *)request);
    json_object_del(data, "reason");
    description_list_details(data);
    return json_pack("{s:s, s:o}", "type", type->name, "data", data);
}

static const struct entry_type *type_of(const json_t *change)
{
    return law_type(HERALD_LOG_VERSION, herald_text_at(change, "type"));
}

static json_t *request_for(const json_t *change, const char *reason)
{
    json_t *request = json_copy(json_object_get(change, "data"));
    if (reason && type_of(change)->text_field)
        json_object_set_new(request, type_of(change)->text_field, json_string(reason));
    return request;
}

static bool must_be_asked_for(struct act *act, const json_t *change)
{
    struct deed deed = act_deed(act);
    return change_must_be_asked_for(&deed, change);
}

bool upkeep_needs_request(struct act *act, const json_t *changes)
{
    size_t index;
    json_t *change;
    json_array_foreach (changes, index, change)
        if (must_be_asked_for(act, change))
            return true;
    return false;
}

/* An approval gives each edit a reason. */
static bool try_change(struct act *act, const json_t *change)
{
    json_auto_t *request = request_for(change, "A trial.");
    return ledger_try(act, type_of(change), request);
}

static bool try_as_neutral_director(struct act *act, const json_t *change)
{
    struct actor actor = act->actor;
    act->actor = (struct actor){.member = true, .director = true};
    bool lawful = try_change(act, change);
    act->actor = actor;
    return lawful;
}

bool upkeep_try(struct act *act, const struct entry_type *type, const json_t *request)
{
    json_auto_t *change = upkeep_change(type, request);
    return must_be_asked_for(act, change) ? try_as_neutral_director(act, change)
                                          : ledger_try(act, type, request);
}

bool upkeep_try_all(struct act *copy, const json_t *changes, size_t *refused)
{
    size_t index;
    json_t *change;
    json_array_foreach (changes, index, change) {
        *refused = index;
        if (!(must_be_asked_for(copy, change) ? try_as_neutral_director : try_change)(copy, change))
            return false;
    }
    return true;
}

bool upkeep_make(struct act *act, const json_t *changes, const char *reason, size_t *refused)
{
    size_t index;
    json_t *change;
    json_array_foreach (changes, index, change) {
        *refused = index;
        json_auto_t *request = request_for(change, reason);
        if (!ledger_append(act, type_of(change), request))
            return false;
    }
    ledger_save(act);
    return true;
}

bool upkeep_ask(struct act *act, const json_t *changes, const char *note, size_t *refused)
{
    act_auto copy = {0};
    if (!act_open_copy(&copy, act) || !upkeep_try_all(&copy, changes, refused))
        return false;
    *refused = json_array_size(changes);
    json_auto_t *request = json_pack("{s:O, s:s*}", "changes", changes, "note", note);
    return ledger_submit(act, &ENTRY_REQUEST_FILED, request);
}

static bool refuse_change(struct act *act, const json_t *changes, size_t place)
{
    refuse_as_overtaken(act->error);
    struct herald_error cause = *act->error;
    return json_array_size(changes) > 1 &&
           refuse(act, cause.code, "", "Change %zu of %zu: %s", place + 1, json_array_size(changes),
                  cause.detail);
}

bool request_try(struct act *copy, int64_t id)
{
    struct deed deed = act_deed(copy);
    const struct request *request = require_waiting_request(&deed, id);
    if (!request || !require_filer_in_place(&deed, request))
        return false;
    deed.only_asking = true;
    bool is_its_director = require_request_director(&deed, request);
    const json_t *changes = json_object_get(request->filing, "changes");
    size_t index;
    json_t *change;
    json_array_foreach (changes, index, change)
        if (!(is_its_director ? try_change : try_as_neutral_director)(copy, change))
            return refuse_change(copy, changes, index);
    return true;
}

/* The player's own words stay in the request alone, where one redaction erases them. */
bool request_approve(struct act *act, int64_t id, const char *reason)
{
    struct deed deed = act_deed(act);
    const struct request *request = require_waiting_request(&deed, id);
    act_auto copy = {0};
    if (!request || !require_request_director(&deed, request) || !act_open_copy(&copy, act) ||
        !request_try(&copy, id))
        return false;

    json_auto_t *approval = json_pack("{s:I, s:s*}", "request", (json_int_t)id, "reason", reason);
    herald_buffer_auto grounds = {0};
    herald_buffer_print(&grounds, "As %s asked in request %lld.", request->filed_by, (long long)id);
    size_t refused;
    return ledger_append(act, &ENTRY_REQUEST_APPROVED, approval) &&
           upkeep_make(act, json_object_get(request->filing, "changes"), grounds.bytes, &refused);
}
