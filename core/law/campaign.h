/* The law of the campaign as a whole: its rules and its key. */
#ifndef HERALD_LAW_CAMPAIGN_H
#define HERALD_LAW_CAMPAIGN_H

#include "law/law.h"

/* The system of a campaign whose ruleset is based on none. */
#define CUSTOM_SYSTEM "custom"

/* A fault points into the entry that gave the terms. With a ruleset, the system "" admits any. */
struct herald_rules *law_compile_rules(struct rules_terms terms, struct herald_error *error);

/* The terms that a campaign.created or a rules.changed gives. They borrow from both arguments. */
struct rules_terms rules_terms_in(const struct campaign *campaign, const json_t *data);

/* Puts the rules of the deed's entry in force, as those of `entry`. */
bool rules_adopt(struct deed *deed, int64_t entry);

/* From version 2, takes the entry's `next_commitment` as the campaign's own. */
bool campaign_commit_next(struct deed *deed);

/* The dice of one of the campaign's own commitments. They depend on the entry that published it,
 * and not on the one that uses it, so no entry in between can shift them. */
struct herald_dice *campaign_dice(const struct deed *deed, const struct commitment *commitment,
                                  const char *seed, const char *nonce);

/* What a new key signs to accept a campaign whose head is as it stands. To be freed. */
char *key_acceptance_bytes(const struct campaign *campaign, size_t *size);

#endif
