/* Running a call on a worker, for as long as its client waits. */
#include "api/slow.h"

#include "api/admission.h"
#include "api/finish.h"
#include "api/long_snapshot.h"
#include "api/retry.h"
#include "api/route.h"
#include "api/write.h"
#include "store/budget.h"

static bool run_step(struct call *call)
{
    const struct route *route = call->route;
    call_unshelve_body(call);
    /* The writer checks again whatever goes with a password, so that needs no snapshot. */
    if (!route->hashes_password) {
        long_snapshot_enter(call->api->long_snapshots);
        call->in_long_snapshot = true;
        store_begin(call->act.db);
    }
    store_budget_begin(call->act.db,
                       (struct store_budget){.wanted = call_is_awaited, .context = call});
    bool succeeded = call_locate(call) && (route->prepare ? retry_unless_done(call, route->prepare)
                                                          : route->handle(call));
    bool whole = store_budget_end(call->act.db);
    return call_end_snapshot(call) && whole && succeeded;
}

static void run_on_worker(void *argument, struct store *db)
{
    struct call *call = argument;
    call->act.db = db;
    bool succeeded = call_is_awaited(call) && run_step(call);
    if (!succeeded && !call_is_awaited(call))
        herald_fail(&call->error, HERALD_TOO_SLOW, "",
                    "The connection was closed before the answer was ready, so nothing was done.");
    if (!succeeded || !call->route->prepare || call->reply.json) {
        call_finish(call, succeeded);
        return;
    }

    /* What was prepared may be large, so this thread prepares no more until it is written. */
    struct writer *writer = call->api->writer;
    bool is_large = !call->route->hashes_password;
    send_to_writer(call);
    if (is_large)
        writer_catch_up(writer);
}

void send_to_workers(struct call *call, struct workers *workers)
{
    call_shelve_body(call);
    const char *caller = call->api->settings.rate_limit ? caller_of(call) : NULL;
    call->task = (struct task){run_on_worker, call, caller};
    if (workers_submit(workers, &call->task))
        return;
    herald_fail(&call->error, HERALD_BUSY, "",
                "The server has too much slow work waiting. Try again in a moment.");
    call_finish(call, false);
}
