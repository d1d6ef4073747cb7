/* Who is waited for, and until when. */
#ifndef SERVER_DISCORD_STANDING_H
#define SERVER_DISCORD_STANDING_H

#include "reports/document.h"

/* Those of an open battle's roster that have neither given orders nor passed in its round. */
json_t *standing_unmoved(const json_t *battle);

/* "North and South.", of things that have a `name`; or nothing, if there are none. */
void standing_tell_nations(struct document *document, const char *lead, const json_t *nations);

/* `deadline` may be "". */
void standing_tell_deadline(struct document *document, const char *deadline);

#endif
