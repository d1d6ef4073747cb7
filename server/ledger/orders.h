/* Giving and opening the orders of the battle in hand. */
#ifndef SERVER_LEDGER_ORDERS_H
#define SERVER_LEDGER_ORDERS_H

#include "ledger/act.h"

/* Files every one of `filings` or none; or, if the request is `secret`, hides them. Gives the set's
 * id, or 0. */
int64_t give_orders(struct act *act, const json_t *request, const json_t *filings);

/* Opens every nation's secret orders, and files them unless the battle is `closing`. Gives an array
 * of the sets' ids; NULL on failure. */
json_t *open_orders(struct act *act, bool closing);

#endif
