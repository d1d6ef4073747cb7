/* Each fixed limit, on the running daemon: what meets it is taken, and one more is refused. Those
 * on sheets and on waiting attacks are tested with sheets and battles. */
#include "harness/harness.h"

TestSuite(limits, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

#define RESOLVE "/v1/systems/world-story/resolve"

/* Numbers from `first` to `last`, each in a copy of `pattern` in place of %g, with commas between.
 */
static const char *series(const char *pattern, int first, int last)
{
    return shell("printf %%s \"$(seq -s, -f \"%s\" %d %d)\"", pattern, first, last)->out;
}

static const struct response *salvo(int attackers, int repeat, int modifiers)
{
    return POST(NULL, RESOLVE,
                "{'action':'shot','repeat':%d,'attackers':[%s],'defenders':[{'id':'d','stats':{'"
                "class':'infantry'}}],"
                "'situation':{'modifiers':[%s]}}",
                repeat, series("{'id':'a%g','stats':{'class':'infantry'}}", 1, attackers),
                series("{'label':'m%g','value':1}", 1, modifiers));
}

static const struct response *throw_dice(int count)
{
    return POST(NULL, RESOLVE, "{'action':'dice','situation':{'count':%d,'sides':6}}", count);
}

Test(limits, a_json_body_has_256_kib)
{
    const char *body = json_text("{'name':'Peace','system':'world-story'}");
    const char *full = text_of("%-*s", 256 << 10, body);
    assert_problem(CALL("POST", "olga", "/v1/campaigns", text_of("%s ", full)), 413, "too-large");
    assert_problem(CALL("POST", "olga", "/v1/campaigns", text_of("%s ", full),
                        .headers = {"Content-Type: text/csv"}),
                   413, "too-large");
    assert_status(CALL("POST", "olga", "/v1/campaigns", full), 201);
}

static const struct response *nested(unsigned depth)
{
    return POST(NULL, RESOLVE, "{'action':'shot','rules':{'x':%s%s}}", repeated("[", depth - 2),
                repeated("]", depth - 2));
}

Test(limits, json_is_16_deep)
{
    assert_lacks(nested(16)->text, "deep");
    assert_contains(nested(17)->text, "16");
    cr_assert_eq(nested(100000)->status / 100, 4);
}

Test(limits, a_name_has_120_characters_and_other_text_4000)
{
    assert_invalid(PATCH("olga", WAR, "{'name':'%s'}", repeated("大", 121)), "/name");
    assert_status(PATCH("olga", WAR, "{'name':'%s'}", repeated("大", 120)), 200);
    const char *reject = text_of("%s/reject", war_shot(war_battle()));
    assert_invalid(POST("dora", reject, "{'reason':'%s'}", repeated("🚀", 4001)), "/reason");
    assert_status(POST("dora", reject, "{'reason':'%s'}", repeated("🚀", 4000)), 200);
}

static const struct response *fight_of(int attackers, int repeat)
{
    return POST(NULL, "/v1/systems/brigade/resolve",
                "{'action':'strength','repeat':%d,'attackers':[%s],'defenders':[{'id':'d','stats':{"
                "'arm':'militia','men':9}}]}",
                repeat, series("{'id':'a%g','stats':{'arm':'militia','men':9}}", 1, attackers));
}

Test(limits, an_attack_has_120_units_and_600_with_repeats)
{
    assert_status(fight_of(119, 1), 200);
    assert_contains(fight_of(120, 1)->text, "120");
    assert_status(fight_of(120, 1), 422);
    assert_status(fight_of(5, 100), 200);
    assert_invalid(fight_of(6, 86), "/repeat");
}

Test(limits, an_attack_has_20_modifiers)
{
    assert_status(salvo(1, 1, 20), 200);
    assert_invalid(salvo(1, 1, 21), "/situation/modifiers");
}

Test(limits, a_throw_has_500_dice)
{
    assert_status(throw_dice(500), 200);
    assert_invalid(throw_dice(501), "/situation/count");
    assert_invalid(throw_dice(9999999), "/situation/count");
}

Test(limits, every_number_has_a_range)
{
    const char *tanks = WAR "/units/north-tanks";
    assert_status(PATCH("alice", tanks, "{'stats':{'ready':1000000}}"), 200);
    assert_invalid(PATCH("alice", tanks, "{'stats':{'ready':1000001}}"), "/stats/ready");
    assert_status(PATCH("olga", WAR "/nations/north", "{'science_adjustment':1001}"), 422);
    assert_status(PUT("olga", WAR "/rules",
                      "{'reason':'r','rules':{'classes':{'infantry':{'defending':1001}}}}"),
                  422);
}

Test(limits, a_battle_has_8_sides_and_64_nations)
{
    for (int nation = 1; nation <= 65; nation++)
        assert_status(POST("olga", WAR "/nations", "{'name':'n%d'}", nation), 201);
    const char *battles = WAR "/battles";
    assert_invalid(POST("dora", battles, "{'title':'T','sides':[%s]}", series("['n%g']", 1, 9)),
                   "/sides");
    assert_status(
        POST("dora", battles, "{'title':'T','sides':[['n1'],[%s]]}", series("'n%g'", 2, 65)), 422);
    assert_status(POST("dora", battles, "{'title':'T','sides':[%s,[%s]]}", series("['n%g']", 1, 7),
                       series("'n%g'", 8, 64)),
                  201);
    assert_status(POST("dora", WAR "/battles/1/accept", "{}"), 200);
    cr_assert_eq(POST("dora", WAR "/battles/1/nations", "{'nation':'n65','side':0}")->status / 100,
                 4);
    cr_assert_eq(length_at(GET(NULL, WAR "/battles/1/nations"), "/items"), 64);
}

Test(limits, a_request_has_30_seconds_or_what_the_host_sets)
{
    assert_contains(shell("herald serve --help | grep -A1 request-seconds")->out, "30");
    daemon_stop();
    daemon_start(.flags = "--request-seconds 1");
    struct wire *slow = wire_open(daemon_port());
    wire_send(slow, "POST /v1/campaigns HTTP/1.1\r\nContent-Length: 2\r\n\r\n{");
    assert_contains(wire_read_rest(slow), "HTTP/1.1 408");
}
