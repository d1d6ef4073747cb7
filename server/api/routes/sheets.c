/* The routes for armies as spreadsheets. */
#include "api/route.h"
#include "sheets/units/sheet.h"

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
static bool plan_units(struct call *call)
{
    struct unit_sheet_terms terms = {
        .nation = parameter(call, "nation"),
        .reason = parameter(call, "reason"),
        .column_meanings = parameter(call, "columns"),
        .word_meanings = parameter(call, "words"),
        .on_conflict = on_conflict_of(call),
        .dry_run = herald_flag_at(call->query, "dry_run"),
    };
    if (terms.dry_run)
        reply_mark_entry(call, call->act.campaign->seq, call->act.campaign->hash);
    size_t size;
    const char *text = http_body(call->exchange, &size);
    call->prepared = unit_sheet_plan(&call->act, call->api->shapes, text, size, terms);
    if (!call->prepared || !terms.dry_run)
        return call->prepared != NULL;
    return reply_json(call, unit_sheet_preview(call->prepared, &call->reply.faults, &call->error));
}

static bool import_units(struct call *call)
{
    return herald_flag_at(call->query, "dry_run") ||
           reply_json(call, unit_sheet_record(&call->act, call->prepared, &call->reply.faults));
}

static bool export_units(struct call *call)
{
    herald_buffer_auto sheet = {0};
    return unit_sheet_export(&call->act, parameter(call, "nation"), parameter(call, "status"),
                             &sheet) &&
           reply_text(call, herald_buffer_take(&sheet));
}

const struct route SHEET_ROUTES[] = {
    {"POST", CAMPAIGN "/units", import_units, "Raise or edit many units from a spreadsheet",
     .access = SIGNED_IN, .prepare = plan_units, .query = "sheet-query", .body_type = "text/csv",
     .reply = "sheet-report"},
    {"GET", CAMPAIGN "/units.csv", export_units, "Download the units as a spreadsheet",
     .access = ANYONE, .lane = SLOW, .query = "export-query",
     .reply_type = "text/csv; charset=utf-8"},
    {0},
};
