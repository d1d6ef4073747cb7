/* Planning a sheet on a reader, and submitting the plan on the writer.
 *
 * A plan is {seq, report, columns, steps: [{row, entry, request, before?}]}, or {code, detail,
 * faults}. */
#include "sheets/planning.h"

#include <herald/memory.h>

struct sheet_place place_in(const struct sheet_row *row, const char *column)
{
    return (struct sheet_place){row->read->number, column};
}

static void list_at_column(struct findings *findings, const json_t *columns, json_int_t row,
                           const struct herald_error *refusal)
{
    herald_text_auto *column = field_at_pointer(columns, refusal->pointer);
    struct herald_error fault = *refusal;
    json_t *more = NULL;
    if (refusal->code == HERALD_REASON_REQUIRED) {
        herald_fail(&fault, refusal->code, "", "%s Give one as ?reason=.", refusal->detail);
        more = json_pack("{s:s}", "kind", "reason-required");
    }
    findings_add_fault(findings, (struct sheet_place){row, column}, &fault, more);
}

void list_refusal(struct planning *planning, json_int_t row, const struct herald_error *refusal)
{
    list_at_column(planning->findings, planning->columns, row, refusal);
}

bool plan_step(struct planning *planning, json_int_t row, enum sheet_entry entry, json_t *request,
               json_t *before)
{
    if (planning->terms.is_free && (entry == SHEET_RAISE_UNIT || entry == SHEET_RESEARCH))
        json_object_set_new(request, "free", json_true());
    if (!sheet_try(planning->act, entry, request)) {
        list_refusal(planning, row, planning->act->error);
        return false;
    }
    json_array_append_new(planning->steps,
                          json_pack("{s:I, s:i, s:O, s:O*}", "row", row, "entry", (int)entry,
                                    "request", request, "before", before));
    return true;
}

static void release_row(struct sheet_row *row)
{
    json_decref(row->cells);
    json_decref(row->before);
    json_decref(row->granted);
    json_decref(row->request);
    json_decref(row->after);
    json_decref(row->kept);
}

static void plan_row(struct planning *planning, const struct table_row *read)
{
    __attribute__((cleanup(release_row))) struct sheet_row row = {
        read, json_copy(read->values), .kept = json_array(), .has_fault = read->unread != NULL};
    planning->terms.kind->plan_row(planning, &row);
}

/* Every row is tried, so that all the faults are known at once. */
static json_t *plan_rows(struct planning planning)
{
    const struct findings *findings = planning.findings;
    json_int_t seq = planning.act->campaign->seq; /* before any entry is tried */
    json_auto_t *names = json_object();
    json_auto_t *rows_by_subject = json_object();
    json_auto_t *postponed = json_array();
    json_auto_t *steps = json_array();
    json_auto_t *report =
        json_pack("{s:b, s:i, s:i, s:i, s:[], s:O, s:O}", "dry_run", planning.terms.dry_run,
                  "created", 0, "updated", 0, "unchanged", 0, "rows", "skipped", findings->skipped,
                  "warnings", findings->warnings);
    planning.names = names;
    planning.rows_by_subject = rows_by_subject;
    planning.postponed = postponed;
    planning.steps = steps;
    planning.report = report;
    for (size_t index = 0; index < planning.table->row_count && !findings_full(findings); index++)
        plan_row(&planning, &planning.table->rows[index]);
    if (planning.terms.kind->plan_postponed)
        planning.terms.kind->plan_postponed(&planning);

    struct herald_error refusal;
    if (!findings_check(findings, &refusal))
        return json_pack("{s:i, s:s, s:O}", "code", (int)refusal.code, "detail", refusal.detail,
                         "faults", findings->faults);
    if (planning.terms.dry_run) {
        json_auto_t *asked_for = sheet_changes_to_ask_for(planning.act, steps);
        json_object_set_new(report, "needs_approval", json_boolean(asked_for));
    }
    return json_pack("{s:I, s:s*, s:O, s:O, s:O}", "seq", seq, "reason", planning.terms.reason,
                     "report", report, "columns", planning.columns, "steps", steps);
}

/* The sender's nation stands in for cells, so it is checked as they are. */
static bool check_nation(struct act *act, const json_t *columns, const char *nation)
{
    const json_t *ids = json_object_get(json_object_get(columns, "nation"), "choices");
    return !nation || herald_json_lists(ids, nation) ||
           herald_fail(act->error, HERALD_INVALID, "/nation",
                       "This campaign has no nation with the id \"%s\".", nation);
}

json_t *sheet_plan(struct act *act, const struct herald_schemas *shapes, const char *text,
                   size_t size, struct sheet_terms terms)
{
    const struct herald_rules *rules = sheet_require_member(act) ? act_rules(act) : NULL;
    if (!rules)
        return NULL;
    json_auto_t *columns = terms.kind->columns(act, rules);
    herald_text_auto *example = terms.kind->example(columns, rules);
    struct table_terms table_terms = {columns,
                                      example,
                                      terms.column_meanings,
                                      terms.word_meanings,
                                      terms.kind->further_field,
                                      terms.keeps_details};
    table_auto table = {0};
    findings_auto findings = findings_new();

    if (!check_nation(act, columns, terms.nation) ||
        !table_parse(&table, text, size, table_terms, &findings, act->error))
        return NULL;
    return plan_rows((struct planning){act, terms, shapes, rules, columns, &table, &findings});
}

json_t *sheet_preview(const json_t *plan, json_t **faults, struct herald_error *error)
{
    *faults = json_incref(json_object_get(plan, "faults"));
    if (*faults)
        herald_fail(error, (enum herald_code)herald_integer_at(plan, "code"), "", "%s",
                    herald_text_at(plan, "detail"));
    return json_incref(json_object_get(plan, "report"));
}

static bool check_step(struct act *act, const struct sheet_kind *kind, const json_t *step)
{
    const json_t *before = json_object_get(step, "before");
    if (!before)
        return true;
    json_auto_t *now = kind->find(act, subject_of(before));
    return json_equal(now, before) ||
           herald_fail(act->error, HERALD_WRONG_STATE, "",
                       "%s changed just as the sheet was being read. Send it again.",
                       herald_text_at(before, "name"));
}

/* Each of these gives the step that was refused, or NULL. */

static const json_t *check_steps(struct act *act, const struct sheet_kind *kind, const json_t *plan)
{
    if (herald_integer_at(plan, "seq") == act->campaign->seq)
        return NULL;
    size_t index;
    json_t *step;
    json_array_foreach (json_object_get(plan, "steps"), index, step)
        if (!check_step(act, kind, step))
            return step;
    return NULL;
}

static const json_t *ask_for_steps(struct act *act, const json_t *plan, const json_t *changes)
{
    const json_t *steps = json_object_get(plan, "steps");
    size_t refused = 0;
    if (sheet_ask(act, changes, json_string_value(json_object_get(plan, "reason")), &refused))
        return NULL;
    return json_array_get(steps, refused < json_array_size(steps) ? refused : 0);
}

static const json_t *take_steps(struct act *act, const json_t *plan)
{
    const json_t *steps = json_object_get(plan, "steps");
    json_auto_t *changes = sheet_changes_to_ask_for(act, steps);
    if (changes)
        return ask_for_steps(act, plan, changes);
    size_t index;
    json_t *step;
    json_array_foreach (steps, index, step)
        if (!sheet_append(act, (enum sheet_entry)herald_integer_at(step, "entry"),
                          json_object_get(step, "request")))
            return step;
    if (json_array_size(steps) > 0)
        sheet_save(act);
    return NULL;
}

json_t *sheet_record(struct act *act, const struct sheet_kind *kind, const json_t *plan,
                     json_t **faults)
{
    const json_t *refused = check_steps(act, kind, plan);
    if (!refused)
        refused = take_steps(act, plan);
    if (!refused)
        return sheet_preview(plan, faults, act->error);

    findings_auto findings = findings_new();
    list_at_column(&findings, json_object_get(plan, "columns"), herald_integer_at(refused, "row"),
                   act->error);
    *faults = json_incref(findings.faults);
    findings_check(&findings, act->error);
    return NULL;
}
