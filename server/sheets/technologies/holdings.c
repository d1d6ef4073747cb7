/* Planning research and purchases. A sheet only adds them: it never takes a technology away. */
#include "sheets/technologies/holdings.h"

#include "sheets/table/stamp.h"

#include <herald/memory.h>

static bool claim(struct planning *planning, const struct sheet_row *row, const char *subject)
{
    json_int_t earlier = herald_integer_at(planning->rows_by_subject, subject);
    if (earlier)
        findings_fault(planning->findings, place_in(row, "nation"),
                       "Row %lld gives this nation the same technology. Remove one.", earlier);
    else
        json_object_set_new(planning->rows_by_subject, subject, json_integer(row->read->number));
    return !earlier;
}

/* What a nation has bought it can still research, if the sheet says so by an empty `from`. */
static bool is_wanted(struct planning *planning, const struct sheet_row *row, const char *subject)
{
    const char *from = herald_text_at(row->cells, "from");
    const char *seller = herald_text_at(row->before, "from");
    const char *stamp = stamps_find(planning->table->stamps, planning->act->campaign->id, subject);
    bool is_as_exported = stamp && stamp_has(stamp, "from", json_object_get(row->cells, "from"));
    if (!herald_text_at(row->before, "nation")[0]) {
        if (is_as_exported)
            findings_warn(planning->findings, place_in(row, "nation"),
                          "The nation has lost this technology since the export, and stays without "
                          "it. To give it back, empty this row's " STAMP_COLUMN ".");
        return !is_as_exported;
    }
    if (strcmp(from, seller) == 0 || is_as_exported)
        return false;
    if (from[0])
        findings_warn(planning->findings, place_in(row, "from"),
                      "The nation holds this technology already, in another way, and that stands.");
    return !from[0] && json_object_get(planning->table->headed, "from");
}

bool plan_holding(struct planning *planning, struct sheet_row *row)
{
    json_t *technology = json_object_get(row->after, "id");
    json_t *nation = json_object_get(row->cells, "nation");
    json_t *from = json_object_get(row->cells, "from");
    if (!nation && from)
        findings_fault(planning->findings, place_in(row, "nation"),
                       "Say which nation bought this technology.");
    if (!nation)
        return !from;
    herald_text_auto *subject =
        sheet_holding_subject(json_string_value(technology), json_string_value(nation));
    if (!claim(planning, row, subject))
        return false;
    if (!is_wanted(planning, row, subject))
        return true;

    json_object_set(row->after, "nation", nation);
    json_object_set(row->after, "from", from ? from : json_null());
    json_auto_t *request =
        json_pack("{s:O, s:O, s:O*}", "nation", nation, "technology", technology, "from", from);
    if (!from)
        return plan_step(planning, row->read->number, SHEET_RESEARCH, request, NULL);
    json_array_append_new(planning->postponed,
                          json_pack("{s:I, s:O}", "row", row->read->number, "request", request));
    return true;
}

/* `party` is "nation" for its buyer, or "from" for its seller. */
static char *holding_of(const json_t *purchase, const char *party)
{
    const json_t *request = json_object_get(purchase, "request");
    return sheet_holding_subject(herald_text_at(request, "technology"),
                                 herald_text_at(request, party));
}

static bool plan_purchase(struct planning *planning, const json_t *purchase)
{
    return plan_step(planning, herald_integer_at(purchase, "row"), SHEET_BUY,
                     json_object_get(purchase, "request"), NULL);
}

static void wait_for_seller(json_t *waiting, json_t *purchase)
{
    herald_text_auto *sellers = holding_of(purchase, "from");
    if (!json_object_get(waiting, sellers))
        json_object_set_new(waiting, sellers, json_array());
    json_array_append(json_object_get(waiting, sellers), purchase);
}

void plan_purchases(struct planning *planning)
{
    json_auto_t *ready = json_array();
    json_auto_t *waiting = json_object();
    size_t index;
    json_t *purchase;
    json_array_foreach (planning->postponed, index, purchase) {
        const json_t *request = json_object_get(purchase, "request");
        if (sheet_holds(planning->act, herald_text_at(request, "from"),
                        herald_text_at(request, "technology")))
            json_array_append(ready, purchase);
        else
            wait_for_seller(waiting, purchase);
    }
    json_array_foreach (ready, index, purchase) {
        plan_purchase(planning, purchase);
        herald_text_auto *buyers = holding_of(purchase, "nation");
        json_array_extend(ready, json_object_get(waiting, buyers));
        json_object_del(waiting, buyers);
    }

    /* Their sellers never come by it, and the law has the words for that. */
    const char *sellers;
    json_t *purchases;
    json_object_foreach (waiting, sellers, purchases)
        json_array_foreach (purchases, index, purchase)
            plan_purchase(planning, purchase);
}
