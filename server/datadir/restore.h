/* Taking up a data directory that is a backup. */
#ifndef SERVER_DATADIR_RESTORE_H
#define SERVER_DATADIR_RESTORE_H

#include "datadir/directory.h"

/* If the directory is marked as a backup, its seeds may have been revealed since it was made. This
 * drops them all, gives every campaign that had one new commitments, and clears the mark. */
bool restore_if_marked(struct directory *directory, struct herald_error *error);

#endif
