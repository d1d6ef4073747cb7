/* One caller's slow jobs do not keep the writer from everyone else's. */
#include "harness/harness.h"
#include "host/clock.h"
#include "ledger/writer.h"

#include <herald/buffer.h>
#include <semaphore.h>

TestSuite(fair_turns, .fini = finish_test, .timeout = TEST_SECONDS);

struct named_job {
    struct write_job job;
    const char *name;
    unsigned milliseconds;
};

static struct herald_buffer story;
static sem_t all_submitted;

static bool take_time(struct write_job *job, struct store *db)
{
    (void)db;
    const struct named_job *named = (struct named_job *)job;
    sem_wait(&all_submitted);
    sem_post(&all_submitted);
    int64_t end = microseconds_worked() + named->milliseconds * ONE_MILLISECOND;
    while (microseconds_worked() < end)
        continue;
    herald_buffer_print(&story, "%s runs, ", named->name);
    return true;
}

static void answer(struct write_job *job, const struct herald_error *failure)
{
    herald_buffer_print(&story, "%s %s, ", ((struct named_job *)job)->name,
                        failure ? "fails" : "is done");
}

Test(fair_turns, a_quick_job_is_answered_after_one_slow_job_of_many)
{
    struct herald_error error;
    struct store *db = store_open_or_create(workspace_path("herald.db"), &error);
    cr_assert(db, "%s", error.detail);
    struct health *health = health_new();
    struct signing signing = {0};
    struct writer *writer = writer_start(db, &signing, health);

    struct named_job jobs[] = {
        {{take_time, answer, "hog"}, "first", 60},
        {{take_time, answer, "hog"}, "second", 60},
        {{take_time, answer, "hog"}, "third", 60},
        {{take_time, answer, "alice"}, "quick", 0},
    };
    sem_init(&all_submitted, 0, 0);
    for (size_t index = 0; index < sizeof jobs / sizeof *jobs; index++)
        writer_submit(writer, &jobs[index].job);
    sem_post(&all_submitted);
    writer_catch_up(writer);
    cr_assert_str_eq(story.bytes, "first runs, first is done, quick runs, quick is done, "
                                  "second runs, second is done, third runs, third is done, ");

    writer_stop(writer);
    health_free(health);
    store_close(db);
    herald_buffer_free(&story);
}
