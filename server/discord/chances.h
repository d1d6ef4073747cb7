/* Odds, in a few lines. */
#ifndef SERVER_DISCORD_CHANCES_H
#define SERVER_DISCORD_CHANCES_H

#include "reports/document.h"

/* "Odds: hit 41.7%, miss 58.3%." */
void chances_tell_outcomes(struct document *document, const json_t *odds);

/* Of a formula: its range and its mean, and the chance of each total, or of some if it has many. */
void chances_tell_totals(struct document *document, const json_t *odds);

#endif
