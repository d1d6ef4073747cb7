/* Reading the two ends of a filing from their entries. */
#include "views/filing.h"

#include "views/log.h"

static struct rows maker_of(struct act *act, int64_t entry)
{
    return store_query(act->db,
                       "SELECT actor, time FROM entries INDEXED BY entries_in_order"
                       " WHERE campaign = :campaign AND seq = :seq",
                       IN_CAMPAIGN(act), BIND(seq, entry));
}

void filing_add_start(struct act *act, json_t *view, int64_t entry)
{
    rows_auto row = maker_of(act, entry);
    if (rows_next(&row))
        json_object_update_new(view, json_pack("{s:s, s:s, s:I}", "filed_by", row_text(&row, 0),
                                               "filed_at", row_text(&row, 1), "filed_entry",
                                               (json_int_t)entry));
    log_set_text(act, view, "note", entry);
}

void filing_add_end(struct act *act, json_t *view, int64_t entry, const char *text_field)
{
    rows_auto row = maker_of(act, entry);
    json_object_update_new(
        view, rows_next(&row) ? json_pack("{s:I, s:s, s:s}", "entry", (json_int_t)entry, "ended_by",
                                          row_text(&row, 0), "ended_at", row_text(&row, 1))
                              : json_pack("{s:n, s:n, s:n}", "entry", "ended_by", "ended_at"));
    log_set_text(act, view, text_field, entry);
}
