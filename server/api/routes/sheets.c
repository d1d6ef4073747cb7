/* The routes for nations, technologies and units as spreadsheets. */
#include "api/requests.h"
#include "api/route.h"
#include "sheets/sheet.h"

#define CSV "text/csv; charset=utf-8"

static const char *parameter(const struct call *call, const char *name)
{
    return json_string_value(json_object_get(call->query, name));
}

static enum on_conflict on_conflict_of(const struct call *call)
{
    const char *choice = herald_text_at(call->query, "conflicts");
    if (strcmp(choice, "sheet") == 0)
        return CONFLICT_SHEET_WINS;
    return strcmp(choice, "campaign") == 0 ? CONFLICT_CAMPAIGN_WINS : CONFLICT_REFUSED;
}

/* The faults of a real run wait for the writer, which may know it for a retry of one that worked.
 */
static bool plan(struct call *call, const struct sheet_kind *kind)
{
    struct sheet_terms terms = {
        .kind = kind,
        .nation = parameter(call, "nation"),
        .reason = parameter(call, "reason"),
        .column_meanings = parameter(call, "columns"),
        .word_meanings = parameter(call, "words"),
        .on_conflict = on_conflict_of(call),
        .keeps_details = herald_flag_at(call->query, "details"),
        .is_free = herald_flag_at(call->query, "free"),
        .dry_run = herald_flag_at(call->query, "dry_run"),
    };
    if (terms.dry_run)
        reply_mark_entry(call, call->act.campaign->seq, call->act.campaign->hash);
    size_t size;
    const char *text = http_body(call->exchange, &size);
    call->prepared = sheet_plan(&call->act, call->api->shapes, text, size, terms);
    if (!call->prepared || !terms.dry_run)
        return call->prepared != NULL;
    return reply_json(call, sheet_preview(call->prepared, &call->reply.faults, &call->error));
}

static bool import(struct call *call, const struct sheet_kind *kind)
{
    if (herald_flag_at(call->query, "dry_run"))
        return true;
    int64_t requests = call->act.campaign->request_count;
    json_auto_t *report = sheet_record(&call->act, kind, call->prepared, &call->reply.faults);
    if (report && call->act.campaign->request_count > requests)
        return reply_request(call);
    return reply_json(call, json_incref(report));
}

static bool export(struct call *call, const struct sheet_kind *kind)
{
    struct sheet_filter filter = {
        .nation = parameter(call, "nation"),
        .status = parameter(call, "status"),
        .location = parameter(call, "location"),
    };
    herald_buffer_auto sheet = {0};
    return sheet_export(&call->act, kind, filter, &sheet) &&
           reply_text(call, herald_buffer_take(&sheet));
}

static bool plan_nations(struct call *call)
{
    return plan(call, &NATION_SHEET);
}

static bool import_nations(struct call *call)
{
    return import(call, &NATION_SHEET);
}

static bool export_nations(struct call *call)
{
    return export(call, &NATION_SHEET);
}

static bool plan_technologies(struct call *call)
{
    return plan(call, &TECHNOLOGY_SHEET);
}

static bool import_technologies(struct call *call)
{
    return import(call, &TECHNOLOGY_SHEET);
}

static bool export_technologies(struct call *call)
{
    return export(call, &TECHNOLOGY_SHEET);
}

static bool plan_units(struct call *call)
{
    return plan(call, &UNIT_SHEET);
}

static bool import_units(struct call *call)
{
    return import(call, &UNIT_SHEET);
}

static bool export_units(struct call *call)
{
    return export(call, &UNIT_SHEET);
}

const struct route SHEET_ROUTES[] = {
    {"POST", CAMPAIGN "/units", import_units, "Raise or edit many units from a spreadsheet",
     .access = SIGNED_IN, .prepare = plan_units, .may_be_asked_for = true, .query = "sheet-query",
     .body_type = "text/csv", .reply = "sheet-report"},
    {"GET", CAMPAIGN "/units.csv", export_units, "Download the units as a spreadsheet",
     .access = ANYONE, .lane = SLOW, .query = "export-query", .reply_type = CSV},
    {"POST", CAMPAIGN "/nations", import_nations, "Found or change many nations from a spreadsheet",
     .access = SIGNED_IN, .prepare = plan_nations, .query = "nation-sheet-query",
     .body_type = "text/csv", .reply = "sheet-report"},
    {"GET", CAMPAIGN "/nations.csv", export_nations, "Download the nations as a spreadsheet",
     .access = ANYONE, .lane = SLOW, .reply_type = CSV},
    {"POST", CAMPAIGN "/technologies", import_technologies,
     "Add technologies, and who holds them, from a spreadsheet", .access = SIGNED_IN,
     .prepare = plan_technologies, .may_be_asked_for = true, .query = "technology-sheet-query",
     .body_type = "text/csv", .reply = "sheet-report"},
    {"GET", CAMPAIGN "/technologies.csv", export_technologies,
     "Download the technologies and their holders as a spreadsheet", .access = ANYONE, .lane = SLOW,
     .reply_type = CSV},
    {0},
};
