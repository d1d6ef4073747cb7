/* Taking up a data directory that is a backup. */
#ifndef SERVER_LEDGER_RESTORE_H
#define SERVER_LEDGER_RESTORE_H

#include "ledger/directory.h"

/* If the directory is marked as a backup, its seeds may have been revealed since it was made. This
 * drops them all, starts each open battle afresh in the name of `actor`, and clears the mark. */
bool restore_if_marked(struct directory *directory, const char *actor, struct herald_error *error);

#endif
