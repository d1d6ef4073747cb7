/* The parts of an inbox. Within a campaign, each section lists one sort of thing that waits. */
#ifndef SERVER_VIEWS_INBOX_SECTION_H
#define SERVER_VIEWS_INBOX_SECTION_H

#include "ledger/act.h"

struct inbox;

/* An item's place within its section, such as a battle and an attack. Both are 0 before the first.
 */
struct inbox_place {
    int64_t first;
    int64_t second;
};

/* Each adds, in order and while there is room, what waits for the actor after a place. */
void inbox_search_battles(struct inbox *inbox, struct act *act, struct inbox_place after);
void inbox_search_rounds(struct inbox *inbox, struct act *act, struct inbox_place after);
void inbox_search_disputes(struct inbox *inbox, struct act *act, struct inbox_place after);
void inbox_search_requests(struct inbox *inbox, struct act *act, struct inbox_place after);
void inbox_search_actions(struct inbox *inbox, struct act *act, struct inbox_place after);
void inbox_search_turn(struct inbox *inbox, struct act *act, struct inbox_place after);

bool inbox_has_room(const struct inbox *inbox);

/* Takes `fields`, which has the item's `since` and whatever else its kind has. */
void inbox_add(struct inbox *inbox, const char *kind, json_t *fields, struct inbox_place place);

/* The fields that name the battle in hand, and the attack if one is. Takes `since`; for NULL it is
 * when the battle was requested. */
json_t *inbox_fields_of_battle(struct act *act, const json_t *verbs, char *since);

#endif
