/* Checking an address against the host's allow-list. */
#include "discord/address.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <herald/memory.h>
#include <stdlib.h>
#include <string.h>

#define curl_text_auto __attribute__((cleanup(free_curl_text))) char

static void free_curl_text(char **text)
{
    curl_free(*text);
}

void address_free(struct address *address)
{
    curl_url_cleanup(address->parsed);
    curl_free(address->url);
    curl_free(address->host);
    *address = (struct address){0};
}

/* libcurl takes "localhost" for loopback without asking any resolver. */
static bool is_loopback(const char *host)
{
    struct in_addr number;
    if (inet_pton(AF_INET, host, &number) == 1)
        return ntohl(number.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    return strcmp(host, "[::1]") == 0 || strcasecmp(host, "localhost") == 0;
}

static bool entry_allows(const char *entry, const char *host, const char *port)
{
    size_t length = strlen(host);
    if (strncasecmp(entry, host, length) != 0)
        return false;
    if (entry[length] == ':')
        return strcmp(entry + length + 1, port) == 0;
    return !entry[length] && (is_loopback(host) || strcmp(port, "443") == 0);
}

static bool list_allows(const char *list, const char *host, const char *port)
{
    char *entries = herald_copy_text(list);
    bool allowed = false;
    for (char *rest = entries; rest && !allowed;)
        allowed = entry_allows(strsep(&rest, ", "), host, port);
    free(entries);
    return allowed;
}

/* An address that was pasted may have spaces or a line break around it. */
static CURLUcode parse_trimmed(CURLU *parsed, const char *url)
{
    while (isspace((unsigned char)*url))
        url++;
    size_t length = strlen(url);
    while (length && isspace((unsigned char)url[length - 1]))
        length--;
    char *trimmed = herald_allocated(strndup(url, length));
    CURLUcode code = curl_url_set(parsed, CURLUPART_URL, trimmed, CURLU_DISALLOW_USER);
    free(trimmed);
    return code;
}

bool address_read(struct address *address, const char *url, const char *allowed,
                  struct herald_error *error)
{
    CURLU *parsed = address->parsed = curl_url();
    CURLUcode code = parse_trimmed(parsed, url);
    if (code == CURLUE_USER_NOT_ALLOWED)
        return herald_fail(error, HERALD_INVALID, "/url",
                           "A webhook's address cannot hold a user name or a password.");

    curl_text_auto *scheme = NULL;
    curl_text_auto *port = NULL;
    if (code || curl_url_get(parsed, CURLUPART_SCHEME, &scheme, 0) ||
        curl_url_get(parsed, CURLUPART_PORT, &port, CURLU_DEFAULT_PORT) ||
        curl_url_get(parsed, CURLUPART_HOST, &address->host, 0) ||
        curl_url_get(parsed, CURLUPART_URL, &address->url, 0))
        return herald_fail(error, HERALD_INVALID, "/url",
                           "This is not a web address. In Discord, use Copy Webhook URL.");

    bool plain = strcmp(scheme, "http") == 0 && is_loopback(address->host);
    if (!plain && strcmp(scheme, "https") != 0)
        return herald_fail(error, HERALD_INVALID, "/url",
                           "A webhook's address must begin with https.");
    if (allowed != ANY_HOST && !list_allows(allowed, address->host, port))
        return herald_fail(error, HERALD_INVALID, "/url",
                           "This server does not call that host and port. Whoever runs it sets "
                           "those that it does with --webhook-hosts.");
    return true;
}
