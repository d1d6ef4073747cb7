/* A request's line and headers: checked once they are in, and then read by the handler. */
#include "http/exchange.h"

#include <ctype.h>
#include <stdlib.h>

/* Half of a connection's memory, which must also hold the reply's headers. */
enum {
    MAX_HEAD_BYTES = 16 * 1024,
    MAX_HEADERS = 100,
};

struct survey {
    const struct http_proxies *proxies;
    const struct http_slot *slot;
    struct in6_addr client;
    unsigned framings; /* headers that say where the body ends */
    bool malformed;
};

static bool is_token(const char *name)
{
    for (const char *at = name; *at; at++)
        if (!isalnum((unsigned char)*at) && !strchr("!#$%&'*+-.^_`|~", *at))
            return false;
    return *name;
}

static bool runs_on_from(const char *name, const char *start)
{
    return strncasecmp(name, start, strlen(start)) == 0 && name[strlen(start)];
}

/* libmicrohttpd joins a folded line to the header's name. Such a header is then one that nothing
 * reads, which matters only if it would have said where the body ends. */
static bool hides_framing(const char *name)
{
    return runs_on_from(name, MHD_HTTP_HEADER_CONTENT_LENGTH) ||
           runs_on_from(name, MHD_HTTP_HEADER_TRANSFER_ENCODING);
}

static enum MHD_Result survey_header(void *context, enum MHD_ValueKind kind, const char *name,
                                     const char *value)
{
    (void)kind;
    struct survey *survey = context;
    if (!is_token(name) || hides_framing(name) || strchr(value, '\r'))
        survey->malformed = true;
    else if (strcasecmp(name, MHD_HTTP_HEADER_CONTENT_LENGTH) == 0 ||
             strcasecmp(name, MHD_HTTP_HEADER_TRANSFER_ENCODING) == 0)
        survey->framings++;
    else if (survey->slot->is_proxy && strcasecmp(name, "X-Forwarded-For") == 0)
        http_proxies_follow(survey->proxies, value, &survey->slot->peer, &survey->client);
    return MHD_YES;
}

/* libmicrohttpd takes the first of several lengths, where a proxy before it may take another. */
static bool check_framing(const struct http_exchange *exchange, const struct survey *survey,
                          const char *version, struct herald_error *error)
{
    if (survey->malformed)
        return herald_fail(error, HERALD_UNREADABLE, "",
                           "A header is malformed. Write each as \"Name: value\" on one line, with "
                           "no space before the colon.");
    if (survey->framings > 1)
        return herald_fail(error, HERALD_UNREADABLE, "",
                           "The request gives its length more than once. Send one Content-Length, "
                           "or Transfer-Encoding: chunked alone.");
    const char *coding = http_header(exchange, MHD_HTTP_HEADER_TRANSFER_ENCODING);
    if (coding &&
        (strcasecmp(coding, "chunked") != 0 || strcmp(version, MHD_HTTP_VERSION_1_0) == 0))
        return herald_fail(error, HERALD_UNREADABLE, "",
                           "The only Transfer-Encoding is chunked, in HTTP/1.1. Use that, or send "
                           "a Content-Length.");
    return true;
}

bool http_head_accept(struct http_exchange *exchange, const char *version,
                      struct herald_error *error)
{
    const struct http_server *server = exchange->loop->server;
    struct MHD_Connection *mhd = exchange->connection->mhd;
    const struct http_slot *slot = &exchange->connection->slot;
    struct survey survey = {.proxies = &server->proxies, .slot = slot, .client = slot->peer};
    int count = MHD_get_connection_values(mhd, MHD_HEADER_KIND, survey_header, &survey);
    if (slot->is_proxy)
        http_address_print(&survey.client, exchange->client);
    http_address_print_subscriber(&survey.client, exchange->subscriber);

    size_t size =
        MHD_get_connection_info(mhd, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
    if (size > MAX_HEAD_BYTES || count > MAX_HEADERS)
        return herald_fail(error, HERALD_TOO_LARGE, "",
                           "A request's address and headers may take %d bytes in %d lines. Send "
                           "less, or clear this site's cookies.",
                           MAX_HEAD_BYTES, MAX_HEADERS);
    if (!check_framing(exchange, &survey, version, error) ||
        !http_query_parse(exchange->query_text, &exchange->query, error))
        return false;
    if (!survey.framings)
        return true;

    exchange->body.limit = server->settings.body_limit(server->settings.context, exchange);
    const char *length = http_header(exchange, MHD_HTTP_HEADER_CONTENT_LENGTH);
    return !length || http_body_allow(exchange, strtoull(length, NULL, 10), error);
}

const char *http_method(const struct http_exchange *exchange)
{
    return exchange->method;
}

const char *http_path(const struct http_exchange *exchange)
{
    return exchange->path;
}

const char *http_header(const struct http_exchange *exchange, const char *name)
{
    if (exchange->local)
        return http_local_header(exchange, name);
    return MHD_lookup_connection_value(exchange->connection->mhd, MHD_HEADER_KIND, name);
}

struct line_search {
    const char *name;
    size_t to_skip;
    const char *found;
};

static enum MHD_Result match_line(void *context, enum MHD_ValueKind kind, const char *name,
                                  const char *value)
{
    (void)kind;
    struct line_search *search = context;
    if (strcasecmp(name, search->name) != 0 || search->to_skip-- > 0)
        return MHD_YES;
    search->found = value;
    return MHD_NO;
}

const char *http_header_line(const struct http_exchange *exchange, const char *name, size_t line)
{
    if (exchange->local)
        return line ? NULL : http_local_header(exchange, name);
    struct line_search search = {name, line};
    MHD_get_connection_values(exchange->connection->mhd, MHD_HEADER_KIND, match_line, &search);
    return search.found;
}

const char *http_client(const struct http_exchange *exchange)
{
    return exchange->subscriber;
}

bool http_claim(struct http_exchange *exchange, const char *holder, unsigned most)
{
    exchange->claimed =
        !exchange->local &&
        http_slot_claim(&exchange->loop->server->slots, &exchange->connection->slot, holder, most);
    return exchange->claimed;
}

bool http_parameter_at(const struct http_exchange *exchange, size_t index, const char **name,
                       const char **value)
{
    if (index >= exchange->query.count)
        return false;
    *name = exchange->query.parameters[index].name;
    *value = exchange->query.parameters[index].value;
    return true;
}
