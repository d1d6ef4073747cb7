/* Free text: notes, reasons and rulings, which can be erased without breaking the chain.
 *
 * In a view, each such field has a sibling that names its entry, as `note` has `note_entry`. The
 * text is null once it is redacted; both are null if there never was any. */
#ifndef SERVER_LEDGER_FREE_TEXT_H
#define SERVER_LEDGER_FREE_TEXT_H

#include "ledger/act.h"

/* Takes all free text out of a view, so that it can be stored; and puts back what still stands. */
void text_strip(json_t *view);
void text_restore(struct act *act, json_t *view);

#endif
