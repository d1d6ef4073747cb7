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

json_t *attack_message(struct act *act, struct attack_showing showing)
{
    document_auto document = {0};
    report_attack(&document, act, showing.public_url);
    if (attack_has_ended(act->attack))
        return message_as_embed(&document,
                                act->attack->status == ATTACK_ROLLED ? COLOUR_RESULT : COLOUR_VOID);

    if (json_is_object(showing.odds))
        chances_tell_outcomes(&document, showing.odds);
    json_t *message = message_as_embed(&document, COLOUR_WAITING);
    mention_director(message, act);
    if (showing.has_buttons)
        message_add_attack_buttons(message, act->campaign->id, act->battle->id, act->attack->id);
    return message;
}
