/* The audit's running totals. They are no part of the law, and refuse nothing. */
#ifndef SERVER_PROJECTION_AUDIT_H
#define SERVER_PROJECTION_AUDIT_H

#include "projection/projection.h"

/* For an entry that has been applied, and is now its campaign's last. */
void audit_note(struct projection *projection, const struct deed *deed,
                const struct entry_type *type);

/* Counts the faces of a result for the deed's actor, and for the nations that threw them. `thrower`
 * is the one nation that threw them all, or NULL if their units tell. */
void audit_note_faces(struct projection *projection, const struct deed *deed, const json_t *result,
                      const char *thrower);

/* The deed's actor; but an opened roll counts for whoever made it. */
const char *audit_user_of(const struct deed *deed);

#endif
