/* An action outside a battle as its reader sees it, with what it would do or has done. */
#include "views/nation_action.h"

#include "law/turns.h"
#include "views/effects.h"
#include "views/filing.h"
#include "views/log.h"

#include <herald/display.h>

enum {
    MOST_STEPS_IN_A_VIEW = 500
};

static bool threw_dice(const json_t *result)
{
    size_t index;
    json_t *exchange;
    json_array_foreach (json_object_get(result, "exchanges"), index, exchange)
        if (json_array_size(json_object_get(exchange, "throws")))
            return true;
    return false;
}

static json_t *try_filing(struct act *copy, const json_t *filing)
{
    struct deed deed = act_deed(copy);
    json_auto_t *input = action_input(&deed, filing);
    struct herald_dice *dice = example_dice();
    json_t *result = input ? action_take(&deed, filing, input, dice) : NULL;
    herald_dice_free(dice);
    return result;
}

/* Up to the first throw nothing is left to chance, and after it nothing is certain. */
json_t *actions_preview(struct act *act, const json_t *filings, size_t *refused)
{
    act_auto copy = {0};
    *refused = 0;
    if (!act_open_copy(&copy, act))
        return NULL;
    size_t index;
    json_t *filing;
    json_array_foreach (filings, index, filing) {
        *refused = index;
        json_auto_t *result = try_filing(&copy, filing);
        if (!result)
            return NULL;
        if (threw_dice(result))
            return json_pack("{s:n, s:b}", "effects", "by_chance", true);
    }
    return json_pack("{s:o, s:b}", "effects", effects_of_trial(act, &copy), "by_chance", false);
}

static void add_prospect(struct act *act, json_t *view, json_t *filing)
{
    struct herald_error refusal;
    struct act asking = *act;
    asking.error = &refusal;
    json_auto_t *filings = json_pack("[O]", filing);
    size_t refused;
    json_t *preview = actions_preview(&asking, filings, &refused);
    if (preview)
        json_object_update_new(view, preview);
    else
        json_object_set_new(view, "blocked", refusal_view(&refusal));
}

static void add_ending(struct act *act, json_t *view, const struct action *action)
{
    static const char *const TOLD[] = {"seed", "input", "result", "assurance"};
    json_auto_t *ending = log_data(act, action->ending_entry);
    for (size_t index = 0; index < sizeof TOLD / sizeof *TOLD; index++)
        json_object_set(view, TOLD[index], json_object_get(ending, TOLD[index]));
    if (!json_object_get(ending, "result"))
        return;
    json_object_set_new(view, "workings",
                        herald_workings(json_object_get(ending, "input"),
                                        json_object_get(ending, "result"), 0,
                                        MOST_STEPS_IN_A_VIEW));
    json_object_set_new(view, "effects",
                        effects_of_entries(act, action->ending_entry, action->ending_entry));
}

json_t *action_verbs(struct act *act, const struct action *action)
{
    struct deed question = act_deed(act);
    question.only_asking = true;
    if (action->status != ACTION_PENDING)
        return json_array();
    json_t *verbs = require_action_director(&question, action->filing)
                        ? json_pack("[s, s]", "roll", "reject")
                        : json_array();
    if (require_filer(&question, action->filed_by, "action"))
        json_array_append_new(verbs, json_string("withdraw"));
    return verbs;
}

static json_t *view_of(struct act *act, const struct action *action)
{
    json_auto_t *filing =
        action->filing ? json_incref(action->filing) : log_data(act, action->filed_entry);
    json_t *view = json_pack("{s:I, s:s}", "id", (json_int_t)action->fact.key.number, "status",
                             ACTION_STATUS_NAMES[action->status]);
    json_object_update(view, filing);
    json_object_del(view, "number");
    json_object_del(view, "next_commitment");
    json_object_update_missing_new(
        view, json_pack("{s:[], s:{}, s:i, s:n, s:n, s:b, s:n}", "attackers", "situation", "repeat",
                        1, "post_url", "effects", "by_chance", false, "blocked"));
    filing_add_start(act, view, action->filed_entry);
    filing_add_end(act, view, action->ending_entry, "reason");
    if (action->status == ACTION_PENDING)
        add_prospect(act, view, filing);
    if (action->ending_entry)
        add_ending(act, view, action);
    json_object_set_new(view, "verbs", action_verbs(act, action));
    return view;
}

json_t *action_view(struct act *act, const char *nation, int64_t number)
{
    const struct action *action = find_action(act->campaign, nation, number);
    if (action)
        return view_of(act, action);
    struct deed deed = act_deed(act);
    json_auto_t *named = json_pack("{s:s?}", "nation", nation);
    require_waiting_action(&deed, named); /* for its error */
    return NULL;
}

static json_t *view_of_row(void *act, const struct rows *row)
{
    return action_view(act, row_text(row, 1), row_integer(row, 2));
}

json_t *action_list(struct act *act, const struct listing *listing)
{
    if (listing->nation && !act_nation(act, listing->nation, ""))
        return NULL;
    rows_auto rows = store_query(
        act->db,
        "SELECT filed_entry, nation, number FROM actions WHERE campaign = :campaign"
        "   AND iif(:descending, filed_entry < :after, filed_entry > :after)"
        "   AND nation = coalesce(:nation, nation) AND status = coalesce(:status, status)"
        " ORDER BY iif(:descending, -filed_entry, filed_entry)",
        IN_CAMPAIGN(act), BIND(descending, listing->descending),
        BIND(after, listing_after_number(listing)), BIND(status, listing->status),
        BIND(nation, listing->nation));
    return page_make(&rows, listing->limit, view_of_row, act);
}

json_t *action_numbers_waiting(struct act *act, const char *nation)
{
    return store_json(act->db,
                      "SELECT json_group_array(number) FROM actions INDEXED BY actions_waiting"
                      " WHERE campaign = :campaign AND nation = :nation AND status = 'pending'",
                      IN_CAMPAIGN(act), BIND(nation, nation));
}
