/* Who filed something and who ended it, as the views of turns, actions and requests tell it. */
#ifndef SERVER_VIEWS_FILING_H
#define SERVER_VIEWS_FILING_H

#include "ledger/act.h"

/* Sets filed_by, filed_at, filed_entry and note. */
void filing_add_start(struct act *act, json_t *view, int64_t entry);

/* Sets entry, ended_by, ended_at, and its free text as `text_field`. For 0 they are all null. */
void filing_add_end(struct act *act, json_t *view, int64_t entry, const char *text_field);

#endif
