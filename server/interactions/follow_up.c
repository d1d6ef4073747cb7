/* Sending a late answer. A deferral that was public stays so, and a refusal then goes apart. */
#include "interactions/follow_up.h"

#include "discord/client.h"
#include "discord/message.h"
#include "host/clock.h"

#include <herald/memory.h>
#include <poll.h>
#include <stdio.h>

enum {
    MOST_TRIES = 6,
    FIRST_WAIT_MILLISECONDS = 100,
    LONGEST_WAIT_SECONDS = 10,
};

struct follower {
    const struct interaction *interaction;
    const _Atomic int64_t *give_up_at;
};

static void print_segment(struct herald_buffer *url, const char *text)
{
    char *escaped = herald_allocated(curl_easy_escape(NULL, text, 0));
    herald_buffer_print(url, "/%s", escaped);
    curl_free(escaped);
}

/* A 404 can mean only that this has overtaken the deferral. A post that had no answer may have
 * arrived, and is not sent twice. */
static bool is_worth_repeating(const struct client_request *request, long status)
{
    bool is_edit = strcmp(request->method, "PATCH") == 0;
    return status == 404 || status == 429 || status >= 500 || (status == 0 && is_edit);
}

static int wait_before_next(int tries, double seconds_asked)
{
    if (seconds_asked <= 0)
        return FIRST_WAIT_MILLISECONDS << tries;
    return 1 + (int)(1000 *
                     (seconds_asked < LONGEST_WAIT_SECONDS ? seconds_asked : LONGEST_WAIT_SECONDS));
}

static bool send_message(const struct follower *follower, const char *method, const char *tail,
                         const json_t *message)
{
    const struct interaction *interaction = follower->interaction;
    herald_buffer_auto url = {0};
    client_print_api(&url, interaction->api->settings.discord_api);
    herald_buffer_add_text(&url, "/webhooks");
    print_segment(&url, herald_text_at(interaction->payload, "application_id"));
    print_segment(&url, herald_text_at(interaction->payload, "token"));
    herald_buffer_add_text(&url, tail);

    struct client_request request = {method, url.bytes, message, NULL,
                                     interaction->api->public_url};
    struct client_answer answer = {.failure = "the server was stopping"};
    for (int tries = 0; milliseconds_now() < *follower->give_up_at; tries++) {
        answer = client_send(&request);
        if (answer.status / 100 == 2)
            return true;
        if (tries + 1 == MOST_TRIES || !is_worth_repeating(&request, answer.status))
            break;
        poll(NULL, 0, wait_before_next(tries, answer.retry_after));
    }
    if (answer.status)
        fprintf(stderr, "herald: Discord answered %ld (its code %lld) to a late answer.\n",
                answer.status, answer.code);
    else
        fprintf(stderr, "herald: A late answer did not reach Discord: %s.\n", answer.failure);
    return false;
}

static bool edit_original(const struct follower *follower, const json_t *message)
{
    return send_message(follower, "PATCH", "/messages/@original", message);
}

void follow_up(const struct interaction *interaction, struct answer answer,
               const _Atomic int64_t *give_up_at)
{
    struct follower follower = {interaction, give_up_at};
    if (!answer.is_refusal || interaction->is_private) {
        edit_original(&follower, answer.content);
        return;
    }

    /* Until the deferral is filled, Discord would put a private message in its public place. */
    json_auto_t *filler = message_saying("That was not done. Herald has said why in private.");
    if (!interaction->edits_message && !edit_original(&follower, filler))
        return;
    json_object_set_new(answer.content, "flags", json_integer(FLAG_PRIVATE));
    send_message(&follower, "POST", "", answer.content);
}
