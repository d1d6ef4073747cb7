/* What is announced, and in which words. */
#include "discord/announcement.h"

#include "discord/attack_message.h"
#include "discord/message.h"
#include "discord/notice.h"
#include "host/clock.h"
#include "law/attacks.h"
#include "reports/report.h"

#include <herald/resolve.h>

enum {
    MILLISECONDS_FOR_ODDS = 300 /* as every other webhook waits meanwhile */
};

static json_t *announce_result(const struct announcer *announcer, const json_t *entry)
{
    (void)entry;
    if (announcer->embeds_results)
        return attack_message(announcer->act, (struct attack_showing){announcer->public_url});
    document_auto document = {0};
    report_attack(&document, announcer->act, announcer->public_url);
    return message_as_post(&document);
}

static bool is_before(void *deadline)
{
    return milliseconds_now() < *(const int64_t *)deadline;
}

/* NULL if it cannot be rolled as things stand, or if they take too long. */
static json_t *quick_odds(struct act *act)
{
    struct deed deed = act_deed(act);
    json_auto_t *input = attack_input(&deed, act->attack->filing, &(struct lineup){0});
    int64_t deadline = milliseconds_now() + MILLISECONDS_FOR_ODDS;
    return input ? herald_odds_while(act_rules(act), input, is_before, &deadline, act->error)
                 : NULL;
}

/* Discord shows the buttons only if the webhook is an application's own, and else passes them over.
 */
static json_t *announce_filing(const struct announcer *announcer, const json_t *entry)
{
    struct act *act = announcer->act;
    if (attack_has_ended(act->attack))
        return message_saying("%s filed attack %lld in battle %lld. It no longer waits.",
                              herald_text_at(entry, "actor"), (long long)act->attack->id,
                              (long long)act->battle->id);
    json_auto_t *odds = act->attack->status == ATTACK_PENDING ? quick_odds(act) : NULL;
    return attack_message(
        act, (struct attack_showing){announcer->public_url, odds, announcer->has_buttons});
}

static const struct announced_type {
    const char *type;
    const char *topic;
    /* With the entry's battle and attack in hand. */
    json_t *(*announce)(const struct announcer *announcer, const json_t *entry);
} ANNOUNCED[] = {
    {"attack.rolled", "results", announce_result},
    {"roll.made", "rolls", notice_of_roll},
    {"roll.opened", "rolls", notice_of_roll},
    {"attack.filed", "filings", announce_filing},
    {"orders.hidden", "filings", notice_of_hidden_orders},
    {"battle.accepted", "openings", notice_of_battle},
    {"orders.opened", "openings", notice_of_opened_orders},
    {"note.opened", "openings", notice_of_opened_note},
    {"round.begun", "deadlines", notice_of_round},
    {"round.rescheduled", "deadlines", notice_of_round},
    {"turn.ended", "turns", notice_of_turn},
    {0},
};

json_t *announcement_topics(void)
{
    json_t *topics = json_object();
    for (const struct announced_type *row = ANNOUNCED; row->type; row++)
        json_object_set_new(topics, row->type, json_string(row->topic));
    return topics;
}

static json_t *announce_entry(const struct announcer *announcer, int64_t seq)
{
    struct act *act = announcer->act;
    /* An attack's data can be megabytes, and its report reads what it needs of them. */
    json_auto_t *entry =
        store_json(act->db,
                   "SELECT json_object('seq', seq, 'type', type, 'actor', actor, 'battle', battle,"
                   "  'attack', attack, 'data', json(iif(attack, NULL, bytes -> 'data')))"
                   "  FROM entries WHERE campaign = :campaign AND seq = :seq",
                   IN_CAMPAIGN(act), BIND(seq, seq));
    int64_t battle = herald_integer_at(entry, "battle");
    int64_t attack = herald_integer_at(entry, "attack");
    if ((battle && !act_take_battle(act, battle)) || (attack && !act_take_attack(act, attack)))
        return NULL;
    for (const struct announced_type *row = ANNOUNCED; row->type; row++)
        if (strcmp(row->type, herald_text_at(entry, "type")) == 0)
            return row->announce(announcer, entry);
    return NULL;
}

json_t *announcement_of(const struct announcer *announcer, const struct news *news)
{
    if (news->entry)
        return announce_entry(announcer, news->entry);
    if (!news->battle)
        return reminder_of_turn(announcer);
    return act_take_battle(announcer->act, news->battle) ? reminder_of_round(announcer) : NULL;
}
