/* Raising, editing and reviewing units. */
#include "law/forces.h"

#include "law/battles.h"
#include "law/forces/description.h"
#include "law/types.h"

#include <string.h>

struct unit *require_unit(struct deed *deed, const char *id, enum herald_code code)
{
    struct unit *unit = find_unit(deed->campaign, id);
    if (!unit)
        deny(deed, code, "",
             "This campaign has no unit with the id \"%s\". Its list of units has their ids.", id);
    return unit;
}

bool require_unheld(struct deed *deed, const struct unit *unit)
{
    return !unit->hold.attack ||
           deny(deed, HERALD_UNIT_HELD, "",
                "%s is held by attack %lld of battle %lld, which is approved. That must be rolled "
                "or rejected first.",
                unit->name, (long long)unit->hold.attack, (long long)unit->hold.battle);
}

int64_t unit_science(struct campaign *campaign, const struct unit *unit)
{
    const struct holding *holding =
        unit->technology[0] ? find_holding(campaign, unit->nation, unit->technology) : NULL;
    const struct nation *rated = find_nation(campaign, holding ? holding->origin : unit->nation);
    return rated ? rated->science : 0;
}

json_t *unit_for_rules(struct campaign *campaign, const struct unit *unit)
{
    json_int_t science = unit_science(campaign, unit);
    if (science > HERALD_MAX_SCIENCE)
        science = HERALD_MAX_SCIENCE;
    if (science < -HERALD_MAX_SCIENCE)
        science = -HERALD_MAX_SCIENCE;
    return json_pack("{s:s, s:s, s:I, s:O}", "id", unit->fact.key.id, "name", unit->name, "science",
                     science, "stats", unit->stats);
}

static bool require_buildable(struct deed *deed, const char *nation, const char *technology)
{
    return !technology[0] || (require_technology(deed, technology, "/technology") &&
                              require_holding(deed, nation, technology, "/technology"));
}

/* The unit is not yet in the campaign, so that a refusal leaves nothing behind. */
static bool pay_for(struct deed *deed, struct nation *nation, const struct outfit *outfit,
                    json_t **after)
{
    struct unit planned = {
        .fact.key.id = herald_text_at(deed->data, "unit"),
        .name = (char *)herald_text_at(deed->data, "name"),
        .stats = outfit->stats,
    };
    copy_text(planned.nation, nation->fact.key.id);
    copy_text(planned.technology, outfit->technology);
    return pay_to_raise(deed, nation, &planned, after);
}

static bool raise_unit(struct deed *deed)
{
    const json_t *data = deed->data;
    const char *id = herald_text_at(data, "unit");
    struct nation *nation = require_nation(deed, herald_text_at(data, "nation"), "/nation");
    if (!nation || !require_unit_upkeep(deed, nation, ""))
        return false;
    if (find_unit(deed->campaign, id))
        return refuse_taken_id(deed, "unit", id);
    outfit_auto outfit = {herald_text_at(data, "technology")};
    json_auto_t *after = NULL;
    if (!require_buildable(deed, nation->fact.key.id, outfit.technology) ||
        !outfit_work_out(deed, &outfit, json_object_get(data, "stats")) ||
        !description_check(deed, NULL) || !pay_for(deed, nation, &outfit, &after))
        return false;

    struct unit *unit = campaign_add(deed->campaign, FACT_UNIT, (struct fact_key){.id = id});
    copy_text(unit->nation, nation->fact.key.id);
    replace_text(&unit->name, herald_text_at(data, "name"));
    if (after)
        outfit_suffer(&outfit, deed->campaign->rules, after);
    unit_equip(deed, unit, &outfit);
    description_apply(deed, unit);
    return true;
}

static const char *newer_in_raising(const json_t *data)
{
    return json_object_get(data, "free") ? "free" : description_field_in(data);
}

const struct entry_type ENTRY_UNIT_RAISED = {
    "unit.raised",
    .apply = raise_unit,
    .newer_field = newer_in_raising,
};

/* The entry's unit, and through `nation` its nation. */
static struct unit *unit_in_entry(struct deed *deed, const struct nation **nation)
{
    struct unit *unit = require_unit(deed, herald_text_at(deed->data, "unit"), HERALD_NOT_FOUND);
    *nation = unit ? require_nation(deed, unit->nation, "") : NULL;
    return *nation ? unit : NULL;
}

static bool require_grounds(struct deed *deed, const struct nation *nation, const struct unit *unit)
{
    if (!deed->has_text && unit_is_at_war(deed->campaign, nation, unit->fact.key.id))
        return deny(deed, HERALD_REASON_REQUIRED, "/reason",
                    "%s is in an open battle, so an edit to its units needs a reason.",
                    nation->name);
    return require_corrected_entry(deed);
}

/* Such an edit arms nobody, so it leaves the unit as fit to be committed as it was. */
static bool only_describes(const json_t *data)
{
    static const char *const ALTERING[] = {"name",    "stats",  "technology",
                                           "retired", "nation", NULL};
    return description_field_in(data) && !first_field_of(data, ALTERING);
}

/* The nation that the unit has after the edit; NULL if it may not pass to that one. */
static const struct nation *keeper_after(struct deed *deed, const struct nation *nation,
                                         const struct unit *unit)
{
    if (!json_object_get(deed->data, "nation"))
        return nation;
    const struct nation *taker =
        require_nation(deed, herald_text_at(deed->data, "nation"), "/nation");
    if (!taker || !require_steward(deed, nation) || !require_steward(deed, taker) ||
        !require_unit_upkeep(deed, taker, ""))
        return NULL;
    int64_t battle = battle_committed_to(deed->campaign, nation, unit->fact.key.id);
    if (!deed->has_text)
        deny(deed, HERALD_REASON_REQUIRED, "/reason",
             "Passing a unit to another nation needs a reason.");
    else if (battle && taker != nation)
        deny(deed, HERALD_WRONG_STATE, "",
             "%s is committed to battle %lld, whose director must take it away first.", unit->name,
             (long long)battle);
    else
        return taker;
    return NULL;
}

static bool edit(struct deed *deed)
{
    const json_t *data = deed->data;
    const struct nation *nation;
    struct unit *unit = unit_in_entry(deed, &nation);
    if (!unit || !require_editor(deed, nation, data))
        return false;
    const struct nation *keeper = keeper_after(deed, nation, unit);
    if (!keeper)
        return false;
    bool rebuilds = json_object_get(data, "technology");
    outfit_auto outfit = {rebuilds ? herald_text_at(data, "technology") : unit->technology};
    if ((rebuilds || keeper != nation) &&
        !require_buildable(deed, keeper->fact.key.id, outfit.technology))
        return false;
    const json_t *patch = json_object_get(data, "stats");
    if (!outfit_amend(deed, &outfit, unit, patch) || !require_grounds(deed, nation, unit) ||
        !description_check(deed, unit))
        return false;

    description_apply(deed, unit);
    if (only_describes(data))
        return true;

    json_auto_t *before = json_incref(unit->stats);
    unit_equip(deed, unit, &outfit);
    if (json_object_get(data, "corrects"))
        rounds_mend_unit(deed->campaign, unit, before, patch, herald_integer_at(data, "corrects"));
    copy_text(unit->nation, keeper->fact.key.id);
    if (json_object_get(data, "name"))
        replace_text(&unit->name, herald_text_at(data, "name"));
    if (json_object_get(data, "retired"))
        unit->retired = herald_flag_at(data, "retired");
    return true;
}

static const char *newer_in_edit(const json_t *data)
{
    return json_object_get(data, "nation") ? "nation" : description_field_in(data);
}

const struct entry_type ENTRY_UNIT_EDITED = {
    "unit.edited",
    .text_field = "reason",
    .apply = edit,
    .newer_field = newer_in_edit,
};

/* A verdict that a grant would cover must not stand in the log as if it had taken effect. */
static bool require_ungranted(struct deed *deed, const struct unit *unit, const json_t *stats)
{
    const json_t *grants = technology_grants(deed->campaign, unit->technology);
    if (!grants)
        return true;
    json_auto_t *asked = herald_json_merge(grants, stats);
    json_auto_t *kept = herald_json_merge(asked, grants);
    struct herald_error covered;
    if (herald_json_agree(asked, kept, NULL, &covered))
        return true;
    deny(deed, HERALD_INVALID, covered.pointer,
         "The unit has this stat from its technology, \"%s\". Take it off that by an edit, and "
         "then reclassify it.",
         unit->technology);
    return herald_fail_within(deed->error, "/stats");
}

static bool review(struct deed *deed)
{
    const struct nation *nation;
    struct unit *unit = unit_in_entry(deed, &nation);
    if (!unit || !require_reviewer(deed, nation))
        return false;
    const json_t *patch = json_object_get(deed->data, "stats");
    if (strcmp(herald_text_at(deed->data, "verdict"), "upheld") == 0)
        return json_object_size(patch) == 0 ||
               deny(deed, HERALD_INVALID, "/stats",
                    "An upheld unit stays as it is. Leave out the stats, or reclassify it.");
    if (json_object_size(patch) == 0)
        return deny(deed, HERALD_INVALID, "/stats", "Give the stats that the unit should have.");
    outfit_auto outfit = {unit->technology};
    if (!outfit_amend(deed, &outfit, unit, patch) || !require_ungranted(deed, unit, patch))
        return false;

    json_auto_t *before = json_incref(unit->stats);
    unit_equip(deed, unit, &outfit);
    /* It was never what it claimed to be, so the mistake is older than any round. */
    rounds_mend_unit(deed->campaign, unit, before, patch, 0);
    return true;
}

const struct entry_type ENTRY_UNIT_REVIEWED = {
    "unit.reviewed",
    .text_field = "reason",
    .needs_text = true,
    .apply = review,
};
