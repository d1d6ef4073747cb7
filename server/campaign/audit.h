/* The audit: what each director has done, and how the dice have fallen for them and for each
 * nation. It is no part of the law, and refuses nothing. */
#ifndef SERVER_CAMPAIGN_AUDIT_H
#define SERVER_CAMPAIGN_AUDIT_H

#include "campaign/law.h"

/* Adds an entry that was just enacted to the running totals. */
void audit_note(struct act *act, const struct entry_type *type, const json_t *data);

json_t *audit_view(struct act *act);

/* How many units they raised for a nation while they directed an open battle of its. */
int64_t audit_units_raised(struct act *act, const char *user);

/* Their latest approvals on other terms than were filed, newest first. */
json_t *audit_amendments(struct act *act, const char *user);

/* The two larger parts of audit_note(), each for the attack in hand. */
void audit_note_faces(struct act *act, const json_t *result);
void audit_note_rejection(struct act *act, const json_t *data);

#endif
