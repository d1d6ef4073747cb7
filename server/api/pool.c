/* A few threads of low priority, so that slow work never holds up a roll. */
#include "api/pool.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    THREAD_COUNT = 2,
    QUEUE_SIZE = 32,
    CALLER_SHARE = QUEUE_SIZE / 2,
    NICENESS = 10,
};

struct task {
    pool_work *work;
    void *argument;
    const char *caller;
};

struct worker {
    struct pool *pool;
    struct store *db;
    pthread_t thread;
};

struct pool {
    struct worker workers[THREAD_COUNT];
    size_t started;

    pthread_mutex_t lock; /* over all below */
    pthread_cond_t submitted;
    struct task queue[QUEUE_SIZE];
    size_t first;
    size_t count;
    bool stopping;
};

static bool take_task(struct pool *pool, struct task *task)
{
    pthread_mutex_lock(&pool->lock);
    while (pool->count == 0 && !pool->stopping)
        pthread_cond_wait(&pool->submitted, &pool->lock);
    bool taken = pool->count > 0;
    if (taken) {
        *task = pool->queue[pool->first];
        pool->first = (pool->first + 1) % QUEUE_SIZE;
        pool->count--;
    }
    pthread_mutex_unlock(&pool->lock);
    return taken;
}

static void *work_until_stopped(void *argument)
{
    struct worker *worker = argument;
    /* On Linux, this lowers the one thread. */
    setpriority(PRIO_PROCESS, (id_t)gettid(), NICENESS);
    struct task task;
    while (take_task(worker->pool, &task))
        task.work(task.argument, worker->db);
    return NULL;
}

struct pool *pool_start(const char *database_path, struct herald_error *error)
{
    struct pool *pool = malloc(sizeof *pool);
    *pool = (struct pool){.lock = PTHREAD_MUTEX_INITIALIZER, .submitted = PTHREAD_COND_INITIALIZER};
    for (; pool->started < THREAD_COUNT; pool->started++) {
        struct worker *worker = &pool->workers[pool->started];
        *worker = (struct worker){pool, store_open_reader(database_path, error)};
        if (!worker->db) {
            pool_stop(pool);
            return NULL;
        }
        pthread_create(&worker->thread, NULL, work_until_stopped, worker);
    }
    return pool;
}

static bool has_share_left(const struct pool *pool, const char *caller)
{
    size_t waiting = 0;
    for (size_t index = 0; caller && index < pool->count; index++) {
        const char *other = pool->queue[(pool->first + index) % QUEUE_SIZE].caller;
        waiting += other && strcmp(other, caller) == 0;
    }
    return waiting < CALLER_SHARE;
}

bool pool_submit(struct pool *pool, pool_work *work, void *argument, const char *caller)
{
    pthread_mutex_lock(&pool->lock);
    bool has_room = pool->count < QUEUE_SIZE && has_share_left(pool, caller);
    if (has_room) {
        pool->queue[(pool->first + pool->count++) % QUEUE_SIZE] =
            (struct task){work, argument, caller};
        pthread_cond_signal(&pool->submitted);
    }
    pthread_mutex_unlock(&pool->lock);
    return has_room;
}

void pool_stop(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->submitted);
    pthread_mutex_unlock(&pool->lock);
    for (size_t index = 0; index < pool->started; index++) {
        pthread_join(pool->workers[index].thread, NULL);
        store_close(pool->workers[index].db);
    }
    free(pool);
}
