/* What readers are told of an entry that the law does not keep: titles, times, past standings. */
#ifndef SERVER_PROJECTION_NOTES_H
#define SERVER_PROJECTION_NOTES_H

#include "projection/projection.h"

/* For an entry that has been applied, and is now its campaign's last. */
void notes_take(struct projection *projection, const struct deed *deed,
                const struct entry_type *type);

#endif
