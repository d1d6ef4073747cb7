/* A nation as its reader sees it, with how its rating adds up. */
#include "views/nation.h"

#include "law/battles.h"
#include "law/forces.h"
#include "law/turns.h"
#include "projection/standings.h"
#include "views/revision.h"

static json_t *science_steps(struct act *act, const struct herald_rules *rules,
                             const struct nation *nation)
{
    json_t *steps = store_json(
        act->db,
        "SELECT json_group_array(json_object('label', t.name, 'value', :worth)) FROM holdings h"
        " CROSS JOIN technologies t ON t.campaign = :campaign AND t.id = h.technology"
        " WHERE h.campaign = :campaign AND nation = :nation AND seller IS NULL AND military",
        IN_CAMPAIGN(act), BIND(nation, nation->fact.key.id),
        BIND(worth, herald_technology_worth(rules)));
    if (nation->science_adjustment)
        json_array_append_new(steps, json_pack("{s:s, s:I}", "label", "Adjustment", "value",
                                               (json_int_t)nation->science_adjustment));
    return steps;
}

static json_t *verbs_for(struct act *act, const struct nation *nation)
{
    struct deed question = act_deed(act);
    question.only_asking = true;

    json_t *verbs = json_array();
    if (act->actor.owner)
        json_array_append_new(verbs, json_string("edit"));
    if (act->actor.member && require_upkeep(&question, nation))
        json_array_append_new(verbs, json_string("upkeep"));
    else if (act->actor.member && require_unit_upkeep(&question, nation, ""))
        json_array_append_new(verbs, json_string("reserves"));
    if (require_reviewer(&question, nation))
        json_array_append_new(verbs, json_string("review"));
    return verbs;
}

static json_t *rights_over(struct act *act, const struct nation *nation)
{
    struct deed question = act_deed(act);
    question.only_asking = true;

    json_t *rights = json_array();
    if (require_steward(&question, nation))
        json_array_append_new(rights, json_string("stats"));
    if (act->campaign->upkeep == UPKEEP_REQUESTS && require_player(&question, nation) &&
        !require_upkeep(&question, nation))
        json_array_append_new(rights, json_string("request"));
    if (require_action_filer(&question, nation))
        json_array_append_new(rights, json_string("act"));
    return rights;
}

/* By unit, the open battle that it is committed to. */
static json_t *committed_units(struct act *act, const struct nation *nation)
{
    json_t *committed = json_object();
    for (size_t index = 0; index < nation->open_battle_count; index++) {
        const struct battle *battle = find_battle(act->campaign, nation->open_battles[index]);
        const struct combatant *combatant =
            battle ? roster_find(battle, nation->fact.key.id) : NULL;
        json_t *forces = combatant ? combatant->forces : NULL;
        const char *unit;
        json_t *listed;
        json_object_foreach (forces, unit, listed)
            json_object_set_new(committed, unit, json_integer(battle->id));
    }
    return committed;
}

json_t *nation_view(struct act *act, const char *id)
{
    const struct nation *nation = act_nation(act, id, "");
    const struct herald_rules *rules = nation ? act_rules(act) : NULL;
    if (!rules)
        return NULL;
    json_t *view = json_pack("{s:s, s:s, s:o, s:I, s:I}", "id", id, "name", nation->name, "players",
                             json_copy(nation->players), "science", (json_int_t)nation->science,
                             "science_adjustment", (json_int_t)nation->science_adjustment);
    json_object_set(view, "stats", nation->stats);
    json_object_set_new(view, "science_steps", science_steps(act, rules, nation));
    json_object_set_new(view, "strength",
                        json_integer(standing_of_nation(&act->stored->projection, id)));
    json_object_set_new(view, "modifiers", herald_science_modifiers(rules, nation->science));
    json_object_set_new(view, "at_war", json_boolean(nation->open_battle_count));
    json_object_set_new(view, "committed", committed_units(act, nation));
    json_object_set_new(view, "verbs", verbs_for(act, nation));
    json_object_set_new(view, "rights", rights_over(act, nation));
    return with_revision(view, revision_of_nation(act, id));
}

static json_t *view_of_row(void *act, const struct rows *row)
{
    return nation_view(act, row_text(row, 0));
}

json_t *nation_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(
        act->db, "SELECT id FROM nations WHERE campaign = :campaign AND id > :after ORDER BY id",
        IN_CAMPAIGN(act), BIND(after, listing->after));
    return page_make(&rows, listing->limit, view_of_row, act);
}
