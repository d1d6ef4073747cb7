/* Making and opening secret notes and plain rolls. The id of each is the seq of its first entry,
 * which is the campaign's last once it is made. */
#ifndef SERVER_LEDGER_SECRETS_H
#define SERVER_LEDGER_SECRETS_H

#include "ledger/act.h"

bool hide_note(struct act *act, const json_t *request);

/* At once; or, if the request is `secret`, for a director to open later. */
bool make_plain_roll(struct act *act, const json_t *request);

/* `type` is the entry that opens a note or a roll. */
bool open_secret(struct act *act, const struct entry_type *type, int64_t id);

#endif
