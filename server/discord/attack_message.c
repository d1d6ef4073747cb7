/* An attack's report as an embed: with odds and buttons while it waits, and with neither after. */
#include "discord/attack_message.h"

#include "discord/account_link.h"
#include "discord/chances.h"
#include "discord/message.h"
#include "law/attacks.h"
#include "reports/report.h"

static void mention_director(json_t *message, struct act *act)
{
    json_auto_t *director = json_pack("[s]", act->battle->director);
    json_auto_t *mentioned = account_link_mentionable(act->db, director);
    message_mention(message, mentioned);
}

static json_t *unit_names(struct act *act, const json_t *after)
{
    json_t *names = json_object();
    rows_auto unit = store_query(act->db,
                                 "SELECT u.id, name FROM json_each(:after) j"
                                 "  CROSS JOIN units u ON campaign = :campaign AND u.id = j.key",
                                 BIND(after, after), IN_CAMPAIGN(act));
    while (rows_next(&unit))
        json_object_set_new(names, row_text(&unit, 0), json_string(row_text(&unit, 1)));
    return names;
}

/* Where there is one outcome, as under rules that name none, only the losses are in doubt. */
static void tell_odds(struct document *document, struct act *act, const json_t *odds)
{
    chances_tell_outcomes(document, odds);
    if (json_object_size(json_object_get(odds, "outcomes")) != 1)
        return;
    json_auto_t *names = unit_names(act, json_object_get(odds, "after"));
    chances_tell_averages(document, odds, names);
}

json_t *attack_message(struct act *act, struct attack_showing showing)
{
    document_auto document = {0};
    report_attack(&document, act, showing.public_url);
    if (attack_has_ended(act->attack))
        return message_as_embed(&document,
                                act->attack->status == ATTACK_ROLLED ? COLOUR_RESULT : COLOUR_VOID);

    if (json_is_object(showing.odds))
        tell_odds(&document, act, showing.odds);
    json_t *message = message_as_embed(&document, COLOUR_WAITING);
    mention_director(message, act);
    if (showing.has_buttons)
        message_add_attack_buttons(message, act->campaign->id, act->battle->id, act->attack->id);
    return message;
}
