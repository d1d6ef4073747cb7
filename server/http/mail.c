/* What other threads leave for a loop. However much arrives between two turns, its bell rings once.
 */
#include "http/exchange.h"

#include <herald/memory.h>
#include <stdlib.h>
#include <sys/eventfd.h>

/* Rings before it unlocks, since the last reply lets a stopping server close the bell. */
static void ring_and_unlock(struct http_loop *loop)
{
    if (!loop->rung)
        eventfd_write(loop->bell, 1);
    loop->rung = true;
    pthread_mutex_unlock(&loop->lock);
}

void http_post_newcomer(struct http_loop *loop, struct http_connection *connection)
{
    pthread_mutex_lock(&loop->lock);
    SLIST_INSERT_HEAD(&loop->mail.newcomers, connection, mail_link);
    ring_and_unlock(loop);
}

void http_post_reply(struct http_loop *loop, struct http_exchange *exchange)
{
    pthread_mutex_lock(&loop->lock);
    SLIST_INSERT_HEAD(&loop->mail.replies, exchange, mail_link);
    ring_and_unlock(loop);
}

static void add_topic(struct http_mail *mail, int64_t topic)
{
    for (size_t i = 0; i < mail->topic_count; i++)
        if (mail->topics[i] == topic)
            return;
    int64_t *topics = herald_reallocate(mail->topics, mail->topic_count + 1, sizeof *topics);
    topics[mail->topic_count++] = topic;
    mail->topics = topics;
}

void http_post_wake(struct http_loop *loop, int64_t topic)
{
    pthread_mutex_lock(&loop->lock);
    add_topic(&loop->mail, topic);
    ring_and_unlock(loop);
}

void http_post_stop(struct http_loop *loop)
{
    pthread_mutex_lock(&loop->lock);
    loop->mail.stop = true;
    ring_and_unlock(loop);
}

struct http_mail http_collect_mail(struct http_loop *loop)
{
    eventfd_read(loop->bell, &(eventfd_t){0});
    pthread_mutex_lock(&loop->lock);
    struct http_mail mail = loop->mail;
    loop->mail = (struct http_mail){0};
    loop->rung = false;
    pthread_mutex_unlock(&loop->lock);
    return mail;
}
