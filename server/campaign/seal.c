/* Sealing and revealing. */
#include "campaign/seal.h"

#include "campaign/attack.h"
#include "campaign/roster.h"
#include "campaign/types.h"

#include <stdio.h>
#include <string.h>

const char *const PARTY_NAMES[PARTY_COUNT] = {"attacker", "defender"};

static bool is_withheld(const struct seal *seal)
{
    return seal->hash[0] && !seal->secret[0];
}

bool seal_all_revealed(const struct attack *attack)
{
    const struct seal *seals = attack->seals;
    return (seals[ATTACKER].secret[0] || seals[DEFENDER].secret[0]) &&
           !is_withheld(&seals[ATTACKER]) && !is_withheld(&seals[DEFENDER]);
}

json_t *seal_withheld(const struct attack *attack)
{
    json_auto_t *parties = json_array();
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++)
        if (attack->status == ATTACK_APPROVED && is_withheld(&attack->seals[party]))
            json_array_append_new(parties, json_string(PARTY_NAMES[party]));
    return json_array_size(parties) ? json_incref(parties) : NULL;
}

static bool is_actors(const struct act *act, enum party party)
{
    return act->actor.member && strcmp(act->attack.seals[party].user, act->actor.name) == 0;
}

/* A party without units, as in a plain throw of dice, is open to anyone else in the battle. */
static bool speaks_for(struct act *act, enum party party)
{
    enum party other = party == ATTACKER ? DEFENDER : ATTACKER;
    const int64_t *sides = act->attack.sides;
    unsigned own_sides = roster_sides_of_actor(act);
    if (sides[party] != NO_SIDE)
        return own_sides & 1U << sides[party];
    if (is_actors(act, other))
        return false;
    if (!act->battle.side_count)
        return act->actor.member;
    return own_sides & ~(sides[other] == NO_SIDE ? 0 : 1U << sides[other]);
}

static bool can_seal(struct act *act, enum party party)
{
    return !act->attack.seals[party].hash[0] && speaks_for(act, party);
}

static bool can_reveal(struct act *act, enum party party)
{
    return is_actors(act, party) && is_withheld(&act->attack.seals[party]);
}

static bool is_named(const json_t *data, enum party party)
{
    const char *side = herald_text_at(data, "side");
    return !side[0] || strcmp(side, PARTY_NAMES[party]) == 0;
}

static bool require_sealed_battle(struct act *act)
{
    if (!speaks_for(act, ATTACKER) && !speaks_for(act, DEFENDER) && !is_actors(act, ATTACKER) &&
        !is_actors(act, DEFENDER))
        return refuse(act, HERALD_FORBIDDEN, "",
                      "Only a player on one of an attack's two sides has a secret in it, and %s "
                      "is not one.",
                      act->actor.name);
    return act->battle.sealed ||
           refuse(act, HERALD_WRONG_STATE, "",
                  "This battle is not sealed. Ask for that when a battle is requested.");
}

static bool may_seal(struct act *act)
{
    if (!require_sealed_battle(act) || !require_attack_status(act, ATTACK_PENDING))
        return false;
    return can_seal(act, ATTACKER) || can_seal(act, DEFENDER) ||
           refuse(act, HERALD_WRONG_STATE, "", "Your side has already sealed this attack.");
}

static bool seal_attack(struct act *act, json_t *data)
{
    enum party party = can_seal(act, ATTACKER) && is_named(data, ATTACKER) ? ATTACKER : DEFENDER;
    if (!can_seal(act, party) || !is_named(data, party))
        return refuse(act, HERALD_FORBIDDEN, "/side", "%s cannot seal for that side.",
                      act->actor.name);

    struct seal *seal = &act->attack.seals[party];
    snprintf(seal->user, sizeof seal->user, "%s", act->actor.name);
    snprintf(seal->hash, sizeof seal->hash, "%s", herald_text_at(data, "hash"));
    if (!store_run(act->db,
                   "INSERT OR IGNORE INTO seals (campaign, battle, attack, side, user, hash)"
                   " VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
                   act->campaign.key, act->battle.id, act->attack.id, party, seal->user,
                   seal->hash))
        return refuse(act, HERALD_TAKEN, "/hash",
                      "That hash has been used in this campaign before, so its secret may be "
                      "known. Draw a new secret.");
    return law_derive(act, data, "side", json_string(PARTY_NAMES[party]));
}

const struct entry_type ENTRY_ATTACK_SEALED = {"attack.sealed", ABOUT_ATTACK, .may = may_seal,
                                               .enact = seal_attack};

static bool may_reveal(struct act *act)
{
    if (!require_sealed_battle(act))
        return false;
    if (!is_actors(act, ATTACKER) && !is_actors(act, DEFENDER))
        return refuse(act, HERALD_FORBIDDEN, "",
                      "Only those who sealed this attack reveal, and %s did not.", act->actor.name);
    if (!require_attack_status(act, ATTACK_APPROVED))
        return false;
    return can_reveal(act, ATTACKER) || can_reveal(act, DEFENDER) ||
           refuse(act, HERALD_WRONG_STATE, "", "You have already revealed your secret.");
}

static bool reveal(struct act *act, json_t *data)
{
    const char *secret = herald_text_at(data, "secret");
    char hash[HERALD_HEX_SIZE];
    herald_hash(secret, strlen(secret), hash);

    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        struct seal *seal = &act->attack.seals[party];
        if (!can_reveal(act, party) || !is_named(data, party) || strcmp(hash, seal->hash) != 0)
            continue;
        snprintf(seal->secret, sizeof seal->secret, "%s", secret);
        store_run(act->db, "UPDATE seals SET secret = ?3 WHERE campaign = ?1 AND hash = ?2",
                  act->campaign.key, hash, secret);
        return law_derive(act, data, "side", json_string(PARTY_NAMES[party]));
    }
    return refuse(act, HERALD_INVALID, "/secret",
                  "That secret does not give the hash that %s sealed. The hash is the SHA-256 of "
                  "its 64 characters, as text.",
                  act->actor.name);
}

const struct entry_type ENTRY_ATTACK_REVEALED = {"attack.revealed", ABOUT_ATTACK, .may = may_reveal,
                                                 .enact = reveal};
