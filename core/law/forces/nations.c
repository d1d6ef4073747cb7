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

bool require_player(struct deed *deed, const struct nation *nation)
{
    return herald_json_lists(nation->players, deed->actor.name) ||
           deny(deed, HERALD_FORBIDDEN, "", "Only a player of %s may do that, and %s is not one.",
                nation->name, deed->actor.name);
}

bool require_steward(struct deed *deed, const struct nation *nation)
{
    const struct actor *actor = &deed->actor;
    if (!actor->owner && !actor->director)
        return deny(deed, HERALD_FORBIDDEN, "",
                    "Only an owner or a Battle Director may do that, and %s is neither.",
                    actor->name);
    return !herald_json_lists(nation->players, actor->name) ||
           deny(deed, HERALD_NOT_NEUTRAL, "",
                "%s plays %s, so that is for an owner or a Battle Director who does not.",
                actor->name, nation->name);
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
    nation_set_stats(deed->campaign, nation, stats);
    nation->holds = json_object();
    nation->players = json_array();
    bool gives_stats = json_object_size(json_object_get(deed->data, "stats"));
    return set_fields(deed, nation) && (!gives_stats || require_steward(deed, nation));
}

static const char *newer_field(const json_t *data)
{
    return first_field_of(data, (const char *const[]){"stats", "corrects", NULL});
}

const struct entry_type ENTRY_NATION_CREATED = {
    "nation.created",
    .may = require_owner,
    .apply = create,
    .newer_field = newer_field,
};

static json_t *names_of(json_t *stats)
{
    json_t *names = json_array();
    const char *stat;
    json_t *value;
    json_object_foreach (stats, stat, value)
        json_array_append_new(names, json_string(stat));
    return names;
}

static bool set_stats(struct deed *deed, struct nation *nation, json_t *patch)
{
    const struct herald_rules *rules = campaign_rules(deed->campaign, deed->error);
    if (!rules || !require_steward(deed, nation))
        return false;
    if (!deed->has_text)
        return deny(deed, HERALD_REASON_REQUIRED, "/reason",
                    "Setting a nation's stats needs a reason.");
    json_auto_t *names = names_of(patch);
    if (!require_stats_unheld(deed, nation, names))
        return false;
    json_auto_t *given = herald_json_merge(nation->stats, patch);
    json_t *stats = herald_nation_stats_complete(rules, given, deed->error);
    if (!stats)
        return herald_fail_within(deed->error, "/stats");
    nation_set_stats(deed->campaign, nation, stats);
    return true;
}

/* A director may set its stats, and nothing else. Nobody sets them while taking the nation up. */
static bool update(struct deed *deed)
{
    static const char *const OWNERS_FIELDS[] = {"name", "players", "science_adjustment", NULL};
    struct nation *nation = require_nation(deed, herald_text_at(deed->data, "nation"), "");
    if (!nation)
        return false;
    json_t *patch = json_object_get(deed->data, "stats");
    if ((!patch || first_field_of(deed->data, OWNERS_FIELDS)) && !require_owner(deed))
        return false;
    if (!require_corrected_entry(deed))
        return false;
    if (!patch)
        return set_fields(deed, nation);
    return set_stats(deed, nation, patch) && set_fields(deed, nation) &&
           require_steward(deed, nation);
}

const struct entry_type ENTRY_NATION_UPDATED = {
    "nation.updated", .text_field = "reason",     .text_is_newer = true,
    .apply = update,  .newer_field = newer_field,
};
