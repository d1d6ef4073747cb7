/* What a live request must pass before the law sees it. None of this is in the log. */
#ifndef SERVER_API_ADMISSION_H
#define SERVER_API_ADMISSION_H

#include "api/call.h"

/* Finds the route and the user, and checks the rate, the access, the query and the body. */
bool admit(struct call *call);

/* Fails if the caller's token has ended, or the clock has leapt, while it waited for the writer. */
bool admit_again(struct call *call);

/* Counts one request. Gives 0; or, with an error, the seconds that `caller` must wait. */
unsigned admit_rate(struct api *api, const char *caller, struct herald_error *error);

/* Whom the limits count a request against: its user, or else its address. */
const char *caller_of(const struct call *call);

/* Fails if the body's `user`, or one of its `players`, has no account. */
bool admit_named_users(struct call *call);

#endif
