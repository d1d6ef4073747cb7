/* Clients' addresses, and the proxies that may speak for them. IPv4 is kept mapped into IPv6. */
#ifndef SERVER_HTTP_ADDRESS_H
#define SERVER_HTTP_ADDRESS_H

#include <herald/error.h>
#include <netinet/in.h>

union http_socket_address {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
};

struct in6_addr http_address_of(const union http_socket_address *socket_address);
void http_address_print(const struct in6_addr *address, char text[INET6_ADDRSTRLEN]);
void http_address_print_subscriber(const struct in6_addr *address, char text[INET6_ADDRSTRLEN]);

/* The same IPv4 address, or the same IPv6 /64, which is what one subscriber is given. */
bool http_address_same_subscriber(const struct in6_addr *one, const struct in6_addr *other);

enum {
    HTTP_MAX_PROXIES = 64
};

struct http_proxies {
    size_t count;
    struct http_range {
        struct in6_addr start;
        unsigned bits;
    } ranges[HTTP_MAX_PROXIES];
};

/* `list` may be NULL. */
bool http_proxies_parse(const char *list, struct http_proxies *proxies, struct herald_error *error);
bool http_proxies_include(const struct http_proxies *proxies, const struct in6_addr *address);

/* Follows one X-Forwarded-For line that the trusted `peer` sent. `client` starts as `peer`, and
 * ends as the rightmost address that is not trusted: all to its left is the client's own claim. */
void http_proxies_follow(const struct http_proxies *proxies, const char *line,
                         const struct in6_addr *peer, struct in6_addr *client);

#endif
