/* Following a campaign's log as server-sent events. */
#include "harness/harness.h"

TestSuite(events, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static int last_seq(void)
{
    return number_at(GET("olga", WAR), "/entries");
}

/* A stream that has caught up, and has had its opening heartbeat. */
static struct wire *follow(const char *user)
{
    struct wire *stream = events_open(user, text_of(WAR "/events?after=%d", last_seq()), NULL);
    wire_read_until(stream, ": heartbeat\n\n");
    return stream;
}

static void go_private(void)
{
    assert_status(PATCH("olga", WAR, "{'visibility':'private'}"), 200);
}

static void assert_next_is(struct wire *stream, const char *type)
{
    assert_at(events_next(stream)->json, "/entry/type", "'%s'", type);
}

Test(events, they_are_the_log_from_its_beginning_with_seq_as_id)
{
    struct wire *stream = events_open(NULL, WAR "/events", NULL);
    for (int seq = 1, last = last_seq(); seq <= last; seq++) {
        const struct sent_event *event = events_next(stream);
        cr_assert_str_eq(event->id, text_of("%d", seq));
        cr_assert(json_equal(event->json, GET(NULL, WAR "/log/%d", seq)->json), "%s", event->data);
    }
}

Test(events, a_roll_arrives_with_its_result)
{
    const char *attack = war_shot(war_battle());
    struct wire *stream = follow("bob");
    const struct response *rolled = POST("dora", text_of("%s/roll", attack), "{}");
    assert_next_is(stream, "attack.approved");
    const struct sent_event *event = events_next(stream);
    cr_assert_str_eq(event->id, text_of("%d", number_at(rolled, "/entry")));
    cr_assert(json_equal(value_at(event->json, "/entry/data/result"), value_at(rolled, "/result")));
}

Test(events, neither_a_refused_write_nor_another_campaign_sends_any)
{
    struct wire *stream = follow(NULL);
    assert_status(POST("olga", WAR "/directors", "{'user':'nobody'}"), 422);
    assert_status(POST("olga", "/v1/campaigns", "{'name':'Other','system':'world-story'}"), 201);
    war_battle();
    assert_next_is(stream, "battle.requested");
}

Test(events, last_event_id_resumes_across_a_restart_and_overrides_the_query)
{
    const char *last_seen = text_of("%d", last_seq());
    war_battle();
    daemon_stop();
    daemon_start(0);
    struct wire *stream = events_open(NULL, WAR "/events?after=1", last_seen);
    assert_next_is(stream, "battle.requested");
    assert_next_is(stream, "battle.accepted");
}

Test(events, a_last_event_id_that_is_no_seq_is_refused)
{
    assert_problem(CALL("GET", NULL, WAR "/events", .headers = {"Last-Event-ID: latest"}), 422,
                   "invalid");
}

Test(events, an_idle_stream_has_heartbeats)
{
    daemon_stop();
    daemon_start(.flags = "--heartbeat-seconds 1");
    struct wire *stream = follow(NULL);
    cr_assert_str_eq(wire_read_until(stream, "\n\n"), ": heartbeat\n\n");
    cr_assert_str_eq(wire_read_until(stream, "\n\n"), ": heartbeat\n\n");
}

Test(events, going_private_ends_them_for_outsiders_alone)
{
    struct wire *signed_out = follow(NULL);
    struct wire *outsider = follow("oscar");
    struct wire *member = follow("mia");
    go_private();
    assert_lacks(wire_read_rest(signed_out), "data:");
    assert_lacks(wire_read_rest(outsider), "data:");
    assert_next_is(member, "campaign.updated");
    assert_problem(GET("oscar", WAR "/events"), 404, "not-found");
}

Test(events, removal_from_a_private_campaign_ends_them)
{
    go_private();
    struct wire *stream = follow("mia");
    assert_status(DELETE("olga", WAR "/members/mia"), 204);
    assert_lacks(wire_read_rest(stream), "data:");
}

Test(events, removal_from_a_public_campaign_does_not)
{
    struct wire *stream = follow("mia");
    assert_status(DELETE("olga", WAR "/members/mia"), 204);
    war_battle();
    assert_next_is(stream, "member.removed");
    assert_next_is(stream, "battle.requested");
}

Test(events, none_is_sent_on_a_revoked_token)
{
    struct wire *stream = follow("mia");
    assert_status(DELETE("mia", "/v1/sessions/current"), 204);
    war_battle();
    assert_lacks(wire_read_rest(stream), "data:");
}
