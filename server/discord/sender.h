/* The one thread that posts to webhooks: to each in the log's order, at least once, and
 * with none waiting on another. */
#ifndef SERVER_DISCORD_SENDER_H
#define SERVER_DISCORD_SENDER_H

#include "store/store.h"

/* All of it is borrowed until the sender is stopped. */
struct sender_settings {
    const char *database_path;
    const char *allowed_hosts;
    const char *public_url; /* not read before sender_start() */
    bool takes_commands;    /* and so the presses of buttons */
    /* Has `run` done in a transaction that writes, and gives whether that is on disk. */
    bool (*write)(void *writer, bool (*run)(void *context, struct store *db), void *context);
    void *writer;
};

struct sender *sender_new(const struct sender_settings *settings, struct herald_error *error);
void sender_start(struct sender *sender);

/* Says that an entry may have been committed. From any thread, until it is freed; it never waits.
 */
void sender_wake(struct sender *sender);

/* Gives the posts on their way a moment to land; the rest are sent after the next start. */
void sender_stop(struct sender *sender);
void sender_free(struct sender *sender);

#endif
