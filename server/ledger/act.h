/* One user dealing with one campaign: all that a request, a view or a report needs at hand. */
#ifndef SERVER_LEDGER_ACT_H
#define SERVER_LEDGER_ACT_H

#include "projection/stored_campaign.h"

struct act {
    struct store *db;
    struct herald_error *error;
    struct ledger *ledger;     /* NULL when reading */
    struct quota_meter *meter; /* NULL if no quota applies */

    /* NULL outside a campaign, and after act_close(). A reader's is its own, and follows its
     * snapshot; the writer's is the ledger's. */
    struct campaign *campaign;
    struct stored_campaign *stored;
    int64_t key; /* of the campaign, for the tables; it outlasts act_close() */

    struct actor actor;
    struct battle *battle; /* those in hand, or NULL */
    struct attack *attack;

    json_t *fresh;      /* the data of what this act has entered about that attack, by seq */
    char made[ID_SIZE]; /* the id of the last nation, technology or unit that was made */
};

#define act_auto __attribute__((cleanup(act_close))) struct act

/* Takes up a campaign as `user`, who may be "". A private one is not found by outsiders. */
bool act_open(struct act *act, const char *campaign, const char *user);

/* The same for the server's own work, which sees every campaign. */
bool act_open_as_host(struct act *act, const char *campaign, const char *user);

/* Takes up a reader's own copy of what `act` has saved, as the same user, to try entries on. */
bool act_open_copy(struct act *copy, const struct act *act);

/* Takes up a campaign that is about to have its first entry. */
void act_open_new(struct act *act);

/* Goes on as `user`, whoever that is: the law will judge them. */
void act_become(struct act *act, const char *user);

void act_close(struct act *act);

/* Each takes one in hand, or fails as not found. The first puts down any attack. */
bool act_take_battle(struct act *act, int64_t id);
bool act_take_attack(struct act *act, int64_t id);

/* What the act has in hand, as the law sees it. */
struct deed act_deed(const struct act *act);

/* Whether one of the law's conditions holds, such as require_owner(). Only the first says why not.
 */
bool act_require(struct act *act, bool (*condition)(struct deed *deed));
bool act_allows(const struct act *act, bool (*condition)(struct deed *deed));

/* Each gives NULL if there is no such one: as not found if `pointer` is "", and otherwise as the
 * fault of that field. */
const struct nation *act_nation(struct act *act, const char *id, const char *pointer);
const struct technology *act_technology(struct act *act, const char *id, const char *pointer);
const struct unit *act_unit(struct act *act, const char *id);

/* The rules in force, borrowed; and those that an entry brought in, for a `rules_auto *`. NULL,
 * with an error, only if the store has failed. */
const struct herald_rules *act_rules(struct act *act);
struct herald_rules *act_rules_as_of(struct act *act, int64_t rules_entry);

#define refuse(act, ...) herald_fail((act)->error, __VA_ARGS__)

#endif
