/* Copying a data directory that may be in use. */
#ifndef SERVER_DATADIR_BACKUP_H
#define SERVER_DATADIR_BACKUP_H

#include <herald/error.h>

/* Makes `destination`, which must be absent or empty, a data directory that is marked as a backup.
 * It appears whole or not at all, and is on disk when this gives true. */
bool backup_make(const char *source, const char *destination, struct herald_error *error);

#endif
