/* Who may do what: every route of a campaign, by every role, from one table. */
#include "roles/rules.h"

#include <stdio.h>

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

/* Only Discord can tie one, so it is put straight into the table. */
static const char *tie_a_channel(const char *campaign)
{
    assert_status(shell("sqlite3 -cmd '.timeout 5000' data/herald.db \"INSERT OR REPLACE INTO "
                        "discord_channels (id, campaign, name, tied_by, tied_at) SELECT '1', key, "
                        "'war', 'olga', '' FROM campaigns WHERE id = '%s'\"",
                        strrchr(campaign, '/') + 1),
                  0);
    return text_of("%s/discord-channels/1", campaign);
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
    if (strstr(rule->pattern, "/discord-channels/{id}"))
        return tie_a_channel(campaign);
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
    for (const struct rule *rule = RULES; rule->method; rule++) {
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
    for (const struct rule *other = RULES; other->method; other++)
        if (other->stage == rule->stage && strcmp(other->method, rule->method) == 0 &&
            strcmp(other->pattern, rule->pattern) == 0 && strstr(other->allowed, user))
            return false;
    return !rule->allowed_another_body || !strstr(rule->allowed_another_body, user);
}

Test(roles, a_wrong_role_is_said_before_a_wrong_request)
{
    enrol("cora");
    for (const struct rule *rule = RULES; rule->method; rule++) {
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
    for (const struct rule *rule = RULES; rule->method; rule++) {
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
    const char *campaign = campaign_at(ASKED);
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
            for (const struct rule *rule = RULES; rule->method; rule++)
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
