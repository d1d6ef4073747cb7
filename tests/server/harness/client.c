/* Calling the daemon, on a new connection each time so that libcurl never repeats a request. */
#include "harness/client.h"

#include "harness/daemon.h"

#include <criterion/criterion.h>
#include <curl/curl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATIENCE_SECONDS = 45
};

struct known_user {
    const char *name;
    const char *token;
    struct known_user *earlier;
};

static struct known_user *_Atomic latest_user;

void remember_token(const char *user, const char *token)
{
    struct known_user *known = keep(malloc(sizeof *known), free);
    *known = (struct known_user){text_of("%s", user), text_of("%s", token), latest_user};
    while (!atomic_compare_exchange_weak(&latest_user, &known->earlier, known))
        continue;
}

const char *token_of(const char *user)
{
    for (const struct known_user *known = latest_user; known; known = known->earlier)
        if (strcmp(known->name, user) == 0)
            return known->token;
    cr_assert_fail("No token is known for %s: call enrol() or remember_token() first.", user);
    return "";
}

char *json_text(const char *format, ...)
{
    char *text = FORMAT_ARGUMENTS(format);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    return text;
}

static struct curl_slist *headers_for(const struct client_call *call)
{
    struct curl_slist *list = NULL;
    if (call->user)
        list = curl_slist_append(list, text_of("Authorization: Bearer %s", token_of(call->user)));
    bool typed = false;
    for (size_t i = 0; i < sizeof call->headers / sizeof *call->headers; i++) {
        if (!call->headers[i])
            continue;
        list = curl_slist_append(list, call->headers[i]);
        typed |= strncasecmp(call->headers[i], "Content-Type:", strlen("Content-Type:")) == 0;
    }
    return call->body && !typed ? curl_slist_append(list, "Content-Type: application/json") : list;
}

static CURLcode perform(const struct client_call *call, FILE *head, FILE *body, long *status)
{
    struct curl_slist *headers = headers_for(call);
    CURL *curl = curl_easy_init();
    curl_easy_setopt(curl, CURLOPT_URL, daemon_url());
    curl_easy_setopt(curl, CURLOPT_REQUEST_TARGET, call->path);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, call->method);
    curl_easy_setopt(curl, CURLOPT_NOBODY, (long)(strcmp(call->method, "HEAD") == 0));
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)PATIENCE_SECONDS);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, head);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, body);
    if (call->body) {
        long size = (long)(call->size ? call->size : strlen(call->body));
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, size);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, call->body);
    }
    CURLcode result = curl_easy_perform(curl);
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, status);
    curl_easy_cleanup(curl);
    curl_slist_free_all(headers);
    return result;
}

static void release(void *response)
{
    json_decref(((struct response *)response)->json);
    free(response);
}

const struct response *send_call(struct client_call call)
{
    struct response *response = keep(calloc(1, sizeof *response), release);
    response->request =
        text_of("%s %s as %s", call.method, call.path, call.user ? call.user : "nobody");
    char *head = NULL;
    char *text = NULL;
    size_t head_size = 0;
    long status = 0;
    FILE *head_stream = open_memstream(&head, &head_size);
    FILE *text_stream = open_memstream(&text, &response->size);
    CURLcode result = perform(&call, head_stream, text_stream, &status);
    fclose(head_stream);
    fclose(text_stream);

    response->head = keep(head, free);
    response->text = keep(text, free);
    if (result != CURLE_OK) {
        response->text = curl_easy_strerror(result);
        response->size = strlen(response->text);
        return response;
    }
    response->status = (int)status;
    response->json = json_loadb(text, response->size, JSON_REJECT_DUPLICATES, NULL);
    return response;
}

const char *header_of(const struct response *response, const char *name)
{
    const char *start = text_of("\r\n%s: ", name);
    const char *line = strcasestr(response->head, start);
    if (!line)
        return NULL;
    const char *value = line + strlen(start);
    return text_of("%.*s", (int)strcspn(value, "\r"), value);
}
