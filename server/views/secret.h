/* Secrets as each reader may see them. All that any view knows of one comes through here. */
#ifndef SERVER_VIEWS_SECRET_H
#define SERVER_VIEWS_SECRET_H

#include "ledger/act.h"
#include "store/page.h"

/* {id, by, time} of the entry with this seq, and in `data` its data. NULL unless it has one of
 * these two types. */
json_t *entry_as_resource(struct act *act, int64_t seq, const struct entry_type *open,
                          const struct entry_type *hidden, json_t **data);

/* Adds a secret's `status` and `hash` to a view; and, if it is open or the actor reads it, its
 * `content`, and its free text as `text_field`. Gives that content, borrowed from the view, or
 * NULL.
 */
const json_t *secret_show(struct act *act, const struct secret *secret, json_t *view,
                          const char *text_field);

/* Each gives NULL, with an error, if there is no such one. */
json_t *note_view(struct act *act, int64_t id);
json_t *note_list(struct act *act, const struct listing *listing);
json_t *plain_roll_view(struct act *act, int64_t id);
json_t *plain_roll_list(struct act *act, const struct listing *listing);

/* How many secret rolls a director has made that nobody has opened. */
int64_t plain_rolls_still_closed(struct act *act, const char *user);

/* Those of the battle in hand. */
json_t *orders_view(struct act *act, int64_t id);
json_t *orders_list(struct act *act, const struct listing *listing);

#endif
