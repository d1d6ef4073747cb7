/* A request as its reader sees it, with what it would do or has done. */
#include "views/request.h"

#include "law/turns.h"
#include "law/types.h"
#include "ledger/upkeep.h"
#include "views/effects.h"
#include "views/filing.h"
#include "views/log.h"

#include <ctype.h>
#include <herald/buffer.h>
#include <string.h>

static const char *name_of_new_unit(struct campaign *campaign, const json_t *data)
{
    (void)campaign;
    return herald_text_at(data, "name");
}

static const char *name_of_unit(struct campaign *campaign, const json_t *data)
{
    const struct unit *unit = find_unit(campaign, herald_text_at(data, "unit"));
    return unit ? unit->name : herald_text_at(data, "unit");
}

static const char *name_of_technology(struct campaign *campaign, const json_t *data)
{
    const char *id = herald_text_at(data, "technology");
    const struct technology *technology = find_technology(campaign, id);
    return technology ? technology->name : id;
}

static const struct wording {
    const struct entry_type *type;
    const char *verb;
    const char *plural;
    const char *(*name_of)(struct campaign *campaign, const json_t *data);
} WORDINGS[] = {
    {&ENTRY_TECHNOLOGY_RESEARCHED, "research", "technologies", name_of_technology},
    {&ENTRY_TECHNOLOGY_BOUGHT, "sell", "technologies", name_of_technology},
    {&ENTRY_UNIT_RAISED, "raise", "units", name_of_new_unit},
    {&ENTRY_UNIT_EDITED, "edit", "units", name_of_unit},
};

static void add_clause(struct herald_buffer *summary, struct act *act, const json_t *changes,
                       const struct wording *wording)
{
    size_t count = 0;
    const json_t *data = NULL;
    size_t index;
    json_t *change;
    json_array_foreach (changes, index, change) {
        if (strcmp(herald_text_at(change, "type"), wording->type->name) != 0)
            continue;
        count++;
        data = json_object_get(change, "data");
    }
    if (!count)
        return;
    if (summary->size)
        herald_buffer_print(summary, ", %s ", wording->verb);
    else
        herald_buffer_print(summary, "%c%s ", toupper(wording->verb[0]), wording->verb + 1);
    if (count == 1)
        herald_buffer_add_text(summary, wording->name_of(act->campaign, data));
    else
        herald_buffer_print(summary, "%zu %s", count, wording->plural);
}

json_t *request_summary(struct act *act, const json_t *changes)
{
    herald_buffer_auto summary = {0};
    for (size_t index = 0; index < sizeof WORDINGS / sizeof *WORDINGS; index++)
        add_clause(&summary, act, changes, &WORDINGS[index]);
    return json_string(herald_buffer_text(&summary));
}

json_t *request_verbs(struct act *act, const struct request *request)
{
    struct deed question = act_deed(act);
    question.only_asking = true;
    if (request->status != REQUEST_PENDING)
        return json_array();
    if (require_request_director(&question, request))
        return json_pack("[s, s]", "approve", "reject");
    return require_filer(&question, request->filed_by, "request") ? json_pack("[s]", "withdraw")
                                                                  : json_array();
}

static void add_prospect(struct act *act, json_t *view, int64_t id)
{
    struct herald_error refusal;
    act_auto copy = {0};
    if (!act_open_copy(&copy, act))
        return;
    copy.error = &refusal;
    if (request_try(&copy, id))
        json_object_set_new(view, "effects", effects_of_trial(act, &copy));
    else
        json_object_set_new(view, "blocked", refusal_view(&refusal));
}

json_t *request_view(struct act *act, int64_t id)
{
    const struct request *request = find_request(act->campaign, id);
    if (!request) {
        struct deed deed = act_deed(act);
        require_waiting_request(&deed, id); /* for its error */
        return NULL;
    }
    json_auto_t *filing =
        request->filing ? json_incref(request->filing) : log_data(act, request->filed_entry);
    json_t *changes = json_object_get(filing, "changes");
    json_t *view = json_pack(
        "{s:I, s:s, s:O?, s:o, s:O?, s:n, s:n}", "id", (json_int_t)id, "status",
        REQUEST_STATUS_NAMES[request->status], "nations", json_object_get(filing, "nations"),
        "summary", request_summary(act, changes), "changes", changes, "effects", "blocked");
    if (request->status == REQUEST_PENDING)
        add_prospect(act, view, id);
    /* Its changes are the entries that follow its approval. */
    int64_t last_entry = request->ending_entry + (int64_t)json_array_size(changes);
    if (request->status == REQUEST_APPROVED)
        json_object_set_new(view, "effects",
                            effects_of_entries(act, request->ending_entry + 1, last_entry));
    filing_add_start(act, view, request->filed_entry);
    filing_add_end(act, view, request->ending_entry, "reason");
    json_object_set_new(view, "verbs", request_verbs(act, request));
    return view;
}

static json_t *view_of_row(void *act, const struct rows *row)
{
    return request_view(act, row_integer(row, 0));
}

json_t *request_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(
        act->db,
        "SELECT id FROM requests r WHERE campaign = :campaign"
        "   AND iif(:descending, id < :after, id > :after) AND status = coalesce(:status, status)"
        "   AND (:nation IS NULL OR :nation IN (SELECT value FROM json_each(r.nations)))"
        " ORDER BY iif(:descending, -id, id)",
        IN_CAMPAIGN(act), BIND(descending, listing->descending),
        BIND(after, listing_after_number(listing)), BIND(status, listing->status),
        BIND(nation, listing->nation));
    return page_make(&rows, listing->limit, view_of_row, act);
}
