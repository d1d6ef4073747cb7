/* One try at posting one message, as Discord wants it. */
#ifndef SERVER_DISCORD_TRANSFER_H
#define SERVER_DISCORD_TRANSFER_H

#include "discord/delivery.h"

#include <curl/curl.h>

struct transfer;

/* Adds the request to `multi`, with `owner` as its CURLINFO_PRIVATE. NULL, with an error, if its
 * address is not allowed. */
struct transfer *transfer_start(CURLM *multi, const struct delivery *delivery,
                                const struct sender_settings *settings, void *owner,
                                struct herald_error *error);

/* Once libcurl has finished it with `code`. */
struct attempt transfer_judge(const struct transfer *transfer, CURLcode code);

/* Finished or not. NULL is allowed. */
void transfer_free(struct transfer *transfer);

#endif
