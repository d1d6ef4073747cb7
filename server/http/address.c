/* Clients' addresses, and the proxies that may speak for them. */
#include "http/address.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ADDRESS_BITS = 128,
    MAPPED_PREFIX_BITS = 96,
    SUBSCRIBER_BITS = 64,
    WORD_SIZE = 64, /* more than any address or range, so that a word cut to fit is neither */
};

static struct in6_addr mapped(struct in_addr v4)
{
    return (struct in6_addr){.s6_addr32 = {0, 0, htonl(0xffff), v4.s_addr}};
}

struct in6_addr http_address_of(const union http_socket_address *socket_address)
{
    if (socket_address->any.sa_family == AF_INET)
        return mapped(socket_address->v4.sin_addr);
    return socket_address->v6.sin6_addr;
}

void http_address_print(const struct in6_addr *address, char text[INET6_ADDRSTRLEN])
{
    if (IN6_IS_ADDR_V4MAPPED(address))
        inet_ntop(AF_INET, &address->s6_addr32[3], text, INET6_ADDRSTRLEN);
    else
        inet_ntop(AF_INET6, address, text, INET6_ADDRSTRLEN);
}

void http_address_print_subscriber(const struct in6_addr *address, char text[INET6_ADDRSTRLEN])
{
    if (IN6_IS_ADDR_V4MAPPED(address)) {
        http_address_print(address, text);
        return;
    }
    struct in6_addr network = {0};
    memcpy(&network, address, SUBSCRIBER_BITS / 8);
    http_address_print(&network, text);
    size_t length = strlen(text);
    snprintf(text + length, INET6_ADDRSTRLEN - length, "/%d", SUBSCRIBER_BITS);
}

static bool share_prefix(const struct in6_addr *one, const struct in6_addr *other, unsigned bits)
{
    unsigned bytes = bits / 8;
    if (memcmp(one->s6_addr, other->s6_addr, bytes) != 0)
        return false;
    return bits % 8 == 0 || (one->s6_addr[bytes] ^ other->s6_addr[bytes]) >> (8 - bits % 8) == 0;
}

bool http_address_same_subscriber(const struct in6_addr *one, const struct in6_addr *other)
{
    bool v4 = IN6_IS_ADDR_V4MAPPED(one) || IN6_IS_ADDR_V4MAPPED(other);
    return share_prefix(one, other, v4 ? ADDRESS_BITS : SUBSCRIBER_BITS);
}

static bool parse_address(const char *text, struct in6_addr *address)
{
    struct in_addr v4;
    if (inet_pton(AF_INET, text, &v4) != 1)
        return inet_pton(AF_INET6, text, address) == 1;
    *address = mapped(v4);
    return true;
}

static bool parse_range(const char *text, struct http_range *range)
{
    const char *slash = strchrnul(text, '/');
    char address[WORD_SIZE];
    snprintf(address, sizeof address, "%.*s", (int)(slash - text), text);
    range->bits = ADDRESS_BITS;
    if (!parse_address(address, &range->start))
        return false;
    if (!*slash)
        return true;

    char *end = NULL;
    unsigned long bits = strtoul(slash + 1, &end, 10);
    unsigned implied = strchr(address, ':') ? 0 : MAPPED_PREFIX_BITS;
    range->bits = implied + (unsigned)bits;
    return isdigit((unsigned char)slash[1]) && !*end && bits <= ADDRESS_BITS - implied;
}

static bool next_word(const char **list, char word[WORD_SIZE])
{
    *list += strspn(*list, ", \t");
    size_t length = strcspn(*list, ", \t");
    snprintf(word, WORD_SIZE, "%.*s", (int)length, *list);
    *list += length;
    return length > 0;
}

bool http_proxies_parse(const char *list, struct http_proxies *proxies, struct herald_error *error)
{
    proxies->count = 0;
    for (char word[WORD_SIZE]; list && next_word(&list, word);) {
        if (proxies->count == HTTP_MAX_PROXIES)
            return herald_fail(error, HERALD_INVALID, "",
                               "There are more than %d trusted proxies. Name them by range.",
                               HTTP_MAX_PROXIES);
        if (!parse_range(word, &proxies->ranges[proxies->count++]))
            return herald_fail(error, HERALD_INVALID, "",
                               "The trusted proxy \"%s\" is not an address or a range. Write it "
                               "like 127.0.0.1 or 10.0.0.0/8.",
                               word);
    }
    return true;
}

bool http_proxies_include(const struct http_proxies *proxies, const struct in6_addr *address)
{
    for (size_t i = 0; i < proxies->count; i++)
        if (share_prefix(&proxies->ranges[i].start, address, proxies->ranges[i].bits))
            return true;
    return false;
}

void http_proxies_follow(const struct http_proxies *proxies, const char *line,
                         const struct in6_addr *peer, struct in6_addr *client)
{
    for (char word[WORD_SIZE]; next_word(&line, word);) {
        struct in6_addr hop;
        if (!parse_address(word, &hop))
            *client = *peer;
        else if (!http_proxies_include(proxies, &hop) || IN6_ARE_ADDR_EQUAL(client, peer))
            *client = hop;
    }
}
