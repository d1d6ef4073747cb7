/* The steps that routes with a password share. The slow ones run in a route's `prepare`, and leave
 * in `call->prepared` what its handler needs on the writer. */
#ifndef SERVER_API_CREDENTIALS_H
#define SERVER_API_CREDENTIALS_H

#include "api/call.h"

/* Slow. Whether this is the user's password. If not, the error is `refusal`; or, after too many
 * failures for that name or from the caller's address, that they must wait. */
bool credentials_check(struct call *call, const char *user, const char *password,
                       const struct herald_error *refusal);

/* Whether such a check has passed. */
bool credentials_were_checked(const struct call *call);

/* Whether the user's password is still the one that was checked; or, if none was, still none. */
bool credentials_unchanged(const struct call *call, const char *user);

/* Slow. Hashes the body's `password`. */
bool credentials_hash_new(struct call *call);

/* Makes that the user's password. For `by`, see password_was_set_by(). */
void credentials_set_new(const struct call *call, const struct user *user, const char *by);

#endif
