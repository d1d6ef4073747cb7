/* Upkeep that is done at once, or asked for and then approved. A change is {type, data}. */
#ifndef SERVER_LEDGER_UPKEEP_H
#define SERVER_LEDGER_UPKEEP_H

#include "ledger/act.h"

/* The change that would make this entry. It leaves out the request's `reason`. */
json_t *upkeep_change(const struct entry_type *type, const json_t *request);

/* Whether the actor has to ask for any of these changes, and so for them all. */
bool upkeep_needs_request(struct act *act, const json_t *changes);

/* As ledger_try(). What the actor would have to ask for is tried as its director would make it. */
bool upkeep_try(struct act *act, const struct entry_type *type, const json_t *request);

/* In these three, a refusal of one change sets `*refused` to its place; and a refusal of the
 * whole, to their number. */

/* Tries changes one after another, in the same way, on an act from act_open_copy(). */
bool upkeep_try_all(struct act *copy, const json_t *changes, size_t *refused);

/* Makes them as the actor's own entries. `reason` goes with each edit, and may be NULL. */
bool upkeep_make(struct act *act, const json_t *changes, const char *reason, size_t *refused);

/* Files one request for them all, if they could be made as things stand. Its number is then the
 * campaign's `request_count`. `note` may be NULL. */
bool upkeep_ask(struct act *act, const json_t *changes, const char *note, size_t *refused);

/* Tries all that approving a waiting request would do, on an act from act_open_copy(): as the
 * actor, if they may approve it. */
bool request_try(struct act *copy, int64_t id);

/* Approves a request and makes its changes; or refuses, having changed nothing. `reason` may be
 * NULL. */
bool request_approve(struct act *act, int64_t id, const char *reason);

#endif
