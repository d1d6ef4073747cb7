/* Running a handler as a job of the writer's. */
#include "api/write.h"

#include "api/admission.h"
#include "api/finish.h"
#include "api/precondition.h"
#include "api/respond.h"
#include "api/retry.h"
#include "api/route.h"
#include "ledger/quota.h"

static bool handle_and_mark(struct call *call)
{
    /* Asked first, as a handler that fails may leave the campaign half changed. */
    struct herald_error barred;
    bool is_barred = find_bar(call, &barred);
    if (!require_unchanged(call) || !call->route->handle(call)) {
        unsigned status = problem_status(call->error.code);
        if (is_barred && (status == 412 || status == 422))
            call_replace_error(call, &barred);
        return false;
    }
    const struct campaign *campaign = call->act.campaign;
    if (campaign && !call->reply.entry[0])
        reply_mark_entry(call, campaign->seq, campaign->hash);
    return true;
}

static void render(void *call)
{
    respond_render(call);
}

/* Any other reply may show what the next job changes. An attack's is made of entries, which stay.
 */
static void render_or_leave(struct call *call)
{
    call->chore = (struct chore){render, call};
    if (call->reply.owes_workings)
        writer_leave_chore(call->api->writer, &call->chore);
    else
        render(call);
}

static bool write_in_batch(struct write_job *job, struct store *db)
{
    struct call *call = (struct call *)job;
    const struct settings *settings = &call->api->settings;
    struct quotas quotas = {settings->max_campaigns, settings->max_entries, settings->max_log_mib};
    struct quota_meter meter = quota_meter_for(quotas);
    call_unshelve_body(call);

    act_close(&call->act);
    call->act = (struct act){db, &call->error, &call->api->directory->ledger, &meter};
    bool written = admit_again(call) && call_locate(call) && retry_once(call, handle_and_mark);
    render_or_leave(call);
    act_close(&call->act);

    job->public_entries = herald_flag_at(call->query, "dry_run") ? 0 : meter.public_entries;
    if (meter.refusal.code == HERALD_OK)
        return written;

    /* A handler that makes many entries may have taken it for a fault in one of them. */
    call_replace_error(call, &meter.refusal);
    return false;
}

static void answer_after_batch(struct write_job *job, const struct herald_error *failure)
{
    struct call *call = (struct call *)job;
    if (failure)
        call_replace_error(call, failure);
    else if (job->kept && call->act.key)
        api_announce(call->api, call->act.key);
    call_finish(call, job->kept && !failure);
}

void send_to_writer(struct call *call)
{
    if (!call->job.run)
        call->job.run = write_in_batch;
    call->job.caller = call->user.name;
    call->job.done = answer_after_batch;
    call_shelve_body(call);
    writer_submit(call->api->writer, &call->job);
}
