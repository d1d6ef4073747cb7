/* A campaign that passes to a backup, to another host or to another key. */
#include "law/campaign.h"

#include "law/attacks.h"
#include "law/battles.h"
#include "law/people.h"
#include "law/secrets.h"
#include "law/turns.h"
#include "law/types.h"

#include <herald/memory.h>

static bool recommit_battle(struct deed *deed, struct battle *battle, const json_t *commitment)
{
    json_auto_t *id = json_integer(battle->id);
    if (!herald_json_agree(json_object_get(commitment, "battle"), id, NULL, deed->error))
        return herald_fail_within(deed->error, "/battle");

    facts_auto unrolled = attacks_unrolled(deed->campaign, battle);
    for_each_fact (attack, attack, unrolled)
        attack_finish(deed->campaign, battle, attack, ATTACK_LAPSED);
    battle->next_commitment = commitment_in(deed, commitment);
    campaign_change(deed->campaign, &battle->fact);
    return true;
}

/* Unrevealed seeds can no longer be trusted or had, so all that waits on one lapses. */
static bool start_afresh(struct deed *deed)
{
    facts_auto open = battles_open(deed->campaign);
    const json_t *commitments = json_object_get(deed->data, "commitments");
    if (json_array_size(commitments) != open.count)
        return deny(deed, HERALD_MISMATCH, "/commitments",
                    "There must be one new commitment for each of the %zu open battles.",
                    open.count);

    for (size_t index = 0; index < open.count; index++)
        if (!recommit_battle(deed, (struct battle *)open.items[index],
                             json_array_get(commitments, index)))
            return herald_fail_within(deed->error, "/commitments/%zu", index);
    actions_lapse_all(deed->campaign);
    return campaign_commit_next(deed);
}

const struct entry_type ENTRY_CAMPAIGN_RESTORED = {"campaign.restored", .apply = start_afresh};

/* The same name may be another person on the new host, so no role carries over. Bans do. */
static bool move(struct deed *deed)
{
    struct campaign *campaign = deed->campaign;
    deed_derive(deed, "owner", json_string(deed->actor.name));
    copy_text(campaign->public_key, herald_text_at(deed->data, "public_key"));

    requests_lapse_all(campaign);
    facts_auto people = campaign_facts(campaign, FACT_PERSON, (struct fact_key){0});
    for_each_fact (person, person, people)
        if (person->member)
            person_dismiss(campaign, person);
    person_admit(campaign, deed->actor.name)->owner = true;
    secrets_lapse(campaign);
    return start_afresh(deed);
}

const struct entry_type ENTRY_CAMPAIGN_MOVED = {"campaign.moved", .apply = move};

char *key_acceptance_bytes(const struct campaign *campaign, size_t *size)
{
    json_auto_t *statement = json_pack("[s, s, s]", "herald-key-1", campaign->id, campaign->hash);
    return herald_json_compact(statement, size);
}

/* The old key signs the entry. The new one signs for the history that it takes on, or anyone could
 * end a log of their own by naming a key that an auditor trusts. */
static bool rotate_key(struct deed *deed)
{
    const char *key = herald_text_at(deed->data, "public_key");
    size_t size;
    herald_text_auto *bytes = key_acceptance_bytes(deed->campaign, &size);
    if (!herald_signature_holds(key, bytes, size, herald_text_at(deed->data, "acceptance")))
        return deny(deed, HERALD_BAD_SIGNATURE, "/acceptance",
                    "The new key has not signed for this log.");
    copy_text(deed->campaign->public_key, key);
    return true;
}

const struct entry_type ENTRY_KEY_ROTATED = {"key.rotated", .apply = rotate_key};
