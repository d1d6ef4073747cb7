/* The law of the war between battles: turns, nations' own actions, and requests for upkeep. */
#ifndef HERALD_LAW_TURNS_H
#define HERALD_LAW_TURNS_H

#include "law/law.h"

/* Turns, which are numbered from 1 */

int64_t turn_number(const struct campaign *campaign);

/* That no approved attack holds a stat which `each turn` could change. */
bool require_turn_unheld(struct deed *deed);

/* Runs `each turn` for every nation, or for the one that `only` names, and changes the campaign.
 * Gives {exchanges: [one record for each nation]}; NULL only if the source has failed. */
json_t *turn_run(struct deed *deed, const char *only, struct herald_dice *dice);

/* Keeps a turn's records within what one line of a log may hold. */
struct turn_room {
    size_t detail_bytes;        /* left for the whole turn */
    size_t prose_bytes_of_each; /* for one nation's summary, and again for its explanation */
};

struct turn_room turn_room_for(size_t nation_count);

/* {nation, outcome, summary, explanation}, and while there is room {throws, stats, units}, from a
 * block's exchange and the stats that it changed. */
json_t *turn_record(struct turn_room *room, const char *nation, const json_t *exchange,
                    json_t *stats, json_t *units);

/* Actions without defenders, outside any battle */

/* The waiting one that `data` names by `nation` and `number`; NULL, with an error, if none. */
struct action *require_waiting_action(struct deed *deed, const json_t *data);

/* Its player, or one who may set its stats. */
bool require_action_filer(struct deed *deed, const struct nation *nation);

/* A director who does not play the nation, nor any other in a battle that these units are in. */
bool require_action_director(struct deed *deed, const json_t *filing);

/* Its filer, while they are a member. */
bool require_filer(struct deed *deed, const char *filed_by, const char *noun);

/* The resolve request for `filing`, which is {nation, action, attackers?, situation?, repeat?}.
 * NULL, with an error, unless it could be rolled as things stand, but for what attacks hold. */
json_t *action_input(struct deed *deed, const json_t *filing);

/* Resolves such an input, and changes the campaign by it. Gives the result; or NULL, with an error
 * and nothing changed, if an approved attack holds what it could change. */
json_t *action_take(struct deed *deed, const json_t *filing, const json_t *input,
                    struct herald_dice *dice);

void actions_lapse_all(struct campaign *campaign);

/* Requests. A change is {type, data}: an entry of upkeep, as its maker would ask for it. */

/* Whether the actor has to ask for it: they may not make it themselves, and they may ask. */
bool change_must_be_asked_for(const struct deed *deed, const json_t *change);

/* The waiting one of this number; NULL, with an error, if none. */
struct request *require_waiting_request(struct deed *deed, int64_t id);

/* A director, other than its filer, who may make each of its changes. */
bool require_request_director(struct deed *deed, const struct request *request);

/* That its filer still speaks for each nation that it would change. */
bool require_filer_in_place(struct deed *deed, const struct request *request);

void requests_lapse_all(struct campaign *campaign);

/* After an approval, the next entries must be its changes. The second passes any entry at other
 * times. */
void approval_begin(struct deed *deed, const struct request *request);
bool approval_take_due(struct deed *deed, const struct entry_type *type);
bool approval_is_unfinished(const struct campaign *campaign);

#endif
