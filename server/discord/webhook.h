/* A campaign's webhooks, as its owners manage them. */
#ifndef SERVER_DISCORD_WEBHOOK_H
#define SERVER_DISCORD_WEBHOOK_H

#include "ledger/act.h"
#include "store/page.h"

/* For an owner. No view holds the address. */
json_t *webhook_add(struct act *act, const json_t *request, const char *allowed_hosts);
json_t *webhook_view(struct act *act, const char *id);
json_t *webhook_list(struct act *act, const struct listing *listing);
json_t *webhook_change(struct act *act, const char *id, const json_t *patch);
bool webhook_remove(struct act *act, const char *id);

#endif
