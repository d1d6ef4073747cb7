/* Turning a filing's lists of ids into the input of its roll, from the units as they stand. */
#include "law/attacks.h"

#include "law/battles.h"
#include "law/forces.h"

#include <herald/resolve.h>
#include <herald/ruleset.h>
#include <string.h>

static const char *nation_name(struct deed *deed, const struct unit *unit)
{
    const struct nation *nation = find_nation(deed->campaign, unit->nation);
    return nation ? nation->name : unit->nation;
}

static bool check_side(struct deed *deed, struct lineup *lineup, enum party party,
                       const struct unit *unit)
{
    const struct combatant *combatant = roster_find(deed->battle, unit->nation);
    if (!combatant)
        return deny(deed, HERALD_INVALID, "", "%s belongs to %s, which is not in this battle. %s",
                    unit->name, nation_name(deed, unit),
                    deed->battle->side_count ? "Its director can let that nation join."
                                             : "A scene is for plain dice alone.");
    if (party == DEFENDER && combatant->side == lineup->sides[ATTACKER])
        return deny(deed, HERALD_INVALID, "",
                    "%s is on the attackers' own side. Choose a defender from another.",
                    unit->name);
    if (lineup->sides[party] != NO_SIDE && combatant->side != lineup->sides[party])
        return deny(deed, HERALD_INVALID, "",
                    "%s is not on the same side as the other %s. File one attack for each side.",
                    unit->name, PARTY_UNITS[party]);
    lineup->sides[party] = combatant->side;
    return require_in_battle(deed, combatant, unit);
}

static bool check_unit(struct deed *deed, struct lineup *lineup, enum party party,
                       const struct unit *unit)
{
    if (party == ATTACKER && lineup->own_attackers_only &&
        !nation_is_played_by(deed->campaign, unit->nation, deed->actor.name))
        return deny(deed, HERALD_FORBIDDEN, "",
                    "%s belongs to %s, which %s does not play. A player attacks with their own "
                    "units alone.",
                    unit->name, nation_name(deed, unit), deed->actor.name);
    const char *sole = party == ATTACKER && lineup->attackers_of ? lineup->attackers_of : "";
    if (sole[0] && strcmp(sole, unit->nation) != 0)
        return deny(deed, HERALD_INVALID, "",
                    "%s belongs to %s, and these are another nation's orders.", unit->name,
                    nation_name(deed, unit));
    if (!check_side(deed, lineup, party, unit))
        return false;
    if (unit->retired)
        return deny(deed, HERALD_CANNOT_ACT, "",
                    "%s is retired, and cannot fight. Bring it back by an edit, or do without it.",
                    unit->name);
    if (!lineup->unheld_only || require_unheld(deed, unit))
        return true;
    lineup->held_unit = unit;
    return false;
}

static json_t *unit_input(struct deed *deed, struct lineup *lineup, enum party party,
                          const char *id, bool as_round_began)
{
    const struct unit *unit = require_unit(deed, id, HERALD_INVALID);
    if (!unit || !check_unit(deed, lineup, party, unit))
        return NULL;
    const struct round_stats *earlier = as_round_began && deed->battle->round
                                            ? find_round_stats(deed->campaign, deed->battle->id, id)
                                            : NULL;
    lineup->looks_back |= earlier != NULL;
    json_t *input = unit_for_rules(deed->campaign, unit);
    if (earlier)
        json_object_set(input, "stats", earlier->stats);
    return input;
}

static bool add_party(struct deed *deed, struct lineup *lineup, enum party party,
                      const json_t *filing, json_t *input, bool as_round_began)
{
    size_t index;
    json_t *id;
    json_array_foreach (json_object_get(filing, PARTY_UNITS[party]), index, id) {
        json_t *unit = unit_input(deed, lineup, party, json_string_value(id), as_round_began);
        if (!unit)
            return herald_fail_within(deed->error, "/%s/%zu", PARTY_UNITS[party], index);
        json_array_append_new(json_object_get(input, PARTY_UNITS[party]), unit);
    }
    return true;
}

/* Tells an action that reads or changes nations whose each unit is, and how those stand. */
static bool add_nations(struct deed *deed, const struct herald_rules *rules,
                        const struct lineup *lineup, json_t *input)
{
    json_auto_t *changing = herald_action_nation_changes(rules, herald_text_at(input, "action"));
    json_auto_t *seen = json_object();
    json_t *nations = json_array();
    json_object_set_new(input, "nations", nations);
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        size_t index;
        json_t *unit;
        json_array_foreach (json_object_get(input, PARTY_UNITS[party]), index, unit) {
            const char *id = find_unit(deed->campaign, herald_text_at(unit, "id"))->nation;
            json_object_set_new(unit, "nation", json_string(id));
            if (json_object_get(seen, id))
                continue;
            json_object_set_new(seen, id, json_true());
            const struct nation *nation = require_nation(deed, id, "");
            if (!nation || (lineup->unheld_only && !require_stats_unheld(deed, nation, changing)))
                return false;
            json_array_append_new(nations, nation_input(deed->campaign, nation));
        }
    }
    return true;
}

/* The member of the input that the engine found at fault; NULL if it is the whole. */
static const json_t *member_at_fault(const json_t *input, const struct herald_error *error)
{
    const char *path = error->pointer[0] ? error->pointer + 1 : "";
    return json_object_getn(input, path, strcspn(path, "/"));
}

static bool check_input(struct deed *deed, const struct herald_rules *rules, struct lineup *lineup,
                        const json_t *input)
{
    if (herald_check_counting(rules, input, &deed->campaign->steps_run, deed->error))
        return true;
    struct herald_error fault = *deed->error;
    const json_t *member = member_at_fault(input, &fault);
    if (member == json_object_get(input, "situation") || member == json_object_get(input, "repeat"))
        lineup->fault = FAULT_IN_TERMS;

    /* The rules would advise what may just have been done, such as a rally. */
    return lineup->looks_back && member == json_object_get(input, PARTY_UNITS[ATTACKER]) &&
           deny(deed, fault.code, fault.pointer,
                "%s Here attackers fight as they stood when round %lld began, so a change counts "
                "from the next.",
                fault.detail, (long long)deed->battle->round);
}

json_t *attack_input(struct deed *deed, const json_t *filing, struct lineup *lineup)
{
    const struct herald_rules *rules = campaign_rules(deed->campaign, deed->error);
    if (!rules)
        return NULL;
    const char *action = herald_text_at(filing, "action");
    json_t *situation = json_object_get(filing, "situation");
    json_t *repeat = json_object_get(filing, "repeat");
    json_auto_t *input =
        json_pack("{s:s, s:[], s:[], s:o, s:o}", "action", action, "attackers", "defenders",
                  "situation", situation ? json_incref(situation) : json_object(), "repeat",
                  repeat ? json_incref(repeat) : json_integer(1));

    lineup->sides[ATTACKER] = lineup->sides[DEFENDER] = NO_SIDE;
    bool one_way = herald_action_is_one_way(rules, action);
    if (!add_party(deed, lineup, ATTACKER, filing, input, one_way) ||
        !add_party(deed, lineup, DEFENDER, filing, input, false))
        return NULL;
    if (herald_action_sees_nations(rules, action) && !add_nations(deed, rules, lineup, input))
        return NULL;
    return check_input(deed, rules, lineup, input) ? json_incref(input) : NULL;
}
