/* The routes for reports. */
#include "api/route.h"
#include "api/unofficial.h"
#include "reports/report.h"

#define PLAIN_TEXT "text/plain; charset=utf-8"

static struct posting posting_of(const struct call *call)
{
    const char *format = herald_text_at(call->query, "format");
    return (struct posting){dialect_named(*format ? format : "text"), call->api->public_url};
}

static bool show_attack_report(struct call *call)
{
    return reply_text(call, report_attack(&call->act, posting_of(call)));
}

static bool show_round_report(struct call *call)
{
    int64_t round = numbered_segment(call, "round");
    return reply_text(call, report_round(&call->act, round, posting_of(call)));
}

static bool show_battle_report(struct call *call)
{
    return reply_text(call, report_battle(&call->act, posting_of(call)));
}

static bool resolve_and_report(struct call *call)
{
    const char *system = segment(call, "system");
    json_auto_t *result = unofficial_result(system, call->body, &call->error);
    return result &&
           reply_text(call, report_unofficial(herald_system_find(system, 0, &call->error),
                                              call->body, result, posting_of(call), &call->error));
}

const struct route REPORT_ROUTES[] = {
    {"GET", ATTACK "/report", show_attack_report, "Get an attack as a post to paste",
     .access = ANYONE, .query = "report-query", .reply_type = PLAIN_TEXT},
    {"GET", BATTLE "/rounds/{round}/report", show_round_report, "Get a round as a post to paste",
     .access = ANYONE, .lane = SLOW, .query = "report-query", .reply_type = PLAIN_TEXT},
    {"GET", BATTLE "/report", show_battle_report, "Get a battle as a post to paste",
     .access = ANYONE, .lane = SLOW, .query = "report-query", .reply_type = PLAIN_TEXT},
    {"POST", "/v1/systems/{system}/report", resolve_and_report,
     "Resolve a fight unofficially, as a post to paste", .access = ANYONE, .lane = READING,
     .query = "report-query", .body = "resolve-request", .reply_type = PLAIN_TEXT},
    {0},
};
