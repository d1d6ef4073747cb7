/* The audit: what each director has done, and how the dice have fallen for them and for each
 * nation. */
#ifndef SERVER_VIEWS_AUDIT_H
#define SERVER_VIEWS_AUDIT_H

#include "ledger/act.h"

json_t *audit_view(struct act *act);

/* How many units they raised for a nation while they directed an open battle of its. */
int64_t audit_units_raised(struct act *act, const char *user);

/* Their latest approvals on other terms than were filed, newest first. */
json_t *audit_amendments(struct act *act, const char *user);

/* {disputes, mistaken, verdicts, disputed}: how many of their rolls were disputed and found
 * mistaken, how many verdicts they gave, and the latest disputes of either kind. */
json_t *audit_disputes(struct act *act, const char *user);

/* Their latest rejections, newest first, each with what it would have rolled. One that is not
 * worked out by `deadline`, in milliseconds_now(), is left for the next reader. */
json_t *audit_rejections(struct act *act, const char *user, int64_t deadline);

/* {stat_edits, waivers}: how often they have set a nation's stats, and waived a price. */
json_t *audit_stewardship(struct act *act, const char *user);

#endif
