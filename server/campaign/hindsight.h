/* Laws that a live server keeps by the way it works, and that only a forger can break. They are
 * checked on replay alone, so play does not pay for them. Like the rest, they may never tighten. */
#ifndef SERVER_CAMPAIGN_HINDSIGHT_H
#define SERVER_CAMPAIGN_HINDSIGHT_H

#include "campaign/law.h"

struct hindsight {
    int64_t closing_battle; /* whose attacks are being rejected so that it can close, or 0 */
};

/* Once for each log, before its first entry. */
struct hindsight hindsight_begin(struct act *act);

/* Judges the entry that law_replay() has just passed. */
bool hindsight_judge(struct hindsight *hindsight, struct act *act, const struct entry_type *type,
                     const json_t *data);

#endif
