/* Who may do what: every route of a campaign, by every role, from one table. */
#include "api/route.h"
#include "harness/harness.h"

#include <stdio.h>

/* No campaign here rolls once it has this webhook, so it is never called. */
#define WEBHOOK "{'url':'https://chat.invalid/hook'}"

static void start(void)
{
    start_war();
    daemon_stop();
    daemon_start(.flags = "--webhook-hosts chat.invalid");
}

TestSuite(roles, .init = start, .fini = finish_test, .timeout = TEST_SECONDS);

/* Those of harness/war.h, and cora: a director who also plays south. */
static const char *const USERS[] = {"admin", "olga", "dora",  "dirk", "cora",
                                    "alice", "bob",  "carol", "mia",  "oscar"};
#define EVERYONE "admin olga dora dirk cora alice bob carol mia oscar"
#define MEMBERS "olga dora dirk cora alice bob carol mia"

#define SECRET "1111111111111111111111111111111111111111111111111111111111111111"
#define SECRET_HASH "3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3"
#define SHOT "{'action':'shot','attackers':['tanks'],'defenders':['guns']}"

/* How far north's battle against south has gone. Each stage includes those before it. */
enum stage {
    PEACE,
    REQUESTED,
    OPEN,
    FILED,
    SEALED,
    APPROVED,
    REVEALED,
    RULED
};

static const struct rule {
    const char *method;
    const char *pattern;
    enum stage stage;
    const char *body;
    const char *allowed;
} RULES[] = {
    {"PATCH", CAMPAIGN, PEACE, "{'name':'New'}", "olga"},
    {"PUT", CAMPAIGN "/rules", PEACE, "{'rules':{},'reason':'r'}", "olga"},
    {"POST", CAMPAIGN "/members", PEACE, "{'user':'oscar'}", "olga"},
    {"DELETE", CAMPAIGN "/members/{user}", PEACE, NULL, "olga dirk"},
    {"GET", CAMPAIGN "/invites", PEACE, NULL, "olga"},
    {"POST", CAMPAIGN "/invites", PEACE, "{}", "olga"},
    {"GET", CAMPAIGN "/invites/{id}", PEACE, NULL, "olga"},
    {"DELETE", CAMPAIGN "/invites/{id}", PEACE, NULL, "olga"},
    {"GET", CAMPAIGN "/webhooks", PEACE, NULL, "olga"},
    {"POST", CAMPAIGN "/webhooks", PEACE, WEBHOOK, "olga"},
    {"GET", CAMPAIGN "/webhooks/{id}", PEACE, NULL, "olga"},
    {"DELETE", CAMPAIGN "/webhooks/{id}", PEACE, NULL, "olga"},
    {"POST", CAMPAIGN "/directors", PEACE, "{'user':'mia'}", "olga"},
    {"POST", CAMPAIGN "/directors/{user}/revoke", PEACE, "{'reason':'r'}", "olga dirk"},
    {"POST", CAMPAIGN "/nations", PEACE, "{'name':'West'}", "olga"},
    {"PATCH", CAMPAIGN "/nations/{nation}", PEACE, "{'name':'New'}", "olga"},
    {"POST", CAMPAIGN "/technologies", PEACE, "{'name':'Sonar'}", MEMBERS},
    {"PATCH", CAMPAIGN "/technologies/{technology}", PEACE, "{'name':'New'}", MEMBERS},

    {"POST", CAMPAIGN "/nations/{nation}/technologies", PEACE, "{'technology':'jets'}",
     "olga dora dirk cora alice"},
    {"POST", CAMPAIGN "/nations/{nation}/technologies", OPEN, "{'technology':'jets'}", "dora dirk"},
    {"POST", CAMPAIGN "/nations/{nation}/technologies", PEACE,
     "{'technology':'jets','from':'east'}", "olga dora dirk cora carol"},
    {"POST", CAMPAIGN "/nations/{nation}/technologies", OPEN, "{'technology':'jets','from':'east'}",
     "dora dirk"},
    {"POST", CAMPAIGN "/units", PEACE, "{'nation':'north','name':'U','stats':{'class':'bomber'}}",
     "olga dora dirk cora alice"},
    {"POST", CAMPAIGN "/units", OPEN, "{'nation':'north','name':'U','stats':{'class':'bomber'}}",
     "dora dirk"},
    {"PATCH", CAMPAIGN "/units/{unit}", REQUESTED, "{'name':'New'}", "olga dora dirk cora alice"},
    {"PATCH", CAMPAIGN "/units/{unit}", OPEN, "{'name':'New','reason':'r'}", "dora dirk"},
    {"POST", CAMPAIGN "/units/{unit}/reviews", PEACE, "{'verdict':'upheld','reason':'r'}",
     "dora dirk cora"},
    {"POST", CAMPAIGN "/units/{unit}/reviews", OPEN, "{'verdict':'upheld','reason':'r'}",
     "dora dirk"},

    {"POST", CAMPAIGN "/battles", PEACE, "{'title':'T','sides':[['north'],['south']]}",
     "dora dirk cora alice bob"},
    {"POST", CAMPAIGN "/battles", PEACE, "{'title':'A scene'}", MEMBERS},
    {"POST", BATTLE "/accept", REQUESTED, "{}", "dora dirk"},
    {"POST", BATTLE "/decline", REQUESTED, "{}", "dora dirk alice"},
    {"POST", BATTLE "/release", OPEN, "{}", "olga dora"},
    {"POST", BATTLE "/close", FILED, "{}", "dora"},
    {"POST", BATTLE "/nations", OPEN, "{'nation':'east','side':1}", "dora"},
    {"POST", BATTLE "/rounds", OPEN, "{}", "dora"},
    {"POST", BATTLE "/roll", REVEALED, "{}", "dora"},
    {"POST", BATTLE "/odds", OPEN, SHOT, EVERYONE},

    {"POST", BATTLE "/attacks", OPEN, SHOT, "dora alice"},
    {"POST", ATTACK "/answer", FILED, "{'note':'n'}", "cora bob"},
    {"POST", ATTACK "/seal", FILED, "{'hash':'" SECRET_HASH "'}", "cora alice bob"},
    {"POST", ATTACK "/approve", FILED, "{}", "dora"},
    {"POST", ATTACK "/reject", FILED, "{'reason':'r'}", "dora"},
    {"POST", ATTACK "/withdraw", FILED, "{'reason':'r'}", "alice"},
    {"POST", ATTACK "/reveal", APPROVED, "{'secret':'" SECRET "'}", "bob"},
    {"POST", ATTACK "/roll", REVEALED, "{}", "dora"},
    {"POST", ATTACK "/roll", RULED, "{}", "dora"},
    {"POST", ATTACK "/rulings", RULED, "{'text':'t'}", "dora"},
    {"POST", CAMPAIGN "/log/{seq}/redact", PEACE, "{}", "olga"},
};

static const struct step {
    enum stage stage;
    const char *user;
    const char *path;
    const char *body;
} STEPS[] = {
    {PEACE, "olga", "/directors", "{'user':'dora'}"},
    {PEACE, "olga", "/directors", "{'user':'dirk'}"},
    {PEACE, "olga", "/directors", "{'user':'cora'}"},
    {PEACE, "olga", "/nations", "{'name':'North','players':['alice']}"},
    {PEACE, "olga", "/units",
     "{'id':'tanks','nation':'north','name':'T','stats':{'class':'light-tank','ready':9}}"},
    {PEACE, "dora", "/units/tanks/reviews", "{'verdict':'upheld','reason':'This is entry 7.'}"},
    {PEACE, "olga", "/members", "{'user':'mia'}"},
    {PEACE, "olga", "/nations", "{'name':'South','players':['bob','cora']}"},
    {PEACE, "olga", "/nations", "{'name':'East','players':['carol']}"},
    {PEACE, "olga", "/units",
     "{'id':'guns','nation':'south','name':'G','stats':{'class':'artillery','ready':9}}"},
    {PEACE, "olga", "/technologies", "{'name':'Radar'}"},
    {PEACE, "olga", "/technologies", "{'name':'Jets'}"},
    {PEACE, "olga", "/nations/north/technologies", "{'technology':'radar'}"},
    {PEACE, "olga", "/nations/east/technologies", "{'technology':'jets'}"},
    {REQUESTED, "alice", "/battles", "{'title':'T','sides':[['north'],['south']],'sealed':true}"},
    {OPEN, "dora", "/battles/1/accept", "{}"},
    {OPEN, "dora", "/battles/1/rounds", "{}"},
    {FILED, "alice", "/battles/1/attacks", SHOT},
    {SEALED, "bob", "/battles/1/attacks/1/seal", "{'hash':'" SECRET_HASH "'}"},
    {APPROVED, "dora", "/battles/1/attacks/1/approve", "{}"},
    {REVEALED, "bob", "/battles/1/attacks/1/reveal", "{'secret':'" SECRET "'}"},
    {RULED, "dora", "/battles/1/attacks/1/roll", "{}"},
    {RULED, "dora", "/battles/1/attacks/1/rulings", "{'text':'This is entry 24.'}"},
};

static const char *const PLACES[][2] = {
    {"{battle}", "1"},   {"{attack}", "1"},     {"{round}", "1"},          {"{user}", "dirk"},
    {"{unit}", "tanks"}, {"{nation}", "north"}, {"{technology}", "radar"}, {"{seq}", "7"},
    {"{review}", "7"},   {"{ruling}", "24"},
};

#define COUNT(array) (sizeof(array) / sizeof *(array))

static bool succeeded(const struct response *response)
{
    return response->status >= 200 && response->status < 300;
}

/* Gives the path of a new campaign at this stage. */
static const char *campaign_at(enum stage stage)
{
    static int made;
    const char *campaign = header_of(
        POST("olga", "/v1/campaigns", "{'name':'c%d','system':'world-story'}", ++made), "Location");
    for (const struct step *step = STEPS; step < STEPS + COUNT(STEPS); step++) {
        if (step->stage > stage)
            break;
        const struct response *response =
            POST(step->user, text_of("%s%s", campaign, step->path), "%s", step->body);
        cr_assert(succeeded(response), "%s: %s", response->request, response->text);
    }
    return campaign;
}

static const char *path_in(const char *campaign, const char *pattern)
{
    const char *path = text_of("%s%s", campaign, pattern + strlen(CAMPAIGN));
    for (size_t index = 0; index < COUNT(PLACES); index++) {
        const char *place = strstr(path, PLACES[index][0]);
        if (place)
            path = text_of("%.*s%s%s", (int)(place - path), path, PLACES[index][1],
                           place + strlen(PLACES[index][0]));
    }
    return path;
}

/* For the things whose ids the server chooses, the owner makes one first. */
static const char *path_of(const struct rule *rule, const char *campaign)
{
    if (strstr(rule->pattern, "/invites/{id}"))
        return header_of(POST("olga", text_of("%s/invites", campaign), "{}"), "Location");
    if (strstr(rule->pattern, "/webhooks/{id}")) {
        const char *webhooks = text_of("%s/webhooks", campaign);
        POST("olga", webhooks, WEBHOOK);
        return text_of("%s/%s", webhooks, string_at(GET("olga", "%s", webhooks), "/items/0/id"));
    }
    return path_in(campaign, rule->pattern);
}

static const struct response *attempt(const struct rule *rule, const char *campaign,
                                      const char *user)
{
    return CALL(rule->method, user, path_of(rule, campaign),
                .body = rule->body ? json_text("%s", rule->body) : NULL);
}

Test(roles, each_route_refuses_all_other_roles_and_changes_nothing)
{
    enrol("cora");
    for (const struct rule *rule = RULES; rule < RULES + COUNT(RULES); rule++) {
        if (strcmp(rule->allowed, EVERYONE) == 0)
            continue;
        const char *campaign = campaign_at(rule->stage);
        const char *head = string_at(GET(NULL, "%s", campaign), "/head");
        assert_problem(attempt(rule, campaign, NULL), 401, "unauthenticated");
        for (size_t user = 0; user < COUNT(USERS); user++)
            if (!strstr(rule->allowed, USERS[user]))
                assert_status(attempt(rule, campaign, USERS[user]), 403);
        assert_at(GET(NULL, "%s", campaign), "/head", "'%s'", head);
    }
}

static bool takes_json(const struct rule *rule)
{
    for (const struct route_group *group = ROUTE_GROUPS; group->routes; group++)
        for (const struct route *route = group->routes; route->method; route++)
            if (route->body && strcmp(rule->method, route->method) == 0 &&
                strcmp(rule->pattern, route->pattern) == 0)
                return true;
    return false;
}

/* Whether no request at all to this rule's route could be allowed them, at its stage. */
static bool is_always_refused(const struct rule *rule, const char *user)
{
    for (const struct rule *other = RULES; other < RULES + COUNT(RULES); other++)
        if (other->stage == rule->stage && strcmp(other->method, rule->method) == 0 &&
            strcmp(other->pattern, rule->pattern) == 0 && strstr(other->allowed, user))
            return false;
    /* Another body could name a player's own units. */
    bool turns_on_units = strcmp(rule->pattern, CAMPAIGN "/units") == 0 ||
                          strcmp(rule->pattern, BATTLE "/attacks") == 0;
    return !turns_on_units || !strstr("olga cora alice bob carol", user);
}

Test(roles, a_wrong_role_is_said_before_a_wrong_request)
{
    enrol("cora");
    for (const struct rule *rule = RULES; rule < RULES + COUNT(RULES); rule++) {
        if (!takes_json(rule))
            continue;
        const char *path = path_of(rule, campaign_at(rule->stage));
        for (size_t user = 0; user < COUNT(USERS); user++) {
            if (!is_always_refused(rule, USERS[user]))
                continue;
            assert_status(CALL(rule->method, USERS[user], path, "{\"unknown\":1}"), 403);
            assert_status(CALL(rule->method, USERS[user], path, json_text("%s", rule->body),
                               .headers = {"If-Match: \"stale\""}),
                          403);
        }
    }
    assert_status(POST("oscar", WAR "/units", "{'nation':'nowhere','name':'U','stats':{}}"), 403);
    assert_status(POST("olga", "/v1/users", "{'unknown':1}"), 403);
}

Test(roles, each_route_serves_the_roles_that_it_should)
{
    enrol("cora");
    for (const struct rule *rule = RULES; rule < RULES + COUNT(RULES); rule++) {
        for (size_t user = 0; user < COUNT(USERS); user++) {
            if (!strstr(rule->allowed, USERS[user]))
                continue;
            const struct response *response = attempt(rule, campaign_at(rule->stage), USERS[user]);
            cr_assert(succeeded(response), "%s: %s", response->request, response->text);
        }
    }
}

static bool is_in_campaign(const struct route *route)
{
    return strncmp(route->pattern, CAMPAIGN, strlen(CAMPAIGN)) == 0;
}

static bool is_open_read(const struct route *route)
{
    return strcmp(route->method, "GET") == 0 && route->access == ANYONE;
}

Test(roles, anyone_reads_all_of_a_public_campaign)
{
    enrol("cora");
    const char *campaign = campaign_at(RULED);
    for (const struct route_group *group = ROUTE_GROUPS; group->routes; group++) {
        for (const struct route *route = group->routes; route->method; route++) {
            if (!is_in_campaign(route) || !is_open_read(route))
                continue;
            const char *path = path_in(campaign, route->pattern);
            /* HEAD, as a stream of events has no end. */
            assert_status(CALL("HEAD", NULL, path), 200);
            for (size_t user = 0; user < COUNT(USERS); user++)
                assert_status(CALL("HEAD", USERS[user], path), 200);
        }
    }
}

Test(roles, the_table_has_every_other_route_of_a_campaign)
{
    for (const struct route_group *group = ROUTE_GROUPS; group->routes; group++) {
        for (const struct route *route = group->routes; route->method; route++) {
            bool covered = !is_in_campaign(route) || is_open_read(route);
            for (const struct rule *rule = RULES; rule < RULES + COUNT(RULES); rule++)
                covered |= strcmp(rule->method, route->method) == 0 &&
                           strcmp(rule->pattern, route->pattern) == 0;
            cr_expect(covered, "No rule for %s %s", route->method, route->pattern);
        }
    }
}

Test(roles, only_the_admin_creates_users_without_an_invite)
{
    assert_status(POST(NULL, "/v1/users", "{'name':'new'}"), 401);
    assert_status(POST("olga", "/v1/users", "{'name':'new'}"), 403);
    assert_status(POST("admin", "/v1/users", "{'name':'new'}"), 201);
    assert_problem(POST("admin", "/v1/users", "{'name':'new'}"), 409, "taken");
}
