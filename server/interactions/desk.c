/* Commands run on threads of their own, which may wait. A timer responds for those that are late.
 */
#include "interactions/desk.h"

#include "api/finish.h"
#include "host/clock.h"
#include "interactions/command.h"
#include "interactions/follow_up.h"
#include "interactions/recent.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    /* In milliseconds: */
    LAST_MOMENT = 2500, /* for what cannot be deferred */
    STOPPING_GRACE = 2000,
};

/* Each kind of work has threads of its own, so that none waits behind another. */
enum queue {
    QUEUE_URGENT,
    QUEUE_ORDINARY,
    QUEUE_SLOW,
    QUEUE_FOLLOW_UPS, /* last, as the others feed it */
    QUEUE_COUNT,
};

static const struct workers_settings QUEUES[QUEUE_COUNT] = {
    [QUEUE_URGENT] = {.threads = 2, .most_waiting = 256},
    [QUEUE_ORDINARY] = {.threads = 6, .most_waiting = 1024},
    [QUEUE_SLOW] = {.threads = 2, .most_waiting = 128},
    [QUEUE_FOLLOW_UPS] = {.threads = 4, .most_waiting = 4096},
};

struct ticket {
    struct desk *desk;
    struct interaction interaction;
    char fingerprint[HERALD_HEX_SIZE]; /* of its body */
    struct task task;
    struct answer answer;

    /* Under the desk's lock: */
    struct call *call; /* until it has had its response */
    int64_t due;
    LIST_ENTRY(ticket) link;
};

struct desk {
    struct interaction_taker taker; /* first, so that it leads back to the desk */
    struct api *api;
    struct workers *queues[QUEUE_COUNT];
    pthread_t timer;
    _Atomic int64_t give_up_at; /* on what is deferred */

    pthread_mutex_t lock; /* over all below */
    pthread_cond_t changed;
    LIST_HEAD(, ticket) unanswered;
    struct recent recent;
    bool closing;
    bool closed;
};

static void free_ticket(struct ticket *ticket)
{
    interaction_release(&ticket->interaction);
    json_decref(ticket->answer.content);
    free(ticket);
}

/* Takes `response`. */
static void finish_call(struct call *call, json_t *response)
{
    call_finish(call, reply_json(call, response));
}

/* With the lock held. */
static void respond_to(struct ticket *ticket, json_t *response)
{
    if (response_can_wait(&ticket->interaction))
        recent_keep(&ticket->desk->recent, ticket->fingerprint, response);
    LIST_REMOVE(ticket, link);
    finish_call(ticket->call, response);
    ticket->call = NULL;
}

static void respond_if_due(struct ticket *ticket)
{
    if (ticket->call && ticket->due <= milliseconds_now())
        respond_to(ticket, response_for_now(&ticket->interaction));
}

/* Gives when the next is due. */
static int64_t respond_to_all_due(struct desk *desk)
{
    int64_t next_due = INT64_MAX;
    for (struct ticket *ticket = LIST_FIRST(&desk->unanswered), *next; ticket; ticket = next) {
        next = LIST_NEXT(ticket, link);
        respond_if_due(ticket);
        if (ticket->call && ticket->due < next_due)
            next_due = ticket->due;
    }
    return next_due;
}

static void *keep_time(void *argument)
{
    struct desk *desk = argument;
    pthread_mutex_lock(&desk->lock);
    while (!desk->closed) {
        int64_t due = respond_to_all_due(desk);
        struct timespec until = {due / 1000, due % 1000 * 1000000};
        pthread_cond_clockwait(&desk->changed, &desk->lock, CLOCK_MONOTONIC, &until);
    }
    pthread_mutex_unlock(&desk->lock);
    return NULL;
}

static void run_follow_up(void *argument, struct store *db)
{
    (void)db;
    struct ticket *ticket = argument;
    follow_up(&ticket->interaction, ticket->answer, &ticket->desk->give_up_at);
    free_ticket(ticket);
}

static bool is_still_wanted(struct ticket *ticket)
{
    struct desk *desk = ticket->desk;
    pthread_mutex_lock(&desk->lock);
    bool wanted = ticket->call || (response_can_wait(&ticket->interaction) &&
                                   milliseconds_now() < desk->give_up_at);
    pthread_mutex_unlock(&desk->lock);
    return wanted;
}

static void run_command(void *argument, struct store *db)
{
    struct ticket *ticket = argument;
    struct desk *desk = ticket->desk;
    if (!is_still_wanted(ticket)) {
        free_ticket(ticket);
        return;
    }
    ticket->interaction.db = db;
    ticket->answer = answer_find(&ticket->interaction);

    pthread_mutex_lock(&desk->lock);
    respond_if_due(ticket);
    bool is_deferred = !ticket->call && response_can_wait(&ticket->interaction);
    if (ticket->call)
        respond_to(ticket, response_with(&ticket->interaction, ticket->answer));
    pthread_mutex_unlock(&desk->lock);

    ticket->task = (struct task){run_follow_up, ticket};
    if (!is_deferred || !workers_submit(desk->queues[QUEUE_FOLLOW_UPS], &ticket->task))
        free_ticket(ticket);
}

static enum queue queue_for(const struct interaction *interaction)
{
    if (!response_can_wait(interaction))
        return QUEUE_URGENT;
    return interaction->command->is_slow ? QUEUE_SLOW : QUEUE_ORDINARY;
}

/* NULL, with the call's error set, if the store has failed. */
static struct ticket *ticket_for(struct desk *desk, struct call *call)
{
    struct ticket *ticket = herald_allocate(sizeof *ticket);
    *ticket = (struct ticket){desk, {desk->api, call->act.db}, .call = call};
    struct interaction *interaction = &ticket->interaction;
    store_begin(interaction->db);
    interaction_read(interaction, call->body);
    if (!store_commit(interaction->db, &call->error)) {
        free_ticket(ticket);
        return NULL;
    }

    size_t size;
    const char *body = http_body(call->exchange, &size);
    herald_hash(body, size, ticket->fingerprint);
    const struct settings *settings = &desk->api->settings;
    ticket->task =
        (struct task){run_command, ticket, settings->rate_limit ? interaction->discord_user : NULL};
    ticket->due = milliseconds_now() +
                  (response_can_wait(interaction) ? settings->discord_defer_ms : LAST_MOMENT);
    return ticket;
}

/* Takes the ticket and gives NULL; or else gives the response that it is to have at once. */
static json_t *enqueue(struct desk *desk, struct ticket *ticket)
{
    json_t *earlier = recent_find(&desk->recent, ticket->fingerprint);
    if (earlier)
        return earlier;
    if (desk->closing ||
        !workers_submit(desk->queues[queue_for(&ticket->interaction)], &ticket->task))
        return response_when_busy(&ticket->interaction);
    LIST_INSERT_HEAD(&desk->unanswered, ticket, link);
    pthread_cond_signal(&desk->changed);
    return NULL;
}

static void take(struct interaction_taker *taker, struct call *call)
{
    struct desk *desk = (struct desk *)taker;
    if (herald_integer_at(call->body, "type") == INTERACTION_PING) {
        finish_call(call, response_to_ping());
        return;
    }
    struct ticket *ticket = ticket_for(desk, call);
    if (!ticket) {
        call_finish(call, false);
        return;
    }
    pthread_mutex_lock(&desk->lock);
    json_t *response = enqueue(desk, ticket);
    pthread_mutex_unlock(&desk->lock);
    if (response) {
        free_ticket(ticket);
        finish_call(call, response);
    }
}

struct desk *desk_open(struct api *api, struct herald_error *error)
{
    struct desk *desk = herald_allocate(sizeof *desk);
    *desk = (struct desk){
        .taker = {take},
        .api = api,
        .give_up_at = INT64_MAX,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
    };
    pthread_create(&desk->timer, NULL, keep_time, desk);
    for (enum queue queue = 0; queue < QUEUE_COUNT; queue++) {
        desk->queues[queue] = workers_start(api->directory->database_path, QUEUES[queue], error);
        if (!desk->queues[queue]) {
            desk_close(desk);
            desk_free(desk);
            return NULL;
        }
    }
    api->interaction_taker = &desk->taker;
    return desk;
}

static void announce_change(struct desk *desk, bool *flag)
{
    pthread_mutex_lock(&desk->lock);
    *flag = true;
    pthread_cond_signal(&desk->changed);
    pthread_mutex_unlock(&desk->lock);
}

void desk_close(struct desk *desk)
{
    if (!desk)
        return;
    announce_change(desk, &desk->closing);
    desk->give_up_at = milliseconds_now() + STOPPING_GRACE;
    for (enum queue queue = 0; queue < QUEUE_COUNT; queue++)
        workers_stop(desk->queues[queue]);
    announce_change(desk, &desk->closed);
    pthread_join(desk->timer, NULL);
}

void desk_free(struct desk *desk)
{
    if (!desk)
        return;
    recent_free(&desk->recent);
    free(desk);
}
