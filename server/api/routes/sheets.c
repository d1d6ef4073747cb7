/* The routes for armies as spreadsheets. */
#include "api/route.h"
#include "law/people.h"
#include "sheets/sheet.h"

static const char *parameter(const struct call *call, const char *name)
{
    return json_string_value(json_object_get(call->query, name));
}

static bool read_sheet(struct call *call)
{
    size_t size;
    const char *text = http_body(call->exchange, &size);
    call->prepared =
        act_require(&call->act, require_member) ? sheet_read(&call->act, text, size) : NULL;
    return call->prepared != NULL;
}

static bool import_units(struct call *call)
{
    struct sheet_terms terms = {parameter(call, "nation"), parameter(call, "reason"),
                                herald_flag_at(call->query, "dry_run")};
    if (reply_json(call, sheet_apply(&call->act, call->api->shapes, call->prepared, terms)))
        return true;
    call->reply.faults = json_incref(json_object_get(call->prepared, "faults"));
    return false;
}

static bool export_units(struct call *call)
{
    FILE *out = open_memstream(&call->reply.text, &call->reply.size);
    bool written = sheet_write(&call->act, parameter(call, "nation"), out);
    return fclose(out) == 0 && written;
}

const struct route SHEET_ROUTES[] = {
    {"POST", CAMPAIGN "/units", import_units, "Raise or edit many units from a spreadsheet",
     .access = SIGNED_IN, .prepare = read_sheet, .query = "sheet-query", .body_type = "text/csv",
     .reply = "sheet-report"},
    {"GET", CAMPAIGN "/units.csv", export_units, "Download the units as a spreadsheet",
     .access = ANYONE, .lane = SLOW, .query = "export-query",
     .reply_type = "text/csv; charset=utf-8"},
    {0},
};
