/* Finding what an attack waits for, in words for a player. */
#include "campaign/blockage.h"

#include "campaign/attack.h"
#include "campaign/house_rules.h"
#include "campaign/muster.h"

/* Takes `detail`. */
static json_t *blockage(const char *code, json_t *detail)
{
    return json_pack("{s:s, s:o}", "code", code, "detail", detail);
}

/* A retired unit comes first, as waiting will not mend that. */
static json_t *unit_not_free(struct act *act)
{
    enum {
        ID,
        NAME,
        RETIRED,
        BATTLE,
        ATTACK,
        TITLE
    };
    rows_auto unit = store_query(
        act->db,
        "SELECT u.id, name, retired, held_battle, held_attack, title"
        "  FROM json_tree(:filing) j CROSS JOIN units u ON u.campaign = :campaign AND u.id = j.atom"
        "  LEFT JOIN battles b ON b.campaign = :campaign AND b.id = held_battle"
        " WHERE j.path IN ('$.attackers', '$.defenders') AND (retired OR held_battle)"
        " ORDER BY retired DESC, j.id LIMIT 1",
        BIND(campaign, act->campaign.key), BIND(filing, act->attack.filing));
    if (!rows_next(&unit))
        return NULL;
    if (row_integer(&unit, RETIRED))
        return json_pack("{s:s, s:s+, s:s}", "code", "cannot-act", "detail", row_text(&unit, NAME),
                         " is retired. Bring it back by an edit, or reject the attack.", "unit",
                         row_text(&unit, ID));

    json_int_t attack = row_integer(&unit, ATTACK);
    json_t *detail = json_sprintf("%s is held by attack %lld of \"%s\", which is approved. That "
                                  "must be rolled or rejected first.",
                                  row_text(&unit, NAME), attack, row_text(&unit, TITLE));
    return json_pack("{s:s, s:o, s:I, s:I, s:s}", "code", "unit-held", "detail", detail, "battle",
                     (json_int_t)row_integer(&unit, BATTLE), "attack", attack, "unit",
                     row_text(&unit, ID));
}

static json_t *refused_as_filed(struct act *act)
{
    struct herald_error *kept = act->error;
    struct herald_error fault = {HERALD_OK};
    act->error = &fault;
    rules_auto *rules = house_rules_in_force(act);
    struct muster muster = {rules, .free_units_only = true};
    json_auto_t *input = rules ? muster_input(act, act->attack.filing, &muster) : NULL;
    act->error = kept;
    if (input)
        return NULL;
    json_t *not_free = unit_not_free(act);
    return not_free ? not_free : blockage("cannot-act", json_string(fault.detail));
}

static json_t *secret_not_revealed(const struct attack *attack)
{
    const char *users[PARTY_COUNT];
    size_t count = 0;
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++)
        if (attack->seals[party].hash[0] && !attack->seals[party].secret[0])
            users[count++] = attack->seals[party].user;
    if (!count)
        return NULL;
    return blockage("unrevealed",
                    count == 1 ? json_sprintf("It waits for %s to reveal their secret.", users[0])
                               : json_sprintf("It waits for %s and %s to reveal their secrets.",
                                              users[0], users[1]));
}

json_t *blockage_of_attack(struct act *act)
{
    enum attack_status status = act->attack.status;
    if (status != ATTACK_PENDING && status != ATTACK_APPROVED)
        return NULL;
    json_t *found =
        status == ATTACK_PENDING ? refused_as_filed(act) : secret_not_revealed(&act->attack);
    if (found || act->battle.director[0])
        return found;
    return blockage("no-director", json_string("The battle has no director. A neutral Battle "
                                               "Director must accept it first."));
}

static const char *why_left(const struct act *act, const json_t *blocked)
{
    if (blocked)
        return herald_text_at(blocked, "detail");
    if (act->battle.sealed && act->attack.status == ATTACK_PENDING)
        return "In a sealed battle it must be approved first, once the players have sealed it.";
    return "It is ready, but did not fit in with so many results. Roll again.";
}

json_t *blockage_of_each(struct act *act, const json_t *ids)
{
    json_t *waiting = json_array();
    size_t index;
    json_t *id;
    json_array_foreach (ids, index, id) {
        if (!attack_load(act, json_integer_value(id)))
            break;
        json_auto_t *blocked = blockage_of_attack(act);
        json_array_append_new(
            waiting, json_pack("{s:O, s:s}", "attack", id, "detail", why_left(act, blocked)));
    }
    return waiting;
}
