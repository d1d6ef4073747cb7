/* Listing what is found in a sheet. */
#include "sheets/table/findings.h"

#include <herald/buffer.h>
#include <herald/json.h>

/* Of each kind. It is enough to mend a sheet by; more would only be the same mistakes again. */
enum {
    MOST_FINDINGS = 1000
};

struct findings findings_new(void)
{
    return (struct findings){json_array(), json_array(), json_array(), HERALD_OK};
}

void findings_release(struct findings *findings)
{
    json_decref(findings->faults);
    json_decref(findings->warnings);
    json_decref(findings->skipped);
}

bool findings_full(const struct findings *findings)
{
    return json_array_size(findings->faults) == MOST_FINDINGS;
}

/* Reading and planning go through the rows at different times. */
static void insert_by_row(json_t *list, json_t *finding)
{
    json_int_t row = herald_integer_at(finding, "row");
    size_t place = json_array_size(list);
    if (place == MOST_FINDINGS)
        return;
    while (place > 0 && herald_integer_at(json_array_get(list, place - 1), "row") > row)
        place--;
    json_array_insert(list, place, finding);
}

static json_t *finding_at(struct sheet_place place, const char *detail)
{
    const char *column = place.column ? place.column : "";
    /* Through an error, as that cuts a long text between characters. */
    struct herald_error said;
    herald_fail(&said, HERALD_INVALID, "", "Row %lld%s%.80s: %s", place.row,
                column[0] ? ", column " : "", column, detail);
    bool in_pointer = column[0] && !strpbrk(column, "/~");
    herald_fail_within(&said, "/%lld%s%s", place.row, in_pointer ? "/" : "",
                       in_pointer ? column : "");
    return json_pack("{s:s, s:I, s:s?, s:s}", "pointer", said.pointer, "row", place.row, "column",
                     column[0] ? column : NULL, "detail", said.detail);
}

void findings_add_fault(struct findings *findings, struct sheet_place place,
                        const struct herald_error *fault, json_t *more)
{
    /* No mending of cells helps one who lacks the right, so that is said first. */
    if (!findings->code || fault->code == HERALD_FORBIDDEN || fault->code == HERALD_NOT_NEUTRAL)
        findings->code = fault->code;
    json_auto_t *finding = finding_at(place, fault->detail);
    if (more)
        json_object_update_new(finding, more);
    insert_by_row(findings->faults, finding);
}

void findings_fault(struct findings *findings, struct sheet_place place, const char *format, ...)
{
    herald_buffer_auto detail = {0};
    va_list values;
    va_start(values, format);
    herald_buffer_vprint(&detail, format, values);
    va_end(values);
    struct herald_error fault;
    herald_fail(&fault, HERALD_INVALID, "", "%s", detail.bytes);
    findings_add_fault(findings, place, &fault, NULL);
}

void findings_warn(struct findings *findings, struct sheet_place place, const char *format, ...)
{
    herald_buffer_auto detail = {0};
    va_list values;
    va_start(values, format);
    herald_buffer_vprint(&detail, format, values);
    va_end(values);
    json_auto_t *finding = finding_at(place, detail.bytes);
    json_object_del(finding, "pointer");
    insert_by_row(findings->warnings, finding);
}

void findings_skip(struct findings *findings, json_int_t row, const char *reason, const char *text)
{
    struct herald_error cut;
    herald_fail(&cut, HERALD_INVALID, "", "%.120s", text);
    json_auto_t *finding =
        json_pack("{s:I, s:s, s:s}", "row", row, "reason", reason, "text", cut.detail);
    insert_by_row(findings->skipped, finding);
}

bool findings_check(const struct findings *findings, struct herald_error *error)
{
    size_t count = json_array_size(findings->faults);
    return count == 0 ||
           herald_fail(error, findings->code, "",
                       "Nothing was changed, as the sheet has %zu fault%s%s. %s", count,
                       count == 1 ? "" : "s", findings_full(findings) ? " or more" : "",
                       herald_text_at(json_array_get(findings->faults, 0), "detail"));
}
