/* One try at posting one result, as Discord wants it. */
#ifndef SERVER_REPORTS_WEBHOOKS_TRANSFER_H
#define SERVER_REPORTS_WEBHOOKS_TRANSFER_H

#include "reports/webhooks/webhook.h"

#include <curl/curl.h>

struct transfer;

/* Adds the request to `multi`, with `owner` as its CURLINFO_PRIVATE. NULL, with an error, if its
 * address is not allowed. */
struct transfer *transfer_start(CURLM *multi, const struct parcel *parcel,
                                const char *allowed_hosts, void *owner, struct herald_error *error);

/* Once libcurl has finished it with `code`. */
struct verdict transfer_judge(const struct transfer *transfer, CURLcode code);

/* Finished or not. NULL is allowed. */
void transfer_free(struct transfer *transfer);

#endif
