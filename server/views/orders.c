/* Sets of orders as their readers see them. */
#include "views/secret.h"

#include "law/types.h"
#include "ledger/secret_store.h"
#include "views/attack.h"
#include "views/log.h"

/* `data` is that of the entry which filed them. */
static void show_filed(struct act *act, json_t *view, const json_t *data)
{
    json_t *attacks = json_array();
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(data, "filed"), index, item)
        if (act_take_attack(act, json_integer_value(item)))
            json_array_append_new(attacks, attack_view(act));
    json_object_set_new(view, "attacks", attacks);

    json_t *unfiled = json_array();
    json_array_foreach (json_object_get(data, "unfiled"), index, item)
        json_array_append_new(unfiled,
                              json_pack("{s:O, s:O}", "order", json_object_get(item, "order"),
                                        "detail", json_object_get(item, "summary")));
    json_object_set_new(view, "unfiled", unfiled);
    json_object_set_new(view, "status",
                        json_string(herald_flag_at(data, "closing") ? "opened" : "filed"));
}

/* As they were sent: each with its note in place of that note's hash. */
static json_t *filings_in(struct act *act, const json_t *content)
{
    json_t *filings = json_deep_copy(json_object_get(content, "attacks"));
    size_t index;
    json_t *filing;
    json_array_foreach (filings, index, filing) {
        json_auto_t *text = secret_text(act, filing);
        json_object_del(filing, "text");
        json_object_set(filing, "note", json_object_get(text, "body"));
    }
    return filings;
}

static void show_secret_orders(struct act *act, const struct secret *secret, json_t *view)
{
    const json_t *content = secret_show(act, secret, view, "note");
    if (secret->status == SECRET_OPEN) {
        json_auto_t *opening = log_data(act, secret->opening_entry);
        show_filed(act, view, opening);
    } else if (content) {
        json_object_set_new(view, "attacks", filings_in(act, content));
    }
}

json_t *orders_view(struct act *act, int64_t id)
{
    json_auto_t *data = NULL;
    json_auto_t *view =
        entry_as_resource(act, id, &ENTRY_ORDERS_GIVEN, &ENTRY_ORDERS_HIDDEN, &data);
    if (!view || herald_integer_at(data, "battle") != act->battle->id) {
        refuse(act, HERALD_NOT_FOUND, "", "This battle has no such orders.");
        return NULL;
    }
    const struct secret *secret = find_secret(act->campaign, id);
    json_object_update_new(
        view, json_pack("{s:O, s:O, s:O?, s:b}", "battle", json_object_get(data, "battle"), "round",
                        json_object_get(data, "round"), "nation", json_object_get(data, "nation"),
                        "secret", secret != NULL));
    if (secret) {
        show_secret_orders(act, secret, view);
    } else {
        log_set_text(act, view, "note", id);
        show_filed(act, view, data);
    }
    return json_incref(view);
}

static json_t *view_of_row(void *act, const struct rows *row)
{
    return orders_view(act, row_integer(row, 0));
}

json_t *orders_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(
        act->db,
        "SELECT seq FROM entries INDEXED BY entries_by_attack"
        " WHERE campaign = :campaign AND battle = :battle AND attack = 0 AND seq > :after"
        "   AND type IN ('orders.given', 'orders.hidden') AND :round IN (0, bytes ->> "
        "'$.data.round')"
        "   AND (:nation IS NULL OR :nation = bytes ->> '$.data.nation') ORDER BY seq",
        IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(after, listing_after_number(listing)),
        BIND(round, listing->round), BIND(nation, listing->nation));
    return page_make(&rows, listing->limit, view_of_row, act);
}
