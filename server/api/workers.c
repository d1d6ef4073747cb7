/* Queueing tasks, and running them in order at a low priority, so that none holds up a roll. */
#include "api/workers.h"

#include <herald/memory.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    USUAL_THREADS = 2,
    MAX_THREADS = 8,
};

struct worker {
    struct workers *all;
    struct store *db;
    pthread_t thread;
};

struct workers {
    struct workers_settings settings;
    struct worker threads[MAX_THREADS];
    size_t started;

    pthread_mutex_t lock; /* over all below */
    pthread_cond_t submitted;
    STAILQ_HEAD(, task) queue;
    bool stopping;
};

/* NULL once they are stopping and nothing waits. */
static struct task *take_task(struct workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    while (STAILQ_EMPTY(&workers->queue) && !workers->stopping)
        pthread_cond_wait(&workers->submitted, &workers->lock);
    struct task *task = STAILQ_FIRST(&workers->queue);
    if (task)
        STAILQ_REMOVE_HEAD(&workers->queue, link);
    pthread_mutex_unlock(&workers->lock);
    return task;
}

static void *work_until_stopped(void *argument)
{
    struct worker *worker = argument;
    /* On Linux, this lowers the one thread. */
    setpriority(PRIO_PROCESS, (id_t)gettid(), worker->all->settings.niceness);
    for (struct task *task; (task = take_task(worker->all));)
        task->run(task->argument, worker->db);
    return NULL;
}

struct workers *workers_start(const char *database_path, struct workers_settings settings,
                              struct herald_error *error)
{
    struct workers *workers = herald_allocate(sizeof *workers);
    *workers = (struct workers){
        .settings = settings,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .submitted = PTHREAD_COND_INITIALIZER,
        .queue = STAILQ_HEAD_INITIALIZER(workers->queue),
    };
    size_t count = settings.threads ? settings.threads : USUAL_THREADS;
    for (; workers->started < count; workers->started++) {
        struct worker *worker = &workers->threads[workers->started];
        *worker = (struct worker){workers, store_open_reader(database_path, error)};
        if (!worker->db) {
            workers_stop(workers);
            return NULL;
        }
        pthread_create(&worker->thread, NULL, work_until_stopped, worker);
    }
    return workers;
}

static bool has_room_for(const struct workers *workers, const char *caller)
{
    size_t most = workers->settings.most_waiting;
    if (!most)
        return true;
    size_t in_all = 0;
    size_t own = 0;
    for (const struct task *task = STAILQ_FIRST(&workers->queue); task;
         task = STAILQ_NEXT(task, link)) {
        in_all++;
        own += caller && task->caller && strcmp(task->caller, caller) == 0;
    }
    return in_all < most && own < most / 2;
}

bool workers_submit(struct workers *workers, struct task *task)
{
    pthread_mutex_lock(&workers->lock);
    bool has_room = has_room_for(workers, task->caller);
    if (has_room) {
        STAILQ_INSERT_TAIL(&workers->queue, task, link);
        pthread_cond_signal(&workers->submitted);
    }
    pthread_mutex_unlock(&workers->lock);
    return has_room;
}

void workers_stop(struct workers *workers)
{
    if (!workers)
        return;
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->submitted);
    pthread_mutex_unlock(&workers->lock);
    for (size_t index = 0; index < workers->started; index++) {
        pthread_join(workers->threads[index].thread, NULL);
        store_close(workers->threads[index].db);
    }
    free(workers);
}
