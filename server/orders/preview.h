/* What a player sees before sending orders: how each was read, its warnings and its odds. */
#ifndef SERVER_ORDERS_PREVIEW_H
#define SERVER_ORDERS_PREVIEW_H

#include "orders/reading.h"

/* {dry_run, attacks, ignored, quoted}. Each attack has its roll's `input` in place of its odds. */
json_t *orders_preview(struct act *act, const struct reading *reading);

/* Turns those inputs into odds, for which it needs no snapshot. In a long set of heavy fights, the
 * later ones have null. */
void orders_weigh(const struct herald_rules *rules, json_t *preview);

#endif
