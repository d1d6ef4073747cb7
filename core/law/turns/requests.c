/* Upkeep that a player asks for. A request changes nothing itself: the director who approves it
 * then makes its changes as ordinary entries, and the law judges each of those as things stand. */
#include "law/turns.h"

#include "law/forces.h"
#include "law/people.h"
#include "law/types.h"

#include <string.h>

/* For each filer. */
enum {
    MAX_WAITING = 100,
    MAX_CHANGES_WAITING = 20000,
};

struct change {
    const struct entry_type *type;
    const json_t *data;
    const struct nation *nation;  /* NULL unless it is upkeep, of a nation that is there */
    const struct nation *speaker; /* whose players' word it takes: in a sale, the seller */
};

static struct change change_of(struct campaign *campaign, const json_t *json)
{
    struct change change = {
        .type = law_type(1, herald_text_at(json, "type")),
        .data = json_object_get(json, "data"),
    };
    bool is_upkeep = change.type == &ENTRY_UNIT_RAISED || change.type == &ENTRY_TECHNOLOGY_BOUGHT ||
                     change.type == &ENTRY_TECHNOLOGY_RESEARCHED;
    const char *nation = is_upkeep ? herald_text_at(change.data, "nation") : "";
    if (change.type == &ENTRY_UNIT_EDITED) {
        const struct unit *unit = find_unit(campaign, herald_text_at(change.data, "unit"));
        nation = unit ? unit->nation : "";
    }
    change.nation = change.speaker = find_nation(campaign, nation);
    if (change.type == &ENTRY_TECHNOLOGY_BOUGHT)
        change.speaker = find_nation(campaign, herald_text_at(change.data, "from"));
    if (!change.speaker)
        change.nation = NULL;
    return change;
}

static bool require_right_to(struct deed *deed, const struct change *change)
{
    if (change->type == &ENTRY_UNIT_RAISED)
        return require_unit_upkeep(deed, change->nation, "");
    if (change->type == &ENTRY_UNIT_EDITED)
        return require_editor(deed, change->nation, change->data);
    if (change->type == &ENTRY_TECHNOLOGY_BOUGHT)
        return require_sale(deed, change->nation, change->speaker);
    return require_upkeep(deed, change->nation);
}

/* A waiver, and passing a unit on, are never a player's to ask for. */
static bool may_ask_for(struct deed *deed, const struct change *change)
{
    bool edits = change->type == &ENTRY_UNIT_EDITED;
    if (herald_flag_at(change->data, "free") || (edits && json_object_get(change->data, "nation")))
        return false;
    return herald_json_lists(change->speaker->players, deed->actor.name) &&
           (deed->campaign->upkeep == UPKEEP_REQUESTS ||
            (edits && edit_could_dodge_a_price(deed, change->data)));
}

bool change_must_be_asked_for(const struct deed *deed, const json_t *json)
{
    struct deed question = *deed;
    question.only_asking = true;
    struct change change = change_of(deed->campaign, json);
    return change.nation && may_ask_for(&question, &change) &&
           !require_right_to(&question, &change);
}

static struct facts requests_waiting(struct campaign *campaign)
{
    struct facts requests = campaign_facts(campaign, FACT_REQUEST, (struct fact_key){0});
    size_t kept = 0;
    for_each_fact (request, request, requests)
        if (request->status == REQUEST_PENDING)
            requests.items[kept++] = &request->fact;
    requests.count = kept;
    return requests;
}

static json_t *changes_in(const json_t *filing)
{
    return json_object_get(filing, "changes");
}

static bool require_room(struct deed *deed)
{
    size_t count = 1;
    size_t changes = json_array_size(changes_in(deed->data));
    facts_auto waiting = requests_waiting(deed->campaign);
    for_each_fact (request, request, waiting) {
        if (strcmp(request->filed_by, deed->actor.name) != 0)
            continue;
        count++;
        changes += json_array_size(changes_in(request->filing));
    }
    return (count <= MAX_WAITING && changes <= MAX_CHANGES_WAITING) ||
           deny(deed, HERALD_LIMIT_REACHED, "",
                "One player may have %d requests waiting, with %d changes in all. Withdraw some, "
                "or wait for a director.",
                MAX_WAITING, MAX_CHANGES_WAITING);
}

static void add_nation(json_t *nations, const struct nation *nation)
{
    if (!herald_json_lists(nations, nation->fact.key.id))
        json_array_append_new(nations, json_string(nation->fact.key.id));
}

/* A request may also hold what its filer could have done unasked, as a sheet is all or none. */
static bool file(struct deed *deed)
{
    struct campaign *campaign = deed->campaign;
    json_auto_t *nations = json_array();
    size_t index;
    json_t *json;
    json_array_foreach (changes_in(deed->data), index, json) {
        struct change change = change_of(campaign, json);
        if (!change.nation)
            continue; /* such as a new technology, or an edit of a unit that is yet to be raised */
        if (!may_ask_for(deed, &change) && !require_right_to(deed, &change))
            return false;
        add_nation(nations, change.nation);
        add_nation(nations, change.speaker);
    }
    if (!json_array_size(nations))
        return deny(deed, HERALD_INVALID, "/changes", "The request concerns no nation.");
    if (!require_room(deed))
        return false;

    struct fact_key key = {.number = ++campaign->request_count};
    deed_derive(deed, "request", json_integer(key.number));
    deed_derive(deed, "nations", json_incref(nations));
    struct request *request = campaign_add(campaign, FACT_REQUEST, key);
    copy_text(request->filed_by, deed->actor.name);
    request->filed_entry = deed_entry(deed);
    request->filing = json_incref(deed->data);
    return true;
}

const struct entry_type ENTRY_REQUEST_FILED = {
    "request.filed",
    .text_field = "note",
    .may = require_member,
    .apply = file,
};

struct request *require_waiting_request(struct deed *deed, int64_t id)
{
    struct request *request = find_request(deed->campaign, id);
    if (request && request->status == REQUEST_PENDING)
        return request;
    if (id < 1 || id > deed->campaign->request_count)
        deny(deed, HERALD_NOT_FOUND, "", "This campaign has no such request; it has had %lld.",
             (long long)deed->campaign->request_count);
    else
        deny(deed, HERALD_WRONG_STATE, "", "Request %lld has been settled already.", (long long)id);
    return NULL;
}

bool require_request_director(struct deed *deed, const struct request *request)
{
    if (!require_director(deed))
        return false;
    if (strcmp(deed->actor.name, request->filed_by) == 0)
        return deny(deed, HERALD_NOT_NEUTRAL, "",
                    "%s filed this request, so another Battle Director must settle it.",
                    deed->actor.name);
    size_t index;
    json_t *json;
    json_array_foreach (changes_in(request->filing), index, json) {
        struct change change = change_of(deed->campaign, json);
        if (change.nation && !require_right_to(deed, &change))
            return false;
    }
    return true;
}

bool require_filer_in_place(struct deed *deed, const struct request *request)
{
    struct actor filer = law_actor(deed->campaign, request->filed_by);
    size_t index;
    json_t *json;
    json_array_foreach (changes_in(request->filing), index, json) {
        struct change change = change_of(deed->campaign, json);
        if (change.nation && !filer.owner && !filer.director &&
            !herald_json_lists(change.speaker->players, filer.name))
            return deny(deed, HERALD_WRONG_STATE, "",
                        "This would now change what belongs to %s, which %s does not play.",
                        change.speaker->name, filer.name);
    }
    return true;
}

static struct request *request_in_entry(struct deed *deed)
{
    return require_waiting_request(deed, herald_integer_at(deed->data, "request"));
}

static bool finish(struct deed *deed, struct request *request, enum request_status status)
{
    request->status = status;
    request->ending_entry = deed_entry(deed);
    campaign_change(deed->campaign, &request->fact);
    return true;
}

static bool approve(struct deed *deed)
{
    struct request *request = request_in_entry(deed);
    if (!request || !require_request_director(deed, request) ||
        !require_filer_in_place(deed, request))
        return false;
    approval_begin(deed, request);
    return finish(deed, request, REQUEST_APPROVED);
}

const struct entry_type ENTRY_REQUEST_APPROVED = {
    "request.approved",
    .text_field = "reason",
    .may = require_director,
    .apply = approve,
};

static bool reject(struct deed *deed)
{
    struct request *request = request_in_entry(deed);
    return request && require_request_director(deed, request) &&
           finish(deed, request, REQUEST_REJECTED);
}

const struct entry_type ENTRY_REQUEST_REJECTED = {
    "request.rejected",
    .text_field = "reason",
    .may = require_director,
    .apply = reject,
};

static bool withdraw(struct deed *deed)
{
    struct request *request = request_in_entry(deed);
    return request && require_filer(deed, request->filed_by, "request") &&
           finish(deed, request, REQUEST_WITHDRAWN);
}

const struct entry_type ENTRY_REQUEST_WITHDRAWN = {
    "request.withdrawn",
    .text_field = "reason",
    .may = require_member,
    .apply = withdraw,
};

void requests_lapse_all(struct campaign *campaign)
{
    facts_auto waiting = requests_waiting(campaign);
    for_each_fact (request, request, waiting) {
        request->status = REQUEST_LAPSED;
        campaign_change(campaign, &request->fact);
    }
}
