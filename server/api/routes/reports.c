/* The routes for posts, losses and workings. A roll can be megabytes long, so all of a campaign's
 * are slow. */
#include "api/route.h"
#include "api/unofficial_call.h"
#include "reports/losses.h"
#include "reports/render.h"
#include "reports/report.h"
#include "views/attack.h"
#include "views/battle.h"
#include "views/workings.h"

#include <herald/memory.h>

#define PLAIN_TEXT "text/plain; charset=utf-8"

static size_t limit_of(const struct call *call)
{
    return (size_t)herald_integer_at(call->query, "limit");
}

/* NULL, with an error, if the limit is too small. */
static json_t *parts_of(struct call *call, const struct document *document)
{
    const char *format = herald_text_at(call->query, "format");
    const struct dialect *dialect = dialect_named(*format ? format : "text");
    if (!limit_of(call)) {
        herald_text_auto *post = render_to_fit(document, dialect);
        return json_pack("[s]", post);
    }
    json_t *parts = render_in_parts(document, dialect, limit_of(call));
    if (!parts)
        herald_fail(&call->error, HERALD_INVALID, "/limit",
                    "The post's link does not fit in %zu characters. Raise the limit.",
                    limit_of(call));
    return parts;
}

static bool reply_post(struct call *call, const struct document *document)
{
    if (!call_end_snapshot(call))
        return false;
    json_auto_t *parts = parts_of(call, document);
    if (!parts)
        return false;
    size_t count = json_array_size(parts);
    size_t number = (size_t)herald_integer_at(call->query, "part");
    if (number > count)
        return herald_fail(&call->error, HERALD_NOT_FOUND, "",
                           "This post has no part %zu; its last is part %zu.", number, count);

    herald_buffer_auto header = {0};
    herald_buffer_print(&header, "%zu", count);
    http_add_header(call->exchange, "Herald-Parts", header.bytes);
    const json_t *part = json_array_get(parts, number ? number - 1 : 0);
    return reply_text(call, herald_copy_text(json_string_value(part)));
}

static bool show_attack_report(struct call *call)
{
    document_auto document = {0};
    report_attack(&document, &call->act, call->api->public_url);
    return reply_post(call, &document);
}

static bool show_round_report(struct call *call)
{
    document_auto document = {0};
    int64_t round = numbered_segment(call, "round");
    return report_round(&document, &call->act, call->api->public_url, round, limit_of(call) > 0) &&
           reply_post(call, &document);
}

static bool show_battle_report(struct call *call)
{
    document_auto document = {0};
    return report_battle(&document, &call->act, call->api->public_url, limit_of(call) > 0) &&
           reply_post(call, &document);
}

static bool show_turn_report(struct call *call)
{
    document_auto document = {0};
    int64_t turn = numbered_segment(call, "turn");
    return report_turn(&document, &call->act, call->api->public_url, turn) &&
           reply_post(call, &document);
}

static bool show_action_report(struct call *call)
{
    document_auto document = {0};
    return report_action(&document, &call->act, call->api->public_url, segment(call, "nation"),
                         numbered_segment(call, "action")) &&
           reply_post(call, &document);
}

static bool show_roll_report(struct call *call)
{
    document_auto document = {0};
    int64_t roll = numbered_segment(call, "roll");
    return report_roll(&document, &call->act, call->api->public_url, roll) &&
           reply_post(call, &document);
}

static bool resolve_and_report(struct call *call)
{
    unofficial_auto fight = {0};
    json_auto_t *result =
        call_unofficial(call, &fight) ? unofficial_result(&fight, &call->error) : NULL;
    if (!result)
        return false;
    /* The post says whether there were house rules. */
    json_object_set(fight.request, "rules", json_object_get(call->body, "rules"));
    document_auto document = {0};
    report_unofficial(&document, fight.rules, fight.request, result, call->api->public_url);
    return reply_post(call, &document);
}

static bool show_losses(struct call *call)
{
    json_auto_t *battle = battle_view(&call->act);
    int64_t round = herald_integer_at(call->query, "round");
    return reply_json(call, losses_count(&call->act, battle, round));
}

static bool show_workings(struct call *call)
{
    json_auto_t *attack = attack_view(&call->act);
    int64_t number = herald_integer_at(call->query, "exchange");
    return reply_json(call, workings_of_exchange(&call->act, attack, number ? number : 1));
}

const struct route REPORT_ROUTES[] = {
    {"GET", ATTACK "/report", show_attack_report, "Get an attack as a post to paste",
     .access = ANYONE, .lane = SLOW, .query = "report-query", .reply_type = PLAIN_TEXT},
    {"GET", ATTACK "/workings", show_workings, "Get how one exchange adds up", .access = ANYONE,
     .lane = SLOW, .query = "workings-query", .reply = "workings"},
    {"GET", BATTLE "/rounds/{round}/report", show_round_report, "Get a round as a post to paste",
     .access = ANYONE, .lane = SLOW, .query = "report-query", .reply_type = PLAIN_TEXT},
    {"GET", BATTLE "/report", show_battle_report, "Get a battle as a post to paste",
     .access = ANYONE, .lane = SLOW, .query = "report-query", .reply_type = PLAIN_TEXT},
    {"GET", CAMPAIGN "/turns/{turn}/report", show_turn_report, "Get a turn as a post to paste",
     .access = ANYONE, .lane = SLOW, .query = "report-query", .reply_type = PLAIN_TEXT},
    {"GET", CAMPAIGN "/nations/{nation}/actions/{action}/report", show_action_report,
     "Get a nation's action as a post to paste", .access = ANYONE, .lane = SLOW,
     .query = "report-query", .reply_type = PLAIN_TEXT},
    {"GET", CAMPAIGN "/rolls/{roll}/report", show_roll_report,
     "Get a plain roll as a post to paste", .access = ANYONE, .lane = SLOW, .query = "report-query",
     .reply_type = PLAIN_TEXT},
    {"GET", BATTLE "/losses", show_losses, "Get a battle's losses by nation and kind",
     .access = ANYONE, .lane = SLOW, .query = "losses-query", .reply = "losses"},
    {"POST", "/v1/systems/{system}/report", resolve_and_report,
     "Resolve a fight unofficially, as a post to paste", .access = ANYONE, .lane = READING,
     .query = "report-query", .body = "resolve-request", .reply_type = PLAIN_TEXT},
    {"POST", "/v1/rulesets/report", resolve_and_report,
     "Resolve a fight under a ruleset, as a post to paste", .access = ANYONE, .lane = SLOW,
     .query = "report-query", .body = "ruleset-resolve-request", .reply_type = PLAIN_TEXT},
    {0},
};
