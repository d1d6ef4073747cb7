/* Fuzzes the import of spreadsheets into each system's demo war. An input is a line that names the
 * system, and then the sheet. */
#include "sheets/sheet.h"

#include "demo_wars.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

static json_t *import(struct act *act, const char *text, size_t size, bool dry_run)
{
    struct sheet_terms terms = {&UNIT_SHEET, .reason = "A recount.", .dry_run = dry_run};
    act_auto reader = {act->db, act->error};
    require(act_open(&reader, act->campaign->id, DEMO_OWNER), "%s", act->error->detail);
    json_auto_t *plan = sheet_plan(&reader, fuzz_shapes(), text, size, terms);
    json_auto_t *faults = NULL;
    json_t *report = NULL;
    if (plan)
        report = dry_run ? sheet_preview(plan, &faults, act->error)
                         : sheet_record(act, &UNIT_SHEET, plan, &faults);
    require(!store_failed(act->db, act->error), "%s", act->error->detail);
    if (report)
        require_shape("sheet-report", report);
    else
        require_clear(act->error);
    return report;
}

static void require_export_comes_back_unchanged(struct act *act)
{
    herald_buffer_auto sheet = {0};
    require(sheet_export(act, &UNIT_SHEET, (struct sheet_filter){0}, &sheet), "%s",
            act->error->detail);
    const char *text = sheet.bytes;
    json_auto_t *report = import(act, text, sheet.size, false);
    require(report, "%s\n%s", act->error->detail, text);
    require(herald_integer_at(report, "created") + herald_integer_at(report, "updated") == 0,
            "%s\n%s", json_dumps(report, 0), text);
}

static bool try_sheet(struct act *act, const char *text, size_t size)
{
    int64_t seq = act->campaign->seq;
    json_auto_t *preview = import(act, text, size, true);
    require(act->campaign->seq == seq, "A dry run made entries.");
    if (!preview)
        return false;

    json_auto_t *report = import(act, text, size, false);
    require(json_equal(json_object_get(preview, "rows"), json_object_get(report, "rows")),
            "The dry run gave %s, and the real one %s", json_dumps(preview, 0),
            json_dumps(report, 0));
    require_export_comes_back_unchanged(act);
    return true;
}

bool fuzz(const char *text, size_t size)
{
    return fuzz_in_demo_war(text, size, try_sheet);
}
