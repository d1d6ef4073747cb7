/* A roll of a formula, in a few lines. */
#ifndef SERVER_DISCORD_ROLL_WORDS_H
#define SERVER_DISCORD_ROLL_WORDS_H

#include "reports/document.h"

/* Of one that is in a log: whose it is, what for, and whether it is official. */
void roll_entitle(struct document *document, const json_t *roll, const char *roller);

/* Its total, and its dice. */
void roll_tell(struct document *document, const char *formula, const json_t *result);

#endif
