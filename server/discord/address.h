/* Which addresses a webhook may have. */
#ifndef SERVER_DISCORD_ADDRESS_H
#define SERVER_DISCORD_ADDRESS_H

#include <curl/curl.h>
#include <herald/error.h>

/* Starts as {0}. What was checked is what is called, so no two parsers can disagree about it. */
struct address {
    CURLU *parsed;
    char *url; /* in its normal form */
    char *host;
};

#define address_auto __attribute__((cleanup(address_free))) struct address

#define ANY_HOST NULL

/* Parses `url`, and checks it against `allowed`: a list, with commas, of HOST (https, on port 443)
 * and HOST:PORT. A loopback host may also take plain http, and any port if it is listed without
 * one. An error never repeats any part of `url`. */
bool address_read(struct address *address, const char *url, const char *allowed,
                  struct herald_error *error);

void address_free(struct address *address);

#endif
