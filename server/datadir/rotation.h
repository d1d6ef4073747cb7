/* Giving the server a new signing key. */
#ifndef SERVER_DATADIR_ROTATION_H
#define SERVER_DATADIR_ROTATION_H

#include "datadir/directory.h"

/* The old key names the new one in every log, and is then destroyed. Whenever this is cut short,
 * the directory opens under one key or the other, with every log to match. */
bool rotate_key(struct directory *directory, const char *path, struct herald_error *error);

#endif
