/* Founding and changing nations. */
#include "law/forces.h"

#include "law/people.h"
#include "law/types.h"

#include <herald/memory.h>
#include <herald/ruleset.h>
#include <string.h>

struct nation *require_nation(struct deed *deed, const char *id, const char *pointer)
{
    struct nation *nation = find_nation(deed->campaign, id);
    if (!nation)
        deny(deed, pointer[0] ? HERALD_INVALID : HERALD_NOT_FOUND, pointer,
             "This campaign has no nation with the id \"%s\". Its list of nations has their ids.",
             id);
    return nation;
}

bool nation_is_played_by(struct campaign *campaign, const char *nation, const char *user)
{
    const struct nation *found = find_nation(campaign, nation);
    return found && herald_json_lists(found->players, user);
}

bool nation_add_player(struct deed *deed, struct nation *nation, const char *user)
{
    for (size_t index = 0; index < nation->open_battle_count; index++) {
        const struct battle *battle = find_battle(deed->campaign, nation->open_battles[index]);
        if (battle && strcmp(battle->director, user) == 0)
            return deny(deed, HERALD_CONFLICT_OF_INTEREST, "",
                        "%s directs battle %lld, which %s is in. They must release it before they "
                        "can play that nation.",
                        user, (long long)battle->id, nation->name);
    }
    person_admit(deed->campaign, user);
    if (!herald_json_lists(nation->players, user))
        json_array_append_new(nation->players, json_string(user));
    campaign_change(deed->campaign, &nation->fact);
    return true;
}

void nation_drop_player(struct campaign *campaign, struct nation *nation, const char *user)
{
    size_t index;
    json_t *player;
    json_array_foreach (nation->players, index, player) {
        if (strcmp(json_string_value(player), user) != 0)
            continue;
        json_array_remove(nation->players, index);
        campaign_change(campaign, &nation->fact);
        return;
    }
}

void nation_enter_battle(struct nation *nation, int64_t battle)
{
    nation_leave_battle(nation, battle);
    nation->open_battles = herald_reallocate(nation->open_battles, nation->open_battle_count + 1,
                                             sizeof *nation->open_battles);
    nation->open_battles[nation->open_battle_count++] = battle;
}

void nation_leave_battle(struct nation *nation, int64_t battle)
{
    size_t kept = 0;
    for (size_t index = 0; index < nation->open_battle_count; index++)
        if (nation->open_battles[index] != battle)
            nation->open_battles[kept++] = nation->open_battles[index];
    nation->open_battle_count = kept;
}

static int64_t count_military_research(struct campaign *campaign, const struct nation *nation)
{
    int64_t count = 0;
    facts_auto holdings =
        campaign_facts(campaign, FACT_HOLDING, (struct fact_key){.nation = nation->fact.key.id});
    for_each_fact (holding, holding, holdings) {
        const struct technology *technology = find_technology(campaign, holding->fact.key.id);
        count += !holding->seller[0] && technology && technology->military;
    }
    return count;
}

void nations_rate_all(struct campaign *campaign, const struct herald_rules *rules)
{
    facts_auto nations = campaign_facts(campaign, FACT_NATION, (struct fact_key){0});
    for_each_fact (nation, nation, nations) {
        int64_t researched = count_military_research(campaign, nation);
        nation->science = nation->science_adjustment + researched * herald_technology_worth(rules);
        campaign_change(campaign, &nation->fact);
    }
}

static bool set_players(struct deed *deed, struct nation *nation, const json_t *players)
{
    json_array_clear(nation->players);
    size_t index;
    json_t *player;
    json_array_foreach (players, index, player)
        if (!nation_add_player(deed, nation, json_string_value(player)))
            return herald_fail_within(deed->error, "/players/%zu", index);
    return true;
}

static bool set_fields(struct deed *deed, struct nation *nation)
{
    const json_t *data = deed->data;
    campaign_change(deed->campaign, &nation->fact);
    if (json_object_get(data, "name"))
        replace_text(&nation->name, herald_text_at(data, "name"));
    if (json_object_get(data, "science_adjustment")) {
        int64_t adjustment = herald_integer_at(data, "science_adjustment");
        nation->science += adjustment - nation->science_adjustment;
        nation->science_adjustment = adjustment;
    }
    const json_t *players = json_object_get(data, "players");
    return !players || set_players(deed, nation, players);
}

static bool create(struct deed *deed)
{
    const char *id = herald_text_at(deed->data, "nation");
    if (find_nation(deed->campaign, id))
        return refuse_taken_id(deed, "nation", id);
    const struct herald_rules *rules = campaign_rules(deed->campaign, deed->error);
    json_t *stats =
        rules
            ? herald_nation_stats_complete(rules, json_object_get(deed->data, "stats"), deed->error)
            : NULL;
    if (!stats)
        return herald_fail_within(deed->error, "/stats");

    struct nation *nation = campaign_add(deed->campaign, FACT_NATION, (struct fact_key){.id = id});
    nation->stats = stats;
    nation->holds = json_object();
    nation->players = json_array();
    return set_fields(deed, nation);
}

static const char *newer_field(const json_t *data)
{
    return first_field_of(data, (const char *const[]){"stats", NULL});
}

const struct entry_type ENTRY_NATION_CREATED = {
    "nation.created",
    .may = require_owner,
    .apply = create,
    .newer_field = newer_field,
};

static bool update(struct deed *deed)
{
    struct nation *nation = require_nation(deed, herald_text_at(deed->data, "nation"), "");
    return nation && require_owner(deed) && set_fields(deed, nation);
}

const struct entry_type ENTRY_NATION_UPDATED = {"nation.updated", .apply = update};
