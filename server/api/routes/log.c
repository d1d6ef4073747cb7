/* The routes for lines of the log. */
#include "views/log.h"
#include "api/route.h"
#include "ledger/ledger.h"

#include <herald/schema.h>
#include <stdlib.h>

static bool refuse_type(struct call *call, const char *name)
{
    json_auto_t *names = json_array();
    for (size_t index = 0; law_type_at(index); index++)
        json_array_append_new(names, json_string(law_type_at(index)->name));
    struct herald_near_words near = herald_near_words(names, name);
    return herald_fail(&call->error, HERALD_INVALID, "/type", "\"%s\" is not a type of entry.%s",
                       name,
                       near.count ? near.question : " They have names such as \"attack.rolled\".");
}

static bool list_lines(struct call *call)
{
    struct listing listing = listing_of(call);
    if (listing.type && !law_type(HERALD_LOG_VERSION, listing.type))
        return refuse_type(call, listing.type);
    return reply_json(call, log_list(&call->act, &listing));
}

static bool show_line(struct call *call)
{
    return reply_text(call, log_line(&call->act, numbered_segment(call, "seq")));
}

static bool redact(struct call *call)
{
    if (!submit(call))
        return false;
    call->job.erased = true;
    char *line = log_line(&call->act, numbered_segment(call, "seq"));
    json_t *json = line ? json_loads(line, 0, NULL) : NULL;
    free(line);
    return reply_json(call, json);
}

static bool show_receipt(struct call *call)
{
    return reply_text(call, log_receipt(&call->act));
}

const struct route LOG_ROUTES[] = {
    {"GET", CAMPAIGN "/log", list_lines, "List lines of the log", .access = ANYONE,
     .query = "log-query", .list_of = "line"},
    {"GET", CAMPAIGN "/log/{seq}", show_line, "Get one line, as it was signed", .access = ANYONE,
     .reply = "line"},
    {"POST", CAMPAIGN "/log/{seq}/redact", redact, "Erase an entry's free text", .role = is_owner,
     .access = SIGNED_IN, .records = &ENTRY_TEXT_REDACTED, .body = "empty-request",
     .reply = "line"},
    {"GET", ATTACK "/receipt", show_receipt, "Get the log lines behind a roll", .access = ANYONE,
     .reply_type = "application/jsonl"},
    {0},
};
