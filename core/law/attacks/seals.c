/* Sealing and revealing. */
#include "law/attacks.h"

#include "law/battles.h"
#include "law/types.h"

#include <string.h>

static bool is_withheld(const struct seal *seal)
{
    return seal->hash[0] && !seal->secret[0];
}

bool seals_all_revealed(const struct attack *attack)
{
    const struct seal *seals = attack->seals;
    return (seals[ATTACKER].secret[0] || seals[DEFENDER].secret[0]) &&
           !is_withheld(&seals[ATTACKER]) && !is_withheld(&seals[DEFENDER]);
}

json_t *seals_withheld(const struct attack *attack)
{
    json_auto_t *parties = json_array();
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++)
        if (attack->status == ATTACK_APPROVED && is_withheld(&attack->seals[party]))
            json_array_append_new(parties, json_string(PARTY_NAMES[party]));
    return json_array_size(parties) ? json_incref(parties) : NULL;
}

static bool is_actors(const struct deed *deed, enum party party)
{
    return deed->actor.member && strcmp(deed->attack->seals[party].user, deed->actor.name) == 0;
}

/* A party without units, as in a plain throw of dice, is open to anyone else in the battle. */
static bool speaks_for(struct deed *deed, enum party party)
{
    enum party other = party == ATTACKER ? DEFENDER : ATTACKER;
    const int64_t *sides = deed->attack->sides;
    unsigned own_sides = roster_sides_of_actor(deed);
    if (sides[party] != NO_SIDE)
        return own_sides & 1U << sides[party];
    if (is_actors(deed, other))
        return false;
    if (!deed->battle->side_count)
        return deed->actor.member;
    return own_sides & ~(sides[other] == NO_SIDE ? 0 : 1U << sides[other]);
}

static bool can_seal(struct deed *deed, enum party party)
{
    return !deed->attack->seals[party].hash[0] && speaks_for(deed, party);
}

static bool can_reveal(struct deed *deed, enum party party)
{
    return is_actors(deed, party) && is_withheld(&deed->attack->seals[party]);
}

static bool is_named(const json_t *data, enum party party)
{
    const char *side = herald_text_at(data, "side");
    return !side[0] || strcmp(side, PARTY_NAMES[party]) == 0;
}

static bool require_sealed_battle(struct deed *deed)
{
    if (!speaks_for(deed, ATTACKER) && !speaks_for(deed, DEFENDER) && !is_actors(deed, ATTACKER) &&
        !is_actors(deed, DEFENDER))
        return deny(deed, HERALD_FORBIDDEN, "",
                    "Only a player on one of an attack's two sides has a secret in it, and %s "
                    "is not one.",
                    deed->actor.name);
    return deed->battle->sealed ||
           deny(deed, HERALD_WRONG_STATE, "",
                "This battle is not sealed. Ask for that when a battle is requested.");
}

static bool may_seal(struct deed *deed)
{
    if (!require_sealed_battle(deed) || !require_attack_status(deed, ATTACK_PENDING))
        return false;
    return can_seal(deed, ATTACKER) || can_seal(deed, DEFENDER) ||
           deny(deed, HERALD_WRONG_STATE, "", "Your side has already sealed this attack.");
}

static bool seal_attack(struct deed *deed)
{
    const json_t *data = deed->data;
    enum party party = can_seal(deed, ATTACKER) && is_named(data, ATTACKER) ? ATTACKER : DEFENDER;
    if (!can_seal(deed, party) || !is_named(data, party))
        return deny(deed, HERALD_FORBIDDEN, "/side", "%s cannot seal for that side.",
                    deed->actor.name);

    const char *hash = herald_text_at(data, "hash");
    if (deed->campaign->source->has_seal(deed->campaign, hash))
        return deny(deed, HERALD_TAKEN, "/hash",
                    "That hash has been used in this campaign before, so its secret may be "
                    "known. Draw a new secret.");

    struct seal *seal = &deed->attack->seals[party];
    copy_text(seal->user, deed->actor.name);
    copy_text(seal->hash, hash);
    campaign_change(deed->campaign, &deed->attack->fact);
    deed_derive(deed, "side", json_string(PARTY_NAMES[party]));
    return true;
}

const struct entry_type ENTRY_ATTACK_SEALED = {
    "attack.sealed",
    ABOUT_ATTACK,
    .may = may_seal,
    .apply = seal_attack,
};

static bool may_reveal(struct deed *deed)
{
    if (!require_sealed_battle(deed))
        return false;
    if (!is_actors(deed, ATTACKER) && !is_actors(deed, DEFENDER))
        return deny(deed, HERALD_FORBIDDEN, "",
                    "Only those who sealed this attack reveal, and %s did not.", deed->actor.name);
    if (!require_attack_status(deed, ATTACK_APPROVED))
        return false;
    return can_reveal(deed, ATTACKER) || can_reveal(deed, DEFENDER) ||
           deny(deed, HERALD_WRONG_STATE, "", "You have already revealed your secret.");
}

static bool reveal(struct deed *deed)
{
    const json_t *data = deed->data;
    const char *secret = herald_text_at(data, "secret");
    char hash[HERALD_HEX_SIZE];
    herald_hash(secret, strlen(secret), hash);

    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        struct seal *seal = &deed->attack->seals[party];
        if (!can_reveal(deed, party) || !is_named(data, party) || strcmp(hash, seal->hash) != 0)
            continue;
        copy_text(seal->secret, secret);
        campaign_change(deed->campaign, &deed->attack->fact);
        deed_derive(deed, "side", json_string(PARTY_NAMES[party]));
        return true;
    }
    return deny(deed, HERALD_INVALID, "/secret",
                "That secret does not give the hash that %s sealed. The hash is the SHA-256 of "
                "its 64 characters, as text.",
                deed->actor.name);
}

const struct entry_type ENTRY_ATTACK_REVEALED = {
    "attack.revealed",
    ABOUT_ATTACK,
    .may = may_reveal,
    .apply = reveal,
};
