/* Posts to paste into a forum or a chat. Each is to be freed; NULL comes with an error. */
#ifndef SERVER_REPORTS_REPORT_H
#define SERVER_REPORTS_REPORT_H

#include "campaign/act.h"
#include "reports/dialect.h"

#include <herald/rules.h>

struct posting {
    const struct dialect *dialect;
    const char *public_url;
};

/* These are of the attack or the battle in hand. */
char *report_attack(struct act *act, struct posting posting);
char *report_round(struct act *act, int64_t round, struct posting posting);
char *report_battle(struct act *act, struct posting posting);

/* Of the `result` that a resolve `request` gave. */
char *report_unofficial(const struct herald_system *system, const json_t *request,
                        const json_t *result, struct posting posting, struct herald_error *error);

#endif
