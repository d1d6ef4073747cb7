/* The unofficial fight that a call asks about. */
#ifndef SERVER_API_UNOFFICIAL_CALL_H
#define SERVER_API_UNOFFICIAL_CALL_H

#include "api/call.h"
#include "api/unofficial.h"

/* Under the {system} of the path, or the `ruleset` of the body, or else of the body's `formula`.
 * It ends the call's snapshot, as what follows may take long and reads nothing. */
bool call_unofficial(struct call *call, struct unofficial *fight);

/* The handler that resolves it. */
bool resolve_unofficially(struct call *call);

#endif
