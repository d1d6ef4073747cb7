/* Making the request, and reading its answer. Nothing that the host says is kept, as it could
 * repeat the address. */
#include "discord/transfer.h"

#include "discord/address.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TIMEOUT_SECONDS = 20,
    LONGEST_WAIT_SECONDS = 60 * 60,
    ANSWER_SIZE = 1024,
};

struct transfer {
    CURLM *multi;
    CURL *request;
    struct curl_slist *headers;
    struct address address;
    int64_t entry;
    char answer[ANSWER_SIZE]; /* the start of it */
    size_t answer_size;
};

static size_t keep_answer(const char *bytes, size_t one, size_t size, void *context)
{
    struct transfer *transfer = context;
    size_t room = ANSWER_SIZE - transfer->answer_size;
    size_t kept = size < room ? size : room;
    memcpy(transfer->answer + transfer->answer_size, bytes, kept);
    transfer->answer_size += kept;
    return one * size;
}

static void set_message(struct transfer *transfer, const char *post)
{
    json_auto_t *payload =
        json_pack("{s:s, s:{s:[]}}", "content", post, "allowed_mentions", "parse");
    char *body = json_dumps(payload, JSON_COMPACT);
    curl_easy_setopt(transfer->request, CURLOPT_COPYPOSTFIELDS, body);
    free(body);
    transfer->headers = curl_slist_append(NULL, "Content-Type: application/json");
    curl_easy_setopt(transfer->request, CURLOPT_HTTPHEADER, transfer->headers);
}

struct transfer *transfer_start(CURLM *multi, const struct message *message,
                                const char *allowed_hosts, void *owner, struct herald_error *error)
{
    struct address address = {0};
    if (!address_read(&address, message->url, allowed_hosts, error)) {
        address_free(&address);
        return NULL;
    }
    /* Without this, Discord may answer before it has saved the message. */
    if (!strstr(address.url, "wait=true"))
        curl_url_set(address.parsed, CURLUPART_QUERY, "wait=true", CURLU_APPENDQUERY);

    CURL *request = curl_easy_init();
    struct transfer *transfer = malloc(sizeof *transfer);
    *transfer = (struct transfer){multi, request, .address = address, .entry = message->entry};
    set_message(transfer, message->post);
    curl_easy_setopt(request, CURLOPT_CURLU, address.parsed);
    curl_easy_setopt(request, CURLOPT_PROXY, ""); /* whatever the environment says */
    curl_easy_setopt(request, CURLOPT_FOLLOWLOCATION, 0L);
    curl_easy_setopt(request, CURLOPT_USERAGENT, "Herald/" HERALD_VERSION);
    curl_easy_setopt(request, CURLOPT_TIMEOUT, (long)TIMEOUT_SECONDS);
    curl_easy_setopt(request, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(request, CURLOPT_QUICK_EXIT, 1L); /* never wait for a stalled name look-up */
    curl_easy_setopt(request, CURLOPT_WRITEFUNCTION, keep_answer);
    curl_easy_setopt(request, CURLOPT_WRITEDATA, transfer);
    curl_easy_setopt(request, CURLOPT_PRIVATE, owner);
    curl_multi_add_handle(multi, request);
    return transfer;
}

/* The body has fractions of a second, which the header rounds. */
static int64_t wait_asked(const struct transfer *transfer)
{
    json_auto_t *answer = json_loadb(transfer->answer, transfer->answer_size, 0, NULL);
    curl_off_t header = 0;
    curl_easy_getinfo(transfer->request, CURLINFO_RETRY_AFTER, &header);
    const json_t *field = json_object_get(answer, "retry_after");
    double seconds = json_is_number(field) ? json_number_value(field) : (double)header;
    if (seconds <= 0)
        return 0;
    return (int64_t)(1000 * (seconds < LONGEST_WAIT_SECONDS ? seconds : LONGEST_WAIT_SECONDS)) + 1;
}

static const char *meaning_of(long status)
{
    if (status == 404)
        return ": the webhook no longer exists. Remove it, and add a new one";
    if (status == 429)
        return ": too many posts at once";
    if (status == 401 || status == 403)
        return ": the address may be wrong or cut short. Remove it, and add it again";
    return status / 100 == 3 ? ", a redirect, which is never followed" : "";
}

struct attempt transfer_judge(const struct transfer *transfer, CURLcode code)
{
    long status = 0;
    curl_easy_getinfo(transfer->request, CURLINFO_RESPONSE_CODE, &status);
    struct attempt attempt = {transfer->entry, .delivered = status / 100 == 2,
                              .gone = status == 404,
                              .wait_ms = status == 429 ? wait_asked(transfer) : 0};
    if (status)
        snprintf(attempt.error, sizeof attempt.error, "The host answered %ld%s.", status,
                 meaning_of(status));
    else
        snprintf(attempt.error, sizeof attempt.error, "The host did not answer: %s.",
                 curl_easy_strerror(code));
    return attempt;
}

void transfer_free(struct transfer *transfer)
{
    if (!transfer)
        return;
    curl_multi_remove_handle(transfer->multi, transfer->request);
    curl_easy_cleanup(transfer->request);
    curl_slist_free_all(transfer->headers);
    address_free(&transfer->address);
    free(transfer);
}
