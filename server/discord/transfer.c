/* Making the request, and reading its answer. None of the host's words are kept, as they could
 * repeat the address. */
#include "discord/transfer.h"

#include "discord/address.h"
#include "discord/client.h"

#include <herald/buffer.h>
#include <herald/json.h>
#include <herald/memory.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TIMEOUT_SECONDS = 20,
    LONGEST_WAIT_SECONDS = 60 * 60,
    ANSWER_SIZE = 32 << 10, /* a success repeats the post */
};

struct transfer {
    CURLM *multi;
    CURL *request;
    struct curl_slist *headers;
    struct address address;
    struct news news;
    bool starts_thread;
    bool in_own_thread;       /* one that Herald started, and so may start again */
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

static void set_message(struct transfer *transfer, const struct delivery *delivery)
{
    json_auto_t *payload = json_copy(delivery->message);
    if (transfer->starts_thread)
        json_object_set_new(payload, "thread_name", json_string(delivery->thread_name));
    char *body = json_dumps(payload, JSON_COMPACT);
    curl_easy_setopt(transfer->request, CURLOPT_COPYPOSTFIELDS, body);
    free(body);
    transfer->headers = curl_slist_append(NULL, "Content-Type: application/json");
    curl_easy_setopt(transfer->request, CURLOPT_HTTPHEADER, transfer->headers);
}

/* Unless the address has it already. */
static void add_parameter(struct address *address, const char *name, const char *value)
{
    herald_buffer_auto parameter = {0};
    herald_buffer_print(&parameter, "%s=", name);
    if (!value || strstr(address->url, parameter.bytes))
        return;
    herald_buffer_add_text(&parameter, value);
    curl_url_set(address->parsed, CURLUPART_QUERY, parameter.bytes, CURLU_APPENDQUERY);
}

struct transfer *transfer_start(CURLM *multi, const struct delivery *delivery,
                                const struct sender_settings *settings, void *owner,
                                struct herald_error *error)
{
    struct address address = {0};
    if (!address_read(&address, delivery->url, settings->allowed_hosts, error)) {
        address_free(&address);
        return NULL;
    }
    add_parameter(&address, "thread_id", delivery->thread_id);
    /* Without this, Discord may answer before it has saved the message. */
    add_parameter(&address, "wait", "true");

    CURL *request = curl_easy_init();
    struct transfer *transfer = herald_allocate(sizeof *transfer);
    *transfer = (struct transfer){multi,
                                  request,
                                  .address = address,
                                  .news = delivery->news,
                                  .starts_thread = delivery->thread_name && !delivery->thread_id,
                                  .in_own_thread = delivery->thread_name && delivery->thread_id};
    set_message(transfer, delivery);
    curl_easy_setopt(request, CURLOPT_CURLU, address.parsed);
    client_prepare(request, settings->public_url);
    curl_easy_setopt(request, CURLOPT_TIMEOUT, (long)TIMEOUT_SECONDS);
    curl_easy_setopt(request, CURLOPT_WRITEFUNCTION, keep_answer);
    curl_easy_setopt(request, CURLOPT_WRITEDATA, transfer);
    curl_easy_setopt(request, CURLOPT_PRIVATE, owner);
    curl_multi_add_handle(multi, request);
    return transfer;
}

/* `absent` if the answer has no such header. */
static double header_number(const struct transfer *transfer, const char *name, double absent)
{
    struct curl_header *header;
    if (curl_easy_header(transfer->request, name, 0, CURLH_HEADER, -1, &header) != CURLHE_OK)
        return absent;
    return strtod(header->value, NULL);
}

static double seconds_asked(const struct transfer *transfer, long status, const json_t *answer)
{
    /* The body has fractions of a second, which the header rounds. */
    const json_t *field = json_object_get(answer, "retry_after");
    if (status == 429)
        return json_is_number(field) ? json_number_value(field)
                                     : header_number(transfer, "Retry-After", 0);
    bool spent = header_number(transfer, "X-RateLimit-Remaining", 1) == 0;
    return spent ? header_number(transfer, "X-RateLimit-Reset-After", 1) : 0;
}

static int64_t wait_ms_of(double seconds)
{
    if (seconds >= LONGEST_WAIT_SECONDS)
        return 1000 * LONGEST_WAIT_SECONDS;
    return seconds > 0 ? (int64_t)(1000 * seconds) + 1 : 0;
}

enum {
    UNKNOWN_CHANNEL = 10003
};

/* The first row that fits says what an answer means. A 0 fits any status, or any of Discord's
 * codes. */
static const struct meaning {
    long status;
    json_int_t code;
    enum attempt_result result;
    const char *words;
} MEANINGS[] = {
    {0, 220001, ATTEMPT_NEEDS_THREAD, ": it is a forum channel, so Herald will start a thread"},
    {0, UNKNOWN_CHANNEL, ATTEMPT_FAILED, ": it has no such thread. Remove it, and add it again"},
    {0, 220003, ATTEMPT_FAILED,
     ": only a forum channel takes a thread name. Remove it, and add it again without one"},
    {0, 200000, ATTEMPT_REFUSED, ": automatic moderation blocked a post, which was passed over"},
    {0, 240000, ATTEMPT_REFUSED, ": the filter for links blocked a post, which was passed over"},
    {0, 160005, ATTEMPT_REFUSED, ": the thread is locked, so a post was passed over"},
    {400, 0, ATTEMPT_MALFORMED, ": it did not take a post, which is passed over after five tries"},
    {401, 0, ATTEMPT_GONE, ": the address is wrong or cut short. Remove it, and add it again"},
    {403, 0, ATTEMPT_FAILED,
     ": the address may be wrong or cut short. Remove it, and add it again"},
    {404, 0, ATTEMPT_GONE, ": the webhook no longer exists. Remove it, and add a new one"},
    {429, 0, ATTEMPT_FAILED, ": too many posts at once"},
    {0, 0, ATTEMPT_FAILED, ""},
};

static struct meaning meaning_of(const struct transfer *transfer, long status, json_int_t code)
{
    if (status / 100 == 2)
        return (struct meaning){.result = ATTEMPT_DELIVERED, .words = ""};
    if (status / 100 == 3)
        return (struct meaning){.words = ", a redirect, which is never followed"};
    if (code == UNKNOWN_CHANNEL && transfer->in_own_thread)
        return (struct meaning){.result = ATTEMPT_NEEDS_THREAD,
                                .words = ": the thread is gone, so Herald will start another"};
    const struct meaning *row = MEANINGS;
    while ((row->status && row->status != status) || (row->code && row->code != code))
        row++;
    return *row;
}

struct attempt transfer_judge(const struct transfer *transfer, CURLcode code)
{
    long status = 0;
    curl_easy_getinfo(transfer->request, CURLINFO_RESPONSE_CODE, &status);
    json_auto_t *answer = json_loadb(transfer->answer, transfer->answer_size, 0, NULL);
    struct meaning meaning = meaning_of(transfer, status, herald_integer_at(answer, "code"));
    struct attempt attempt = {transfer->news, meaning.result,
                              wait_ms_of(seconds_asked(transfer, status, answer))};

    const char *channel = herald_text_at(answer, "channel_id");
    if (transfer->starts_thread && !channel[strspn(channel, "0123456789")])
        snprintf(attempt.thread_id, sizeof attempt.thread_id, "%s", channel);
    if (status)
        snprintf(attempt.error, sizeof attempt.error, "The host answered %ld%s.", status,
                 meaning.words);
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
