/* Telling a caller all that is wrong with the text of their ruleset. */
#ifndef SERVER_API_RULESET_FAULTS_H
#define SERVER_API_RULESET_FAULTS_H

#include "api/call.h"

/* For a call that has failed: if its body's `ruleset` is why, lists each fault with its line and
 * column. Gives false. */
bool fail_with_ruleset_faults(struct call *call);

#endif
