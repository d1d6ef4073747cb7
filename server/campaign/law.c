/* The one path by which an entry changes a campaign. */
#include "campaign/law.h"

#include "campaign/attack.h"
#include "campaign/battle.h"

#include <stdio.h>
#include <string.h>

static bool apply(struct act *act, const struct entry_type *type, json_t *data)
{
    if (type->may && !type->may(act))
        return false;
    if (act->has_text && !type->text_field)
        return refuse(act, HERALD_BAD_TEXT, "", "An entry of type %s has no free text.",
                      type->name);
    if (type->needs_text && !act->has_text)
        return refuse(act, HERALD_REASON_REQUIRED, "", "An entry of type %s needs a %s.",
                      type->name, type->text_field);
    return type->enact(act, data);
}

static void keep_fresh(struct act *act, json_t *data)
{
    char seq[24];
    snprintf(seq, sizeof seq, "%lld", (long long)act->campaign.seq);
    if (!act->attack.fresh)
        act->attack.fresh = json_object();
    json_object_set(act->attack.fresh, seq, data);
}

bool law_submit(struct act *act, const struct entry_type *type, const json_t *request)
{
    json_auto_t *data = request ? json_deep_copy(request) : json_object();
    if (type->about >= ABOUT_BATTLE)
        json_object_set_new(data, "battle", json_integer(act->battle.id));
    if (type->about == ABOUT_ATTACK)
        json_object_set_new(data, "attack", json_integer(act->attack.id));

    const char *text = NULL;
    if (type->text_field) {
        text = json_string_value(json_object_get(request, type->text_field));
        json_object_del(data, type->text_field);
    }
    act->has_text = text != NULL;

    char now[TIME_SIZE];
    act->scribe->tell_time(now);
    if (strcmp(now, act->campaign.time) > 0)
        memcpy(act->campaign.time, now, sizeof now);

    if (!apply(act, type, data) || !act->scribe->append(act, type, data, text))
        return false;
    if (type->about == ABOUT_ATTACK)
        keep_fresh(act, data);
    return true;
}

/* As within a live request, what the last entry left in hand is still true. */
static bool take_in_hand(struct act *act, const struct entry_type *type, const json_t *data)
{
    int64_t battle = herald_integer_at(data, "battle");
    int64_t attack = herald_integer_at(data, "attack");
    if (type->about >= ABOUT_BATTLE && battle != act->battle.id && !battle_load(act, battle))
        return false;
    return type->about != ABOUT_ATTACK || attack == act->attack.id || attack_load(act, attack);
}

bool law_replay(struct act *act, const struct entry_type *type, const json_t *entry)
{
    json_t *data = json_object_get(entry, "data");
    act_become(act, herald_text_at(entry, "actor"));
    snprintf(act->campaign.time, TIME_SIZE, "%s", herald_text_at(entry, "time"));
    act->has_text = json_object_get(entry, "text") != NULL;

    if (!take_in_hand(act, type, data) || !apply(act, type, data))
        return false;
    if (type->about == ABOUT_CAMPAIGN) /* it may have changed any battle */
        act->battle = (struct battle){0};
    return true;
}

bool law_allows(struct act *act, bool (*may)(struct act *act))
{
    struct herald_error *kept = act->error;
    struct herald_error ignored = {HERALD_OK};
    act->error = &ignored;
    act->only_asking = true;
    bool allowed = may(act);
    act->only_asking = false;
    act->error = kept;
    return allowed;
}

bool law_derive(struct act *act, json_t *data, const char *field, json_t *value)
{
    json_auto_t *lawful = value;
    if (act->scribe) {
        if (lawful)
            json_object_set(data, field, lawful);
        return true;
    }
    return herald_json_agree(json_object_get(data, field), lawful, NULL, act->error) ||
           herald_fail_within(act->error, "/%s", field);
}

void law_commit_next(struct act *act, json_t *data)
{
    char *commitment = act->battle.next_commitment;
    if (act->scribe) {
        act->scribe->draw_seed(act, commitment);
        json_object_set_new(data, "next_commitment", json_string(commitment));
    } else {
        snprintf(commitment, HERALD_HEX_SIZE, "%s", herald_text_at(data, "next_commitment"));
    }
    act->battle.commitment_entry = act_entry(act);
}

bool law_reveal_seed(struct act *act, json_t *data)
{
    const char *commitment = herald_text_at(act->attack.filing, "commitment");
    if (act->scribe) {
        char seed[HERALD_HEX_SIZE];
        act->scribe->yield_seed(act, commitment, seed);
        json_object_set_new(data, "seed", json_string(seed));
    }
    char hash[HERALD_HEX_SIZE];
    if (herald_commitment(herald_text_at(data, "seed"), hash) && strcmp(hash, commitment) == 0)
        return true;
    return refuse(act, HERALD_BAD_SEED, "/seed",
                  "The seed is not the one that entry %lld committed to.",
                  (long long)act->attack.commitment_entry);
}
