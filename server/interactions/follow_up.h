/* Finishing a deferred interaction, through its own webhook. */
#ifndef SERVER_INTERACTIONS_FOLLOW_UP_H
#define SERVER_INTERACTIONS_FOLLOW_UP_H

#include "interactions/response.h"

/* Waits for Discord, and tries again for a while, unless `*give_up_at` (a time by
 * milliseconds_now()) has come. A failure is a line on standard error. */
void follow_up(const struct interaction *interaction, struct answer answer,
               const _Atomic int64_t *give_up_at);

#endif
