/* Short announcements. Each takes an entry as {seq, actor, data}, with its battle in hand. */
#ifndef SERVER_DISCORD_NOTICE_H
#define SERVER_DISCORD_NOTICE_H

#include "discord/announcement.h"

json_t *notice_of_battle(const struct announcer *announcer, const json_t *entry);
json_t *notice_of_round(const struct announcer *announcer, const json_t *entry);
json_t *notice_of_turn(const struct announcer *announcer, const json_t *entry);
json_t *notice_of_hidden_orders(const struct announcer *announcer, const json_t *entry);
json_t *notice_of_opened_orders(const struct announcer *announcer, const json_t *entry);
json_t *notice_of_opened_note(const struct announcer *announcer, const json_t *entry);
json_t *notice_of_roll(const struct announcer *announcer, const json_t *entry);

json_t *reminder_of_round(const struct announcer *announcer);
json_t *reminder_of_turn(const struct announcer *announcer);

#endif
