/* Who reads a secret, and that nobody else learns anything of it. */
#include "secrets/sets.h"

TestSuite(secret_readers, .init = start_first_round, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *made(const struct response *response)
{
    assert_status(response, 201);
    return header_of(response, "Location");
}

static const char *north_hides_a_treaty(void)
{
    return made(POST("alice", WAR "/secrets",
                     "{'nation':'north','text':'hushed treaty','shared_with':['east']}"));
}

static const char *dora_rolls_for_north(void)
{
    return made(POST(
        "dora", WAR "/rolls",
        "{'formula':'7d13','secret':true,'purpose':'Scouts','nation':'north','note':'hushed'}"));
}

static void assert_readers(const char *path, const char *readers)
{
    static const char *const USERS[] = {"admin", "olga",  "dora", "dirk", "alice",
                                        "bob",   "carol", "mia",  "oscar"};
    assert_lacks(GET(NULL, "%s", path)->text, "hushed");
    for (size_t index = 0; index < sizeof USERS / sizeof *USERS; index++)
        cr_expect_eq(strstr(GET(USERS[index], "%s", path)->text, "hushed") != NULL,
                     strstr(readers, USERS[index]) != NULL, "%s as %s", path, USERS[index]);
}

Test(secret_readers, held_the_role_when_it_was_made_and_hold_it_still)
{
    const char *orders = north_hides_orders();
    const char *note = north_hides_a_treaty();
    const char *roll = dora_rolls_for_north();
    assert_readers(orders, "alice dora");
    assert_readers(note, "alice carol dora dirk");
    assert_readers(roll, "alice dora");

    assert_status(PATCH("olga", WAR "/nations/north", "{'players':['mia']}"), 200);
    assert_status(POST("dora", BATTLE "/release", "{}"), 200);
    assert_status(POST("dirk", BATTLE "/accept", "{}"), 200);
    assert_readers(orders, "");
    assert_readers(note, "carol dora dirk");
    assert_readers(roll, "dora");
    assert_status(POST("dirk", BATTLE "/orders/open", "{}"), 200);
    assert_contains(GET(NULL, "%s", orders)->text, "hushed");
}

Test(secret_readers, a_retry_shows_nothing_to_a_maker_who_has_lost_the_role)
{
    static const struct {
        const char *user, *path, *body;
    } MADE[] = {
        {"alice", BATTLE "/orders",
         "{\"text\":\"North Tanks -> South Tanks\",\"secret\":true,\"note\":\"hushed\"}"},
        {"alice", WAR "/secrets", "{\"nation\":\"north\",\"text\":\"hushed\"}"},
        {"dora", WAR "/rolls",
         "{\"formula\":\"d6\",\"secret\":true,\"purpose\":\"Spy\",\"note\":\"hushed\"}"},
    };
    for (int try = 1; try <= 3; try++) {
        if (try == 3) {
            assert_status(PATCH("olga", WAR "/nations/north", "{'players':['mia']}"), 200);
            assert_status(POST("olga", WAR "/directors/dora/revoke", "{'reason':'Away.'}"), 200);
        }
        for (size_t index = 0; index < sizeof MADE / sizeof *MADE; index++) {
            const struct response *reply =
                CALL("POST", MADE[index].user, MADE[index].path, MADE[index].body,
                     .headers = {text_of("Idempotency-Key: %zu", index)});
            cr_expect_eq(strstr(reply->text, "hushed") != NULL, try < 3, "%s", reply->text);
            if (try == 3)
                cr_expect_str_eq(reply->text, GET(MADE[index].user, "%s", made(reply))->text);
        }
    }
}

Test(secret_readers, an_opened_note_can_be_redacted_and_leaves_no_copy)
{
    const char *note = north_hides_a_treaty();
    assert_status(POST("carol", text_of("%s/open", note), "{}"), 403);
    const struct response *opened = POST("alice", text_of("%s/open", note), "{}");
    assert_like(GET(NULL, "%s", note), "",
                "{'status':'open','text':'hushed treaty','shared_with':['east']}");
    assert_status(
        POST("olga", text_of(WAR "/log/%d/redact", number_at(opened, "/text_entry")), "{}"), 200);
    assert_at(GET("alice", "%s", note), "/text", "null");
    assert_sound(verify_war());
    daemon_stop();
    assert_status(shell("grep -rq 'hushed treaty' data"), 1);
}

Test(secret_readers, an_opened_roll_is_what_its_readers_saw_and_counts_those_still_closed)
{
    const char *roll = dora_rolls_for_north();
    dora_rolls_for_north();
    const struct response *closed = GET("alice", "%s", roll);
    cr_assert_null(value_at(closed, "/seed"));
    const struct response *opened = POST("dirk", text_of("%s/open", roll), "{}");
    cr_assert(json_equal(value_at(closed, "/result/exchanges/0"),
                         value_at(opened, "/result/exchanges/0")));
    assert_at(opened, "/still_closed", "1");
    assert_like(GET(NULL, WAR "/audit"), "/directors/1",
                "{'user':'dora','rolls':1,'closed_rolls':1}");
    assert_verdict(verify_war(), 0, "{'ok':true,'secrets':{'open':1,'closed':1}}");
}

Test(secret_readers, a_player_rolls_only_if_the_owner_lets_them_and_never_in_secret)
{
    assert_status(POST("alice", WAR "/rolls", "{'formula':'d6'}"), 403);
    assert_status(PATCH("olga", WAR, "{'player_rolls':true}"), 200);
    assert_like(POST("alice", WAR "/rolls", "{'formula':'d1 + 2'}"), "",
                "{'official':false,'result':{'exchanges':[{'values':{'total':3}}]}}");
    assert_at(POST("dora", WAR "/rolls", "{'formula':'d6'}"), "/official", "true");
    assert_invalid(POST("dora", WAR "/rolls", "{'formula':'2d'}"), "/formula");
    assert_status(POST("alice", WAR "/rolls", "{'formula':'d6','secret':true,'purpose':'p'}"), 403);
    assert_sound(verify_war());
}
