/* The source of a campaign under audit: ended attacks, used seals, and free texts. */
#include "verify/history.h"

#include "law/attacks.h"
#include "law/campaign.h"
#include "law/types.h"

#include <herald/memory.h>
#include <stdlib.h>

enum text_state {
    TEXT_NONE, /* or redacted */
    TEXT_PRESENT,
    TEXT_MISSING,
};

/* The names are borrowed from the campaign's people, who are never forgotten. */
struct ending {
    const char *filed_by;
    const char *rolled_by;
    const char *sealed_by[PARTY_COUNT];
    int16_t sides[PARTY_COUNT];
    uint8_t status;
    uint8_t dispute;
};

struct battle_endings {
    struct ending *of_attack; /* by number, from 1; those that have not ended are not set */
    int64_t capacity;
};

static struct history *history_of(struct campaign *campaign)
{
    return (struct history *)campaign;
}

static void find_ended_attack(struct campaign *campaign, enum fact_kind kind, struct fact_key key)
{
    if (kind != FACT_ATTACK || key.number > find_battle(campaign, key.battle)->attack_count)
        return;
    const struct ending *ending =
        &history_of(campaign)->endings[key.battle - 1].of_attack[key.number - 1];
    struct attack *attack = campaign_recall(campaign, kind, key);
    attack->id = key.number;
    attack->status = ending->status;
    copy_text(attack->filed_by, ending->filed_by);
    copy_text(attack->rolled_by, ending->rolled_by);
    attack->dispute = ending->dispute;
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        attack->sides[party] = ending->sides[party];
        copy_text(attack->seals[party].user, ending->sealed_by[party]);
    }
}

/* All that can be listed is in the campaign already. */
static void list_nothing(struct campaign *campaign, enum fact_kind kind, struct fact_key within)
{
    (void)campaign, (void)kind, (void)within;
}

static bool has_unredacted_text(struct campaign *campaign, int64_t seq)
{
    return history_of(campaign)->texts.bytes[seq - 1] != TEXT_NONE;
}

static bool has_seal(struct campaign *campaign, const char *hash)
{
    return hash_set_find(&history_of(campaign)->seals, hash) != 0;
}

/* The campaign holds the rules in force, and each approved attack its own. */
static struct herald_rules *find_no_rules(struct campaign *campaign, int64_t entry,
                                          struct herald_error *error)
{
    (void)campaign;
    herald_fail(error, HERALD_INTERNAL, "", "The rules of entry %lld were not kept.",
                (long long)entry);
    return NULL;
}

static const struct fact_source SOURCE = {
    .find = find_ended_attack,
    .list = list_nothing,
    .has_unredacted_text = has_unredacted_text,
    .has_seal = has_seal,
    .find_rules = find_no_rules,
    .compile_rules = law_compile_rules,
};

void history_init(struct history *history)
{
    *history = (struct history){0};
    campaign_init(&history->campaign, &SOURCE);
}

void history_release(struct history *history)
{
    campaign_release(&history->campaign);
    hash_set_free(&history->seals);
    herald_buffer_free(&history->texts);
    for (size_t battle = 0; battle < history->battle_count; battle++)
        free(history->endings[battle].of_attack);
    free(history->endings);
}

static struct ending *ending_of(struct history *history, const struct attack *attack)
{
    size_t battle = (size_t)attack->fact.key.battle;
    if (battle > history->battle_count) {
        history->endings =
            herald_reallocate(history->endings, 2 * battle, sizeof *history->endings);
        while (history->battle_count < 2 * battle)
            history->endings[history->battle_count++] = (struct battle_endings){0};
    }
    struct battle_endings *endings = &history->endings[battle - 1];
    if (attack->id > endings->capacity) {
        endings->capacity = 2 * attack->id;
        endings->of_attack = herald_reallocate(endings->of_attack, (size_t)endings->capacity,
                                               sizeof *endings->of_attack);
    }
    return &endings->of_attack[attack->id - 1];
}

static const char *lasting_name(struct campaign *campaign, const char *user)
{
    return user[0] ? find_person(campaign, user)->fact.key.id : "";
}

static void pack_attack(struct history *history, const struct attack *attack)
{
    struct campaign *campaign = &history->campaign;
    struct ending *ending = ending_of(history, attack);
    ending->status = (uint8_t)attack->status;
    ending->dispute = (uint8_t)attack->dispute;
    ending->rolled_by = lasting_name(campaign, attack->rolled_by);
    ending->filed_by = lasting_name(campaign, attack->filed_by);
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        ending->sides[party] = (int16_t)attack->sides[party];
        ending->sealed_by[party] = lasting_name(campaign, attack->seals[party].user);
    }
}

static void note_text(struct history *history, const struct line *line)
{
    char state = TEXT_NONE;
    if (json_object_get(line->entry, "text"))
        state = json_object_get(line->json, "text") ? TEXT_PRESENT : TEXT_MISSING;
    herald_buffer_add(&history->texts, &state, 1);
}

/* The law can tell from their numbers that they have ended. */
static void settle_and_forget(struct campaign *campaign)
{
    facts_auto actions = facts_copy(&campaign->changed[FACT_ACTION]);
    facts_auto requests = facts_copy(&campaign->changed[FACT_REQUEST]);
    campaign_settle(campaign);
    for_each_fact (action, action, actions)
        if (action->status != ACTION_PENDING)
            campaign_forget(campaign, &action->fact);
    for_each_fact (request, request, requests)
        if (request->status != REQUEST_PENDING)
            campaign_forget(campaign, &request->fact);
}

void history_note(struct history *history, const struct line *line)
{
    struct campaign *campaign = &history->campaign;
    const json_t *data = json_object_get(line->entry, "data");
    note_text(history, line);
    if (line->type == &ENTRY_TEXT_REDACTED)
        history->texts.bytes[herald_integer_at(data, "seq") - 1] = TEXT_NONE;
    if (line->type == &ENTRY_ATTACK_SEALED)
        hash_set_add(&history->seals, herald_text_at(data, "hash"), campaign->seq);

    facts_auto attacks = facts_copy(&campaign->changed[FACT_ATTACK]);
    settle_and_forget(campaign);
    for_each_fact (attack, attack, attacks) {
        if (!attack_has_ended(attack))
            continue;
        pack_attack(history, attack);
        campaign_forget(campaign, &attack->fact);
    }
}

int64_t history_first_missing_text(const struct history *history)
{
    const char *texts = herald_buffer_text(&history->texts);
    const char *missing = memchr(texts, TEXT_MISSING, history->texts.size);
    return missing ? missing - texts + 1 : 0;
}
