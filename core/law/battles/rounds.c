/* Beginning a round, and keeping how its units stood then. */
#include "law/battles.h"

#include "law/secrets.h"
#include "law/types.h"

#include <string.h>

void rounds_remember_unit(struct campaign *campaign, const struct unit *unit)
{
    const char *id = unit->fact.key.id;
    const struct nation *nation = find_nation(campaign, unit->nation);
    for (size_t index = 0; nation && index < nation->open_battle_count; index++) {
        const struct battle *battle = find_battle(campaign, nation->open_battles[index]);
        if (!battle || !battle->round || find_round_stats(campaign, battle->id, id))
            continue;
        struct round_stats *kept =
            campaign_add(campaign, FACT_ROUND_STATS, (struct fact_key){battle->id, .id = id});
        kept->stats = json_incref(unit->stats);
    }
}

static void drop_if_invalid(struct campaign *campaign, const struct herald_rules *rules,
                            struct round_stats *kept)
{
    struct herald_error unfit;
    json_auto_t *whole = herald_stats_complete(rules, kept->stats, &unfit);
    if (!whole)
        campaign_remove(campaign, &kept->fact);
}

void rounds_refit_all(struct campaign *campaign, const struct herald_rules *rules)
{
    facts_auto open = battles_open(campaign);
    for_each_fact (battle, battle, open) {
        facts_auto changed =
            campaign_facts(campaign, FACT_ROUND_STATS, (struct fact_key){battle->id});
        for_each_fact (round_stats, kept, changed)
            drop_if_invalid(campaign, rules, kept);
    }
}

/* Each stat that the patch names or that has changed, as it is now; null for one that is gone. */
static json_t *mended_stats(json_t *before, json_t *now, const json_t *patch)
{
    json_t *mended = json_object();
    const char *stat;
    json_t *value;
    json_object_foreach (before, stat, value)
        if (!json_object_get(now, stat))
            json_object_set_new(mended, stat, json_null());
    json_object_foreach (now, stat, value)
        if (json_object_get(patch, stat) || !json_equal(value, json_object_get(before, stat)))
            json_object_set(mended, stat, value);
    return mended;
}

/* The unit has just been equipped, so its nation and the rules are at hand. */
void rounds_mend_unit(struct campaign *campaign, const struct unit *unit, json_t *before,
                      const json_t *patch, int64_t mistake)
{
    json_auto_t *mended = mended_stats(before, unit->stats, patch);
    const struct nation *nation = find_nation(campaign, unit->nation);
    for (size_t index = 0; index < nation->open_battle_count; index++) {
        int64_t battle = nation->open_battles[index];
        struct round_stats *kept = find_round_stats(campaign, battle, unit->fact.key.id);
        if (!kept)
            continue;
        if (mistake < find_battle(campaign, battle)->round_entry) {
            replace_json(&kept->stats, herald_json_merge(kept->stats, mended));
            campaign_change(campaign, &kept->fact);
        }
        drop_if_invalid(campaign, campaign->rules, kept);
    }
}

void round_end(struct campaign *campaign, const struct battle *battle)
{
    facts_auto changed = campaign_facts(campaign, FACT_ROUND_STATS, (struct fact_key){battle->id});
    for_each_fact (round_stats, kept, changed)
        campaign_remove(campaign, &kept->fact);
}

void round_forget_nation(struct campaign *campaign, const struct battle *battle, const char *nation)
{
    facts_auto changed = campaign_facts(campaign, FACT_ROUND_STATS, (struct fact_key){battle->id});
    for_each_fact (round_stats, kept, changed) {
        const struct unit *unit = find_unit(campaign, kept->fact.key.id);
        if (unit && strcmp(unit->nation, nation) == 0)
            campaign_remove(campaign, &kept->fact);
    }
}

static bool may_begin(struct deed *deed)
{
    return may_direct(deed) && require_orders_opened(deed);
}

static bool begin(struct deed *deed)
{
    struct battle *battle = deed->battle;
    if (!require_real_deadline(deed))
        return false;
    for (size_t index = 0; index < battle->combatant_count; index++)
        roster_set_move(deed, &battle->combatants[index], MOVE_NONE);
    round_end(deed->campaign, battle);
    battle->round++;
    battle->round_entry = deed_entry(deed);
    campaign_change(deed->campaign, &battle->fact);
    deed_derive(deed, "round", json_integer(battle->round));
    return true;
}

static const char *sets_a_deadline(const json_t *data)
{
    return first_field_of(data, (const char *const[]){"deadline", NULL});
}

const struct entry_type ENTRY_ROUND_BEGUN = {
    "round.begun", ABOUT_BATTLE, .may = may_begin, .apply = begin, .newer_field = sets_a_deadline,
};

static bool reschedule(struct deed *deed)
{
    int64_t round = herald_integer_at(deed->data, "round");
    if (round != deed->battle->round)
        return deny(deed, HERALD_WRONG_STATE, "",
                    "Only the round under way can have its deadline changed.");
    return require_real_deadline(deed);
}

const struct entry_type ENTRY_ROUND_RESCHEDULED = {
    "round.rescheduled",
    ABOUT_BATTLE,
    .may = may_direct,
    .apply = reschedule,
};

static bool pass(struct deed *deed)
{
    struct combatant *combatant = require_spokesman(deed);
    if (!combatant)
        return false;
    if (combatant->move == MOVE_PASSED)
        return deny(deed, HERALD_WRONG_STATE, "", "That nation has passed already in this round.");
    if (combatant->move == MOVE_ORDERS)
        return deny(deed, HERALD_WRONG_STATE, "", "That nation has given orders in this round.");
    roster_set_move(deed, combatant, MOVE_PASSED);
    return true;
}

const struct entry_type ENTRY_ROUND_PASSED = {
    "round.passed",
    ABOUT_BATTLE,
    .may = may_speak_in_battle,
    .apply = pass,
};
