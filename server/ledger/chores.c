/* A queue for each deadline, and the thread that helps the writer to empty them. */
#include "ledger/chores.h"

#include <herald/memory.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

/* Waking a thread costs a good part of a chore, so a quiet server's writer does its own. */
enum {
    WORTH_WAKING_FOR = 6
};

struct chores {
    pthread_t thread;

    pthread_mutex_t lock; /* over all below */
    pthread_cond_t piled_up;
    pthread_cond_t one_done;
    STAILQ_HEAD(, chore) queues[DEADLINE_COUNT];
    size_t unfinished[DEADLINE_COUNT];
    size_t waiting;
    bool stopping;
};

/* Called with the lock held, which it drops while it works. False if none waits. */
static bool do_one(struct chores *chores, enum chore_deadline deadline)
{
    struct chore *chore = STAILQ_FIRST(&chores->queues[deadline]);
    if (!chore)
        return false;
    STAILQ_REMOVE_HEAD(&chores->queues[deadline], link);
    chores->waiting--;
    pthread_mutex_unlock(&chores->lock);
    chore->run(chore->argument);
    pthread_mutex_lock(&chores->lock);
    if (--chores->unfinished[deadline] == 0)
        pthread_cond_signal(&chores->one_done);
    return true;
}

static void *help_until_stopped(void *argument)
{
    struct chores *chores = argument;
    pthread_mutex_lock(&chores->lock);
    while (!chores->stopping)
        if (!do_one(chores, BEFORE_COMMIT) && !do_one(chores, BEFORE_ANSWERS))
            pthread_cond_wait(&chores->piled_up, &chores->lock);
    pthread_mutex_unlock(&chores->lock);
    return NULL;
}

struct chores *chores_start(void)
{
    struct chores *chores = herald_allocate(sizeof *chores);
    *chores = (struct chores){
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .piled_up = PTHREAD_COND_INITIALIZER,
        .one_done = PTHREAD_COND_INITIALIZER,
    };
    for (enum chore_deadline deadline = 0; deadline < DEADLINE_COUNT; deadline++)
        STAILQ_INIT(&chores->queues[deadline]);
    pthread_create(&chores->thread, NULL, help_until_stopped, chores);
    return chores;
}

void chores_stop(struct chores *chores)
{
    pthread_mutex_lock(&chores->lock);
    chores->stopping = true;
    pthread_cond_signal(&chores->piled_up);
    pthread_mutex_unlock(&chores->lock);
    pthread_join(chores->thread, NULL);
    free(chores);
}

void chores_add(struct chores *chores, enum chore_deadline deadline, struct chore *chore)
{
    pthread_mutex_lock(&chores->lock);
    STAILQ_INSERT_TAIL(&chores->queues[deadline], chore, link);
    chores->unfinished[deadline]++;
    bool wakes = ++chores->waiting == WORTH_WAKING_FOR;
    pthread_mutex_unlock(&chores->lock);
    if (wakes)
        pthread_cond_signal(&chores->piled_up);
}

void chores_finish(struct chores *chores, enum chore_deadline deadline)
{
    pthread_mutex_lock(&chores->lock);
    while (chores->unfinished[deadline])
        if (!do_one(chores, deadline))
            pthread_cond_wait(&chores->one_done, &chores->lock);
    pthread_mutex_unlock(&chores->lock);
}
