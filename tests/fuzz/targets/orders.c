/* Fuzzes the reading of orders in a battle of each system's demo war. An input is a line that names
 * the system, and then the post. */
#include "ledger/orders.h"

#include "demo_wars.h"
#include "fuzz.h"
#include "orders/preview.h"

#include <string.h>

/* Between the demo's two nations, under the owner as its director. */
static void open_battle(struct act *act)
{
    json_auto_t *war = herald_system_demo(fuzz_system(act->campaign->system));
    const json_t *nations = json_object_get(war, "nations");
    json_auto_t *director = json_pack("{s:s}", "user", DEMO_OWNER);
    json_auto_t *battle = json_pack("{s:s, s:[[s], [s]]}", "title", "A battle", "sides",
                                    herald_text_at(json_array_get(nations, 0), "id"),
                                    herald_text_at(json_array_get(nations, 1), "id"));
    require(ledger_submit(act, &ENTRY_DIRECTOR_DESIGNATED, director), "%s", act->error->detail);
    act_become(act, DEMO_OWNER);
    require(ledger_submit(act, &ENTRY_BATTLE_REQUESTED, battle) && act_take_battle(act, 1) &&
                ledger_submit(act, &ENTRY_BATTLE_ACCEPTED, NULL),
            "%s", act->error->detail);
}

static void require_clear_faults(const struct act *act, const json_t *faults)
{
    require_clear(act->error);
    size_t index;
    json_t *fault;
    json_array_foreach (faults, index, fault)
        require(herald_integer_at(fault, "line") > 0 && *herald_text_at(fault, "detail"), "%s",
                json_dumps(faults, 0));
}

static bool try_post(struct act *act, const char *text, size_t size)
{
    json_auto_t *request =
        memchr(text, '\0', size) ? NULL : json_pack("{s:s%}", "text", text, size);
    if (!request)
        return false;
    open_battle(act);
    reading_auto reading = {0};
    if (!orders_read(act, request, &reading)) {
        require_clear_faults(act, reading.faults);
        return false;
    }

    json_auto_t *preview = orders_preview(act, &reading);
    require(preview, "%s", act->error->detail);
    size_t index;
    json_t *filing;
    json_array_foreach (reading.filings, index, filing)
        require_shape("filing", filing);
    require(give_orders(act, request, reading.filings), "What was read cannot be filed: %s",
            act->error->detail);
    return true;
}

bool fuzz(const char *text, size_t size)
{
    return fuzz_in_demo_war(text, size, try_post);
}
