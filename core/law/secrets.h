/* The law of secrets, of sets of orders, and of plain rolls.
 *
 * A secret enters the log as the hash of its content, which has a salt. Its host keeps the content
 * until a later entry opens it. Until then it changes nothing that anyone can see. */
#ifndef HERALD_LAW_SECRETS_H
#define HERALD_LAW_SECRETS_H

#include "law/law.h"

/* The SHA-256 of the content's canonical JSON. False if it has what a log cannot hold. */
bool secret_hash_of(const json_t *content, char hash[HERALD_HEX_SIZE], struct herald_error *error);

/* Makes the secret whose `hash` the deed's entry has. Its id is that entry's seq. */
struct secret *secret_hide(struct deed *deed, enum secret_kind kind);

/* NULL, as not found, unless there is one of this kind. */
struct secret *require_secret(struct deed *deed, enum secret_kind kind, int64_t id);
bool require_closed(struct deed *deed, const struct secret *secret);

/* Opens it, if the entry's `content` and its free text are those that were hashed. */
bool secret_open(struct deed *deed, struct secret *secret);

/* A new host has none of their contents. */
void secrets_lapse(struct campaign *campaign);

/* A director who plays no nation at all. */
bool is_director_without_nation(struct campaign *campaign, const struct actor *actor);

/* Notes */

bool may_open_note(struct deed *deed, const struct secret *note);

/* Plain rolls */

/* The result of a formula, with the dice of a campaign's commitment. */
json_t *plain_roll(struct deed *deed, const json_t *terms, const char *seed,
                   const struct commitment *commitment);

/* That a formula can be rolled. */
bool plain_roll_check(struct deed *deed, const json_t *terms);

/* Orders */

/* The seed of a set's attack, by its place in the set, from 1. False if `seed` is not hex. */
bool order_seed(const char *seed, int64_t place, char derived[HERALD_HEX_SIZE]);

/* That the actor could file each of an array of filings now, with the units of `nation` unless that
 * is "". A fault points into the array. */
bool orders_check(struct deed *deed, const char *nation, const json_t *filings);

/* The next combatant of the deed's battle, in the roster's order, with secret orders; or NULL. */
struct combatant *orders_next_to_open(const struct battle *battle);

bool require_orders_opened(struct deed *deed);

/* Whether the actor may open the battle's orders, other than by closing it. */
bool may_open_orders(struct deed *deed);

/* That an entry of this type may come next, where a set is being opened or filed. */
bool require_sequel(struct deed *deed, const struct entry_type *type);

/* For attack.filed: takes the next filing that is due, and derives the entry's fields from it. The
 * result is to be released. */
json_t *orders_take_due(struct deed *deed);

/* The set that an unrolled attack came from; NULL if it was filed alone. */
struct order_set *orders_of_attack(struct campaign *campaign, const struct attack *attack);

/* The entry that ends a set's last attack publishes the set's seed, and no other does. */
bool require_orders_seed(struct deed *deed);

/* Call as an attack ends. */
void orders_count_ended(struct campaign *campaign, const struct attack *attack);

#endif
