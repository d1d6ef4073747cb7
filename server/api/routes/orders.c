/* The routes for sets of orders. */
#include "ledger/orders.h"
#include "api/order_reading.h"
#include "api/route.h"
#include "views/secret.h"

static bool list_orders(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, orders_list(&call->act, &listing));
}

static bool take_orders(struct call *call)
{
    const json_t *read = call->prepared;
    int64_t id = give_orders(&call->act, call->body, json_object_get(read, "attacks"));
    json_t *view = id ? orders_view(&call->act, id) : NULL;
    json_object_set(view, "ignored", json_object_get(read, "ignored"));
    call->reply.is_secret = herald_flag_at(call->body, "secret");
    return view && reply_created(call, view, "id");
}

static bool show_orders(struct call *call)
{
    return reply_json(call, orders_view(&call->act, numbered_segment(call, "orders")));
}

static bool open_all(struct call *call)
{
    json_auto_t *ids = open_orders(&call->act, false);
    if (!ids)
        return false;
    json_t *sets = json_array();
    json_t *attacks = json_array();
    size_t index;
    json_t *id;
    json_array_foreach (ids, index, id) {
        json_t *set = orders_view(&call->act, json_integer_value(id));
        json_array_extend(attacks, json_object_get(set, "attacks"));
        json_array_append_new(sets, set);
    }
    return reply_json(call, json_pack("{s:o, s:o}", "items", sets, "attacks", attacks));
}

const struct route ORDER_ROUTES[] = {
    {"POST", BATTLE "/orders", take_orders, "Give a set of orders, openly or in secret",
     .access = SIGNED_IN, .prepare = read_orders, .records = &ENTRY_ORDERS_GIVEN,
     .secret_view = orders_view, .body = "orders-request", .reply = "orders",
     .preview = "orders-preview", .status = 201},
    {"POST", BATTLE "/orders/open", open_all, "Open every nation's secret orders",
     .role = is_battle_director, .changes = &THE_BATTLE, .access = SIGNED_IN,
     .body = "empty-request", .reply = "opened-orders"},
    {"GET", BATTLE "/orders", list_orders, "List the sets of orders", .access = ANYONE,
     .query = "orders-query", .list_of = "orders"},
    {"GET", BATTLE "/orders/{orders}", show_orders, "Get a set of orders", .access = ANYONE,
     .reply = "orders"},
    {0},
};
