/* The players' secrets in a sealed battle, which keep even the host from foreseeing the dice. */
#ifndef SERVER_CAMPAIGN_SEAL_H
#define SERVER_CAMPAIGN_SEAL_H

#include "campaign/act.h"

/* "attacker" and "defender". */
extern const char *const PARTY_NAMES[PARTY_COUNT];

/* Whether a secret is revealed and none is missing. */
bool seal_all_revealed(const struct attack *attack);

/* The names of the parties that approval bound and that have not revealed; NULL if none. */
json_t *seal_withheld(const struct attack *attack);

#endif
