/* What no one entry shows: laws that an honest host keeps by the way it works, and that only a
 * forger can break. Like the rest, those of a released version never change. Start with {0}. */
#ifndef HERALD_VERIFY_SEQUENCE_H
#define HERALD_VERIFY_SEQUENCE_H

#include "law/law.h"
#include "verify/hash_set.h"

struct sequence {
    struct hash_set commitments;
    int64_t closing_battle; /* whose attacks are being rejected so that it can close, or 0 */
};

/* Judges the entry, dated `time`, that law_apply() has just passed. */
bool sequence_judge(struct sequence *sequence, struct deed *deed, const struct entry_type *type,
                    const char *time);

void sequence_release(struct sequence *sequence);

#endif
