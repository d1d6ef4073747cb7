/* The law of attacks, from their filing to their roll. */
#ifndef HERALD_LAW_ATTACKS_H
#define HERALD_LAW_ATTACKS_H

#include "law/law.h"

/* "attacker" and "defender"; and the field of a filing or an input that lists each one's units. */
extern const char *const PARTY_NAMES[PARTY_COUNT];
extern const char *const PARTY_UNITS[PARTY_COUNT];

bool attack_has_ended(const struct attack *attack);

/* In order of number. Keep the result in a `facts_auto`. */
struct facts attacks_unrolled(struct campaign *campaign, const struct battle *battle);

/* The rules that it was approved under, borrowed. NULL, with an error, if the source has failed. */
const struct herald_rules *attack_rules(struct campaign *campaign, struct attack *attack,
                                        struct herald_error *error);

/* Its attackers and then its defenders. Keep the result in a `facts_auto`. */
struct facts attack_units(struct campaign *campaign, const struct attack *attack);

/* Marks as held by it, or frees, its units and the stats of their nations that it could change. */
void attack_hold(struct campaign *campaign, struct attack *attack, bool held);

/* Gives an unrolled attack its last status, and frees what it held. */
void attack_finish(struct campaign *campaign, struct battle *battle, struct attack *attack,
                   enum attack_status status);

/* These are about the deed's battle. */

/* Whether the actor may file attacks in it, were there room. */
bool may_take_part(struct deed *deed);
bool require_room_for(struct deed *deed, size_t attacks);

/* That the entry's `commitment` is its next. */
bool require_next_commitment(struct deed *deed);

/* These are about the deed's attack. */

bool require_attack_status(struct deed *deed, enum attack_status status);

/* That the entry's `seed` is the one that it was filed under; and, for the last attack of a set
 * of orders, that its `orders_seed` gives them all. */
bool require_attacks_seed(struct deed *deed);

/* Whether the actor may reject it, other than by closing its battle. */
bool may_reject(struct deed *deed);

/* The dice that a seed gives, with its nonce and its secrets. */
struct herald_dice *attack_dice(const struct deed *deed, const char *seed);

/* Its input: a filing's units as they stand */

enum lineup_fault {
    FAULT_IN_UNITS,
    FAULT_IN_TERMS, /* its situation or its repeat, which a director can amend */
};

struct lineup {
    bool own_attackers_only;  /* refuse attackers that the actor does not play */
    bool unheld_only;         /* refuse what an approved attack holds */
    const char *attackers_of; /* refuse attackers of any other nation, unless NULL or "" */

    /* Filled in: */
    int64_t sides[PARTY_COUNT];
    bool looks_back;              /* an attacker has changed since its round began */
    enum lineup_fault fault;      /* after a refusal */
    const struct unit *held_unit; /* after a refusal for that */
};

/* The resolve request for `filing`, which is {action, attackers?, defenders?, situation?, repeat?}
 * in the deed's battle. NULL, with an error, unless it could be rolled as things stand. */
json_t *attack_input(struct deed *deed, const json_t *filing, struct lineup *lineup);

/* Seals: the players' secrets, which keep even the host from foreseeing the dice */

/* Whether a secret is revealed and none is missing. */
bool seals_all_revealed(const struct attack *attack);

/* The names of the parties that approval bound and that have not revealed; NULL if none. */
json_t *seals_withheld(const struct attack *attack);

#endif
