/* The inside of a verifier, for a caller that examines lines on other threads, or that stores what
 * they make. */
#ifndef HERALD_VERIFY_VERIFIER_H
#define HERALD_VERIFY_VERIFIER_H

#include "verify/history.h"
#include "verify/sequence.h"

#include <herald/verify.h>

struct herald_verifier {
    struct herald_verify_options options;
    struct line_schemas schemas;
    struct history history;
    struct sequence sequence;
    bool key_is_vouched_for;
    int64_t lines_fed;
    struct herald_findings findings;

    /* Optional. Sees each entry that has passed, while the campaign still lists what it changed. If
     * it gives false, with the deed's error, the audit ends there. */
    bool (*observe)(void *observer, struct deed *deed, const struct line *line);
    void *observer;
};

/* herald_verifier_feed(), for a line that line_examine() has seen. */
bool verifier_judge(struct herald_verifier *verifier, struct line *line);

/* Both end the audit for a cause that is in its findings' error, and give false. The first lays it
 * at an entry, whose line may be NULL. To the second, the cause says nothing about the log. */
bool verifier_blame(struct herald_verifier *verifier, int64_t seq, const struct line *line);
bool verifier_abandon(struct herald_verifier *verifier);

#define verifier_auto __attribute__((cleanup(verifier_free))) struct herald_verifier
void verifier_free(struct herald_verifier **verifier);

#endif
