/* Founding and changing nations. */
#include "campaign/nation.h"

#include "campaign/house_rules.h"
#include "campaign/member.h"
#include "campaign/naming.h"
#include "campaign/revision.h"
#include "campaign/types.h"
#include "campaign/upkeep.h"

static const char NAME_OF[] = "SELECT name FROM nations WHERE campaign = ?1 AND id = ?2";

bool nation_require(struct act *act, const char *nation, const char *pointer)
{
    return store_exists(act->db, NAME_OF, act->campaign.key, nation) ||
           refuse(act, pointer[0] ? HERALD_INVALID : HERALD_NOT_FOUND, pointer,
                  "This campaign has no nation with the id \"%s\". Its list of nations has their "
                  "ids.",
                  nation);
}

bool nation_is_played_by(struct act *act, const char *nation, const char *user)
{
    return store_exists(act->db,
                        "SELECT 1 FROM players WHERE campaign = ?1 AND nation = ?2 AND user = ?3",
                        act->campaign.key, nation, user);
}

bool nation_add_player(struct act *act, const char *nation, const char *user)
{
    int64_t battle = store_integer(
        act->db,
        "SELECT b.id FROM combatants c JOIN battles b ON b.campaign = c.campaign AND b.id = "
        "c.battle"
        " WHERE c.campaign = ?1 AND c.nation = ?2 AND b.status = 'open' AND b.director = ?3",
        act->campaign.key, nation, user);
    if (battle)
        return refuse(act, HERALD_CONFLICT_OF_INTEREST, "",
                      "%s directs battle %lld, which %s is in. They must release it before they "
                      "can play that nation.",
                      user, (long long)battle, nation);

    member_include(act, user);
    store_run(act->db,
              "INSERT OR IGNORE INTO players (campaign, nation, user, position)"
              " SELECT ?1, ?2, ?3, coalesce(max(position), 0) + 1 FROM players"
              "  WHERE campaign = ?1 AND nation = ?2",
              act->campaign.key, nation, user);
    return true;
}

void nation_rate(struct act *act, const char *nation)
{
    store_run(act->db,
              "UPDATE nations AS n SET science = science_adjustment +"
              "  (SELECT technology_worth FROM house_rules WHERE campaign = ?1 AND entry = ?3) *"
              "  (SELECT count(*) FROM holdings h"
              "     JOIN technologies t ON t.campaign = ?1 AND t.id = h.technology"
              "    WHERE h.campaign = ?1 AND h.nation = n.id AND h.seller IS NULL AND t.military)"
              " WHERE campaign = ?1 AND id = coalesce(?2, id)",
              act->campaign.key, nation, act->campaign.rules_entry);
}

static bool set_fields(struct act *act, const char *nation, const json_t *data)
{
    store_run(act->db,
              "UPDATE nations SET name = coalesce(?3 ->> 'name', name), science_adjustment ="
              " coalesce(?3 ->> 'science_adjustment', science_adjustment)"
              " WHERE campaign = ?1 AND id = ?2",
              act->campaign.key, nation, data);
    nation_rate(act, nation);

    const json_t *players = json_object_get(data, "players");
    if (players)
        store_run(act->db, "DELETE FROM players WHERE campaign = ?1 AND nation = ?2",
                  act->campaign.key, nation);
    size_t index;
    json_t *player;
    json_array_foreach (players, index, player)
        if (!nation_add_player(act, nation, json_string_value(player)))
            return herald_fail_within(act->error, "/players/%zu", index);
    return true;
}

static bool create(struct act *act, json_t *data)
{
    if (!naming_settle(act, data, (struct naming){"nation", NAME_OF}))
        return false;
    store_run(act->db, "INSERT INTO nations (campaign, id, name) VALUES (?1, ?2, '')",
              act->campaign.key, act->made);
    return set_fields(act, act->made, data);
}

const struct entry_type ENTRY_NATION_CREATED = {"nation.created", .may = require_owner,
                                                .enact = create};

static bool update(struct act *act, json_t *data)
{
    /* In a merge patch, null brings back the default; the log says what that is. */
    if (json_is_null(json_object_get(data, "players")))
        json_object_set_new(data, "players", json_array());
    if (json_is_null(json_object_get(data, "science_adjustment")))
        json_object_set_new(data, "science_adjustment", json_integer(0));

    const char *nation = herald_text_at(data, "nation");
    return nation_require(act, nation, "") && require_owner(act) && set_fields(act, nation, data);
}

const struct entry_type ENTRY_NATION_UPDATED = {"nation.updated", .enact = update};

/* ?3 is the entry of the rules in force. */
#define NATION_VIEW                                                                                \
    "json_object('id', id, 'name', name, 'players', " SQL_NATION_PLAYERS ","                       \
    "  'science', science, 'science_adjustment', science_adjustment, 'science_steps',"             \
    "  (SELECT json_group_array(json_object('label', label, 'value', value)) FROM"                 \
    "    (SELECT t.name AS label, technology_worth AS value FROM holdings h"                       \
    "       JOIN technologies t ON t.campaign = ?1 AND t.id = h.technology"                        \
    "       JOIN house_rules r ON r.campaign = ?1 AND r.entry = ?3"                                \
    "      WHERE h.campaign = ?1 AND h.nation = n.id AND h.seller IS NULL AND t.military"          \
    "     UNION ALL SELECT 'Adjustment', science_adjustment WHERE science_adjustment != 0)),"      \
    "  'strength', " SQL_NATION_STRENGTH ")"

static json_t *verbs_for(struct act *act, const char *nation)
{
    struct herald_error ignored;
    struct act trial = *act;
    trial.error = &ignored;

    json_t *verbs = json_array();
    if (act->actor.owner)
        json_array_append_new(verbs, json_string("edit"));
    if (act->actor.member && require_upkeep(&trial, nation))
        json_array_append_new(verbs, json_string("upkeep"));
    if (require_reviewer(&trial, nation))
        json_array_append_new(verbs, json_string("review"));
    return verbs;
}

static json_t *view_of_row(void *context, const struct rows *rows)
{
    struct act *act = context;
    rules_auto *rules = house_rules_in_force(act);
    if (!rules)
        return NULL;
    const char *nation = row_text(rows, 0);
    json_t *view = row_json(rows, 1);
    json_object_set_new(view, "modifiers",
                        herald_science_modifiers(rules, herald_integer_at(view, "science")));
    json_object_set_new(view, "at_war", json_boolean(nation_is_at_war(act, nation)));
    json_object_set_new(view, "verbs", verbs_for(act, nation));
    return with_revision(view, revision_of_nation(act, nation));
}

json_t *nation_view(struct act *act, const char *nation)
{
    if (!nation_require(act, nation, ""))
        return NULL;
    rows_auto rows = store_query(
        act->db, "SELECT id, " NATION_VIEW " FROM nations n WHERE campaign = ?1 AND id = ?2",
        act->campaign.key, nation, act->campaign.rules_entry);
    return rows_next(&rows) ? view_of_row(act, &rows) : NULL;
}

json_t *nation_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(act->db,
                                 "SELECT id, " NATION_VIEW " FROM nations n"
                                 " WHERE campaign = ?1 AND id > ?2 ORDER BY id",
                                 act->campaign.key, listing->after, act->campaign.rules_entry);
    return page_make(&rows, listing->limit, view_of_row, act);
}
