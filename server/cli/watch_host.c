/* Reading a campaign's address, and calling it with libcurl. */
#include "cli/watch_host.h"

#include <herald/buffer.h>
#include <herald/memory.h>
#include <stdlib.h>

enum {
    CONNECT_SECONDS = 15,
    STALL_SECONDS = 30,
    AWAIT_SECONDS = 120,
    MOST_GIB = 8, /* so that a host cannot send for ever */
};

static const char ID_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789-";

/* Gives where the campaign's id begins in `address`, or NULL. */
static const char *find_campaign(const char *address, struct herald_buffer *server)
{
    static const char IN_CONSOLE[] = "#/campaigns/";
    static const char IN_API[] = "/v1/campaigns/";
    const char *in_console = strstr(address, IN_CONSOLE);
    const char *in_api = strstr(address, IN_API);
    if (in_console)
        herald_buffer_add(server, address, strcspn(address, "?#"));
    else if (in_api)
        herald_buffer_add(server, address, (size_t)(in_api - address));
    else
        return NULL;
    if (server->size && server->bytes[server->size - 1] == '/')
        herald_buffer_cut(server, server->size - 1);
    return in_console ? in_console + strlen(IN_CONSOLE) : in_api + strlen(IN_API);
}

static bool read_address(struct host *host, const char *address, struct herald_error *error)
{
    herald_buffer_auto url = {0};
    const char *id = find_campaign(address, &url);
    size_t length = id ? strspn(id, ID_CHARACTERS) : 0;
    bool is_web =
        strncasecmp(address, "http://", 7) == 0 || strncasecmp(address, "https://", 8) == 0;
    if (!is_web || !length || !strchr("/?#", id[length]))
        return herald_fail(error, HERALD_INVALID, "",
                           "\"%.200s\" is not a campaign's address. Open the campaign in your "
                           "browser and copy the address bar, such as "
                           "https://herald.example/#/campaigns/war",
                           address);
    host->campaign = herald_allocated(strndup(id, length));
    herald_buffer_print(&url, "/v1/campaigns/%s", host->campaign);
    host->url = herald_buffer_take(&url);
    return true;
}

static bool present_token(struct host *host, const char *token, struct herald_error *error)
{
    for (const char *at = token; *at; at++)
        if (*at <= ' ' || *at > '~')
            return herald_fail(error, HERALD_INVALID, "",
                               "A token has no spaces or line breaks. Copy it again.");
    curl_easy_setopt(host->client, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
    curl_easy_setopt(host->client, CURLOPT_XOAUTH2_BEARER, token);
    return true;
}

static int should_stop(void *context, curl_off_t to_receive, curl_off_t received,
                       curl_off_t to_send, curl_off_t sent)
{
    (void)to_receive;
    (void)to_send;
    (void)sent;
    const struct host *host = context;
    return *host->stopping || received >> 30 >= MOST_GIB;
}

bool host_open(struct host *host, const char *address, const char *token,
               struct herald_error *error)
{
    if (!read_address(host, address, error))
        return false;
    curl_global_init(CURL_GLOBAL_DEFAULT);
    CURL *client = host->client = herald_allocated(curl_easy_init());
    curl_easy_setopt(client, CURLOPT_USERAGENT, "Herald/" HERALD_VERSION);
    curl_easy_setopt(client, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(client, CURLOPT_LOW_SPEED_TIME, (long)STALL_SECONDS);
    curl_easy_setopt(client, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(client, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(client, CURLOPT_XFERINFOFUNCTION, should_stop);
    curl_easy_setopt(client, CURLOPT_XFERINFODATA, host);
    return !token || !token[0] || present_token(host, token, error);
}

void host_close(struct host *host)
{
    if (host->client) {
        curl_easy_cleanup(host->client);
        curl_global_cleanup();
    }
    free(host->campaign);
    free(host->url);
}

static long status_of(const struct host *host)
{
    long status = 0;
    curl_easy_getinfo(host->client, CURLINFO_RESPONSE_CODE, &status);
    return status;
}

/* A redirection is not followed, as the token is meant for this address alone. */
static enum host_answer explain_status(const struct host *host, struct herald_error *error)
{
    long status = status_of(host);
    const char *elsewhere = NULL;
    curl_easy_getinfo(host->client, CURLINFO_REDIRECT_URL, &elsewhere);
    if (elsewhere)
        herald_fail(error, HERALD_NOT_FOUND, "",
                    "The host points to another address. If you trust it, watch %.300s", elsewhere);
    else if (status == 401)
        herald_fail(error, HERALD_UNAUTHENTICATED, "",
                    "The host does not accept the token. Make a new one on your account's page.");
    else if (status == 404)
        herald_fail(error, HERALD_NOT_FOUND, "",
                    "The host shows no campaign at %.200s. Check the address. If the campaign is "
                    "private, give a member's token with --token or HERALD_TOKEN.",
                    host->url);
    else
        herald_fail(error, HERALD_BUSY, "",
                    "The host at %.200s answers with status %ld, not a log.", host->url, status);

    if (status == 409)
        return HOST_LACKS_HEAD;
    return status == 429 || status >= 500 ? HOST_AWAY : HOST_REFUSED;
}

enum host_answer host_fetch(struct host *host, int64_t seq, const char *hash, FILE *lines,
                            struct herald_error *error)
{
    herald_buffer_auto url = {0};
    herald_buffer_print(&url, "%s/log.jsonl", host->url);
    if (seq)
        herald_buffer_print(&url, "?after=%lld&head=%lld:%s", (long long)seq, (long long)seq, hash);
    curl_easy_setopt(host->client, CURLOPT_URL, url.bytes);
    curl_easy_setopt(host->client, CURLOPT_WRITEFUNCTION, NULL);
    curl_easy_setopt(host->client, CURLOPT_WRITEDATA, lines);
    curl_easy_setopt(host->client, CURLOPT_TIMEOUT, 0L);
    curl_easy_setopt(host->client, CURLOPT_LOW_SPEED_LIMIT, 100L);
    CURLcode code = curl_easy_perform(host->client);

    if (code == CURLE_WRITE_ERROR || fflush(lines) != 0) {
        herald_fail(error, HERALD_STORAGE_FAILED, "",
                    "The download cannot be saved. Check that this computer's disk has room.");
        return HOST_REFUSED;
    }
    if (code == CURLE_ABORTED_BY_CALLBACK && !*host->stopping) {
        herald_fail(error, HERALD_TOO_LARGE, "", "The host sends more than %d GiB.", MOST_GIB);
        return HOST_REFUSED;
    }
    if (code != CURLE_OK && code != CURLE_HTTP_RETURNED_ERROR) {
        herald_fail(error, HERALD_BUSY, "", "The host at %.200s cannot be reached: %s.", host->url,
                    curl_easy_strerror(code));
        return HOST_AWAY;
    }
    return status_of(host) == 200 ? HOST_SENT_LINES : explain_status(host, error);
}

/* Hangs up at the first event. Each holds an object, and a heartbeat holds none. */
static size_t skip_heartbeats(const char *bytes, size_t size, size_t count, void *unused)
{
    (void)unused;
    return memchr(bytes, '{', size * count) ? 0 : size * count;
}

bool host_await_news(struct host *host, int64_t seq)
{
    herald_buffer_auto url = {0};
    herald_buffer_print(&url, "%s/events?after=%lld", host->url, (long long)seq);
    curl_easy_setopt(host->client, CURLOPT_URL, url.bytes);
    curl_easy_setopt(host->client, CURLOPT_WRITEFUNCTION, skip_heartbeats);
    curl_easy_setopt(host->client, CURLOPT_TIMEOUT, (long)AWAIT_SECONDS);
    curl_easy_setopt(host->client, CURLOPT_LOW_SPEED_LIMIT, 0L);
    curl_easy_perform(host->client);
    return status_of(host) == 200;
}
