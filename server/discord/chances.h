/* Odds, in a few lines. */
#ifndef SERVER_DISCORD_CHANCES_H
#define SERVER_DISCORD_CHANCES_H

#include "reports/document.h"

/* "Odds: hit 41.7%, miss 58.3%." */
void chances_tell_outcomes(struct document *document, const json_t *odds);

/* "Tanks is left with men 71.5, on average." `names` are those of the units, by id. */
void chances_tell_averages(struct document *document, const json_t *odds, const json_t *names);

/* Of a formula: its range and its mean, and the chance of each total, or of some if it has many. */
void chances_tell_totals(struct document *document, const json_t *odds);

#endif
