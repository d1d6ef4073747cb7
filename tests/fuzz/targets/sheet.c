/* Fuzzes the import of spreadsheets into each system's demo war. An input is a line that names the
 * system, and then the sheet. */
#include "sheets/sheet.h"

#include "fuzz.h"
#include "ledger/ledger.h"

#include <stdlib.h>
#include <string.h>

static const char OWNER[] = "owner";

static struct herald_signer signer;
static struct ledger ledger;

static void submit_each(struct act *act, const struct entry_type *type, const json_t *requests)
{
    size_t index;
    json_t *request;
    json_array_foreach (requests, index, request)
        require(type ? ledger_submit(act, type, request) : ledger_acquire_technology(act, request),
                "%s", act->error->detail);
}

/* The campaign takes its system's id. */
static void stage_war(struct store *db, const struct herald_system *system)
{
    struct herald_error error;
    act_auto act = {db, &error, &ledger};
    const char *id = herald_system_id(system);
    json_auto_t *campaigns = json_pack("[{s:s, s:s, s:s}]", "id", id, "name", id, "system", id);
    json_auto_t *war = herald_system_demo(system);
    json_auto_t *sample_nations = json_pack("[{s:s}, {s:s}]", "name", "North", "name", "South");
    act_become(&act, OWNER);
    submit_each(&act, &ENTRY_CAMPAIGN_CREATED, campaigns);
    submit_each(&act, &ENTRY_NATION_CREATED, json_object_get(war, "nations"));
    submit_each(&act, &ENTRY_NATION_CREATED, sample_nations);
    submit_each(&act, &ENTRY_TECHNOLOGY_CREATED, json_object_get(war, "technologies"));
    submit_each(&act, NULL, json_object_get(war, "holdings"));
    submit_each(&act, &ENTRY_UNIT_RAISED, json_object_get(war, "units"));
}

static struct store *staged_store(void)
{
    static struct store *db;
    if (db)
        return db;
    struct herald_error error;
    herald_signer_init(&signer, (unsigned char[32]){1});
    db = fuzz_store();
    ledger = (struct ledger){&signer, .cache = {db}};
    store_begin(db);
    for (size_t index = 0; herald_system_at(index); index++)
        stage_war(db, herald_system_at(index));
    require(store_commit(db, &error), "%s", error.detail);
    return db;
}

static json_t *import(struct act *act, const char *text, size_t size, bool dry_run)
{
    struct sheet_terms terms = {&UNIT_SHEET, .reason = "A recount.", .dry_run = dry_run};
    act_auto reader = {act->db, act->error};
    require(act_open(&reader, act->campaign->id, OWNER), "%s", act->error->detail);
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
    const char *newline = memchr(text, '\n', size);
    if (!newline)
        return false;
    char id[ID_SIZE];
    snprintf(id, sizeof id, "%.*s", (int)(newline - text), text);

    struct herald_error error = {0};
    struct store *db = staged_store();
    store_begin(db);
    act_auto act = {db, &error, &ledger};
    bool accepted = act_open(&act, id, OWNER) &&
                    try_sheet(&act, newline + 1, (size_t)(text + size - newline - 1));
    store_rollback(db);
    return accepted;
}
