/* The one table from codes to statuses. */
#include "api/problem.h"

static const struct {
    unsigned status;
    const char *title;
} PROBLEMS[HERALD_CODE_COUNT] = {
    [HERALD_UNREADABLE] = {400, "The request cannot be read"},
    [HERALD_UNAUTHENTICATED] = {401, "A valid token is needed"},
    [HERALD_FORBIDDEN] = {403, "The caller's role does not allow this"},
    [HERALD_NOT_DIRECTOR] = {403, "Only the director may do this"},
    [HERALD_NOT_NEUTRAL] = {403, "The director has a nation in the fight"},
    [HERALD_NOT_FOUND] = {404, "There is no such thing"},
    [HERALD_WRONG_METHOD] = {405, "The route does not take this method"},
    [HERALD_TOO_SLOW] = {408, "The request took too long to arrive"},
    [HERALD_TAKEN] = {409, "It exists already"},
    [HERALD_WRONG_STATE] = {409, "It is in the wrong state for this"},
    [HERALD_UNIT_HELD] = {409, "An approved attack holds the unit"},
    [HERALD_STALE_COMMITMENT] = {409, "The commitment is not the battle's next"},
    [HERALD_CONFLICT_OF_INTEREST] = {409, "A director would be in their own battle"},
    [HERALD_BANNED] = {409, "The user was revoked for dishonesty"},
    [HERALD_LAST_OWNER] = {409, "A campaign needs an owner"},
    [HERALD_LIMIT_REACHED] = {409, "A limit or a quota is reached"},
    [HERALD_LOG_REWRITTEN] = {409, "The log no longer holds the entry that the caller knew"},
    [HERALD_CHANGED] = {412, "It has changed since the caller read it"},
    [HERALD_TOO_LARGE] = {413, "The request is too large"},
    [HERALD_INVALID] = {422, "A field is invalid"},
    [HERALD_CANNOT_ACT] = {422, "The units are in no state for the action"},
    [HERALD_REASON_REQUIRED] = {422, "A reason is needed"},
    [HERALD_KEY_REUSED] = {422, "The Idempotency-Key belongs to another request"},
    [HERALD_NEEDS_NEWER] = {422, "This needs a newer Herald"},
    [HERALD_RATE_LIMITED] = {429, "Too many requests"},
    [HERALD_BUSY] = {429, "The server is busy"},
    [HERALD_INTERNAL] = {500, "The server has a fault"},
    [HERALD_STORAGE_FAILED] = {503, "The server cannot store now"},
    [HERALD_STOPPING] = {503, "The server is stopping"},
    [HERALD_CLOCK_WRONG] = {503, "The server's clock seems wrong"},
};

unsigned problem_status(enum herald_code code)
{
    return PROBLEMS[code].status;
}

const char *problem_title(enum herald_code code)
{
    return PROBLEMS[code].title;
}

json_t *problem_of(const struct herald_error *error, json_t *faults)
{
    enum herald_code code = problem_status(error->code) ? error->code : HERALD_INTERNAL;
    json_t *problem = json_pack("{s:s+, s:s, s:i, s:s, s:s}", "type",
                                "urn:herald:problem:", herald_code_name(code), "title",
                                problem_title(code), "status", (int)problem_status(code), "code",
                                herald_code_name(code), "detail", error->detail);
    if (faults)
        json_object_set(problem, "errors", faults);
    else if (error->pointer[0])
        json_object_set_new(
            problem, "errors",
            json_pack("[{s:s, s:s}]", "pointer", error->pointer, "detail", error->detail));
    return problem;
}
