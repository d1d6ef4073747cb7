/* Calling Discord with libcurl. None of its words are kept, as they could repeat a token. */
#include "discord/client.h"

#include "discord/address.h"

#include <herald/buffer.h>
#include <herald/json.h>
#include <herald/memory.h>

enum {
    TIMEOUT_SECONDS = 10,
    MOST_ANSWER_BYTES = 32 << 10,
};

bool client_check_api(const char *url, struct herald_error *error)
{
    address_auto address = {0};
    return (!strpbrk(url, " ?#") && address_read(&address, url, ANY_HOST, error)) ||
           herald_fail(error, HERALD_INVALID, "",
                       "--discord-api must be an https address, such as " DISCORD_API ".");
}

void client_print_api(struct herald_buffer *url, const char *api)
{
    size_t length = strlen(api);
    herald_buffer_add(url, api, length - (api[length - 1] == '/'));
}

void client_prepare(CURL *request, const char *public_url)
{
    herald_buffer_auto agent = {0};
    herald_buffer_print(&agent, "DiscordBot (%s, " HERALD_VERSION ")", public_url);
    curl_easy_setopt(request, CURLOPT_USERAGENT, agent.bytes);
    curl_easy_setopt(request, CURLOPT_PROXY, ""); /* whatever the environment says */
    curl_easy_setopt(request, CURLOPT_FOLLOWLOCATION, 0L);
    curl_easy_setopt(request, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(request, CURLOPT_QUICK_EXIT, 1L); /* never wait for a stalled name look-up */
}

static size_t keep_start(const char *bytes, size_t one, size_t size, void *context)
{
    struct herald_buffer *text = context;
    if (text->size < MOST_ANSWER_BYTES)
        herald_buffer_add(text, bytes, size);
    return one * size;
}

static struct curl_slist *headers_of(const struct client_request *request)
{
    struct curl_slist *headers = curl_slist_append(NULL, "Content-Type: application/json");
    if (!request->bot_token)
        return headers;
    herald_buffer_auto line = {0};
    herald_buffer_print(&line, "Authorization: Bot %s", request->bot_token);
    return curl_slist_append(headers, line.bytes);
}

struct client_answer client_send(const struct client_request *request)
{
    size_t size;
    herald_text_auto *body = herald_json_compact(request->body, &size);
    herald_buffer_auto text = {0};
    curl_global_init(CURL_GLOBAL_DEFAULT);
    struct curl_slist *headers = headers_of(request);
    CURL *call = herald_allocated(curl_easy_init());
    client_prepare(call, request->public_url);
    curl_easy_setopt(call, CURLOPT_URL, request->url);
    curl_easy_setopt(call, CURLOPT_CUSTOMREQUEST, request->method);
    curl_easy_setopt(call, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(call, CURLOPT_POSTFIELDS, body);
    curl_easy_setopt(call, CURLOPT_TIMEOUT, (long)TIMEOUT_SECONDS);
    curl_easy_setopt(call, CURLOPT_WRITEFUNCTION, keep_start);
    curl_easy_setopt(call, CURLOPT_WRITEDATA, &text);

    struct client_answer answer = {.failure = curl_easy_strerror(curl_easy_perform(call))};
    curl_easy_getinfo(call, CURLINFO_RESPONSE_CODE, &answer.status);
    curl_easy_cleanup(call);
    curl_slist_free_all(headers);
    curl_global_cleanup();

    json_auto_t *said = json_loads(herald_buffer_text(&text), 0, NULL);
    answer.code = herald_integer_at(said, "code");
    answer.retry_after = json_number_value(json_object_get(said, "retry_after"));
    return answer;
}
