/* A private campaign is not there for outsiders. These walk the route table, so that a new route is
 * covered without being named. */
#include "accounts/fixture.h"
#include "api/route.h"
#include "views/shapes.h"

#include <stdlib.h>

static const char *const OUTSIDERS[] = {"oscar", "admin", NULL};
static const char *const SECRETS[] = {":\"war\"", "=\"war\"", "/war/", "The War", "The Ford"};

enum {
    OUTSIDER_COUNT = sizeof OUTSIDERS / sizeof *OUTSIDERS
};

/* Oscar was its director, and had an attack waiting for him, until he left. */
static void start_private_war(void)
{
    start_war();
    const char *battle = war_battle();
    assert_status(POST("dora", text_of("%s/rounds", battle), "{}"), 201);
    assert_status(POST("dora", text_of("%s/roll", war_shot(battle)), "{}"), 200);
    war_shot(battle);
    assert_status(POST("dora", text_of("%s/release", battle), "{}"), 200);
    assert_status(POST("olga", WAR "/directors", "{'user':'oscar'}"), 201);
    assert_status(POST("oscar", text_of("%s/accept", battle), "{}"), 200);
    assert_status(PATCH("olga", WAR, "{'visibility':'private'}"), 200);
    assert_status(DELETE("oscar", WAR "/members/oscar"), 204);
}

TestSuite(privacy, .init = start_private_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *value_for(const char *parameter)
{
    static const char *const VALUES[][2] = {
        {"{user}", "dora"}, {"{nation}", "north"}, {"{unit}", "north-tanks"}};
    for (size_t index = 0; index < sizeof VALUES / sizeof *VALUES; index++)
        if (strncmp(parameter, VALUES[index][0], strlen(VALUES[index][0])) == 0)
            return VALUES[index][1];
    return "1";
}

static const char *filled(const char *pattern)
{
    const char *open = strchr(pattern, '{');
    if (!open)
        return pattern;
    return text_of("%.*s%s%s", (int)(open - pattern), pattern, value_for(open),
                   filled(strchr(open, '}') + 1));
}

static const char *example_body(const json_t *shapes, const struct route *route)
{
    if (!route->body)
        return route->body_type ? "name,nation\nGuns,north\n" : NULL;
    const json_t *examples = json_object_get(json_object_get(shapes, route->body), "examples");
    return examples ? keep(json_dumps(json_array_get(examples, 0), 0), free) : "{}";
}

/* All of a reply but its date. */
static const char *whole(const struct response *reply)
{
    const char *date = strstr(reply->head, "Date: ");
    cr_assert(date, "%s: %s", reply->request, reply->text);
    return text_of("%.*s%s%s", (int)(date - reply->head), reply->head, strchr(date, '\n'),
                   reply->text);
}

static void assert_as_if_missing(const struct route *route, const char *query, const char *body)
{
    const char *rest = text_of("%s%s", filled(route->pattern + strlen(CAMPAIGN)), query);
    const char *type = route->body_type ? route->body_type : "application/json";
    for (size_t index = 0; index < OUTSIDER_COUNT; index++) {
        struct client_call call = {
            route->method, OUTSIDERS[index], text_of(WAR "%s", rest), body,
            .headers = {text_of("Content-Type: %s", type), "Idempotency-Key: k"}};
        const struct response *hidden = send_call(call);
        call.path = text_of("/v1/campaigns/raw%s", rest);
        assert_problem(hidden, 404, "not-found");
        cr_assert_str_eq(whole(hidden), whole(send_call(call)), "%s", hidden->request);
    }
}

Test(privacy, every_route_answers_an_outsider_as_if_it_were_missing)
{
    json_auto_t *shapes = shapes_load_all();
    const char *head = string_at(GET("olga", WAR), "/head");
    int walked = 0;
    for (const struct route_group *group = ROUTE_GROUPS; group->routes; group++) {
        for (const struct route *route = group->routes; route->method; route++) {
            if (strncmp(route->pattern, CAMPAIGN, strlen(CAMPAIGN)) != 0)
                continue;
            const char *body = example_body(shapes, route);
            assert_as_if_missing(route, "", body);
            assert_as_if_missing(route, "?limit=none", body ? "{broken" : NULL);
            walked++;
        }
    }
    cr_assert_geq(walked, 60);
    assert_at(GET("olga", WAR), "/head", "'%s'", head);
}

static void assert_unnamed(const char *path)
{
    for (size_t index = 0; index < OUTSIDER_COUNT; index++) {
        const struct response *reply = GET(OUTSIDERS[index], "%s", path);
        for (size_t secret = 0; secret < sizeof SECRETS / sizeof *SECRETS; secret++)
            cr_assert_not(strstr(reply->text, SECRETS[secret]), "%s shows %s", reply->request,
                          SECRETS[secret]);
    }
}

/* These are the same whatever is stored, and have examples of their own. */
static bool is_fixed(const struct route *routes)
{
    return routes == CONSOLE_ROUTES || routes == OPENAPI_ROUTES || routes == SYSTEM_ROUTES ||
           routes == RULESET_ROUTES;
}

Test(privacy, no_other_route_names_it)
{
    assert_contains(GET("mia", "/v1/campaigns")->text, "The War");
    for (const struct route_group *group = ROUTE_GROUPS; group->routes; group++) {
        if (is_fixed(group->routes))
            continue;
        for (const struct route *route = group->routes; route->method; route++)
            if (strcmp(route->method, "GET") == 0 && !strstr(route->pattern, "{campaign}"))
                assert_unnamed(filled(route->pattern));
    }
    assert_unnamed("/v1/campaigns?mine=true");
}

Test(privacy, it_neither_fills_a_page_nor_gives_one_a_next)
{
    assert_status(POST("mia", "/v1/campaigns", "{'name':'Open','system':'world-story'}"), 201);
    assert_like(GET("oscar", "/v1/campaigns?limit=1"), "", "{'items':[{'id':'open'}],'next':null}");
}

Test(privacy, a_kept_reply_is_not_given_to_one_who_has_left)
{
    struct client_call call = {"POST", "mia", WAR "/technologies", "{\"name\":\"Radar\"}",
                               .headers = {"Idempotency-Key: k"}};
    assert_status(send_call(call), 201);
    assert_status(DELETE("olga", WAR "/members/mia"), 204);
    assert_problem(send_call(call), 404, "not-found");
}

Test(privacy, a_stream_ends_when_its_reader_is_removed)
{
    const char *seen = text_of("%d", number_at(GET("mia", WAR), "/entries"));
    struct wire *stream = events_open("mia", WAR "/events", seen);
    assert_status(DELETE("olga", WAR "/members/mia"), 204);
    assert_status(POST("olga", WAR "/technologies", "{'name':'Radar'}"), 201);
    assert_lacks(wire_read_rest(stream), "Radar");
}
