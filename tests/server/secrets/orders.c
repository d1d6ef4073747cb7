/* Sets of orders, open and secret. */
#include "secrets/sets.h"
#include "verify/commands.h"

#include <sodium.h>

TestSuite(order_sets, .init = start_first_round, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct card CARDS[] = {
    {3, "POST", "dora", "/battles/$B/orders", "{'attacks':[{$O},{$O}]}"},
    {3, "POST", "alice", "/battles/$B/orders",
     "{'attacks':[{$O},{$O,'note':'n'}],'secret':true,'note':'n'}"},
    {2, "POST", "dora", "/battles/$B/orders/open", "{}"},
    {1, "POST", "alice", "/secrets", "{'nation':'$1','text':'t','shared_with':['$N']}"},
    {1, "POST", "alice", "/secrets/$(/secrets)/open", "{}"},
    {2, "POST", "dora", "/rolls", "{'formula':'$#d6','purpose':'p','secret':$?}"},
    {1, "POST", "dirk", "/rolls/$(/rolls)/open", "{}"},
    {0},
};
ADD_DECK(CARDS)

static const char *seed_of_order(const char *sets_seed, int place)
{
    unsigned char key[32];
    unsigned char seed[32];
    char hex[65];
    const char *label = text_of("herald-orders-1:%d", place);
    cr_assert_eq(sodium_hex2bin(key, sizeof key, sets_seed, 64, NULL, NULL, NULL), 0);
    crypto_auth_hmacsha256(seed, (const unsigned char *)label, strlen(label), key);
    return text_of("%s", sodium_bin2hex(hex, sizeof hex, seed, sizeof seed));
}

Test(order_sets, are_filed_whole_or_not_at_all)
{
    assert_status(POST("alice", BATTLE "/orders", "{'attacks':[" NORTH_FIRES "," SOUTH_FIRES "]}"),
                  403);
    assert_at(GET(NULL, BATTLE "/attacks"), "/items", "[]");
    const struct response *set =
        POST("alice", BATTLE "/orders", "{'attacks':[" NORTH_FIRES "," NORTH_FIRES "]}");
    assert_like(
        set, "",
        "{'nation':'north','status':'filed','attacks':[{'id':1,'order':1},{'id':2,'order':2}]}");
    assert_sound(verify_war());
}

Test(order_sets, publish_the_seed_behind_all_theirs_when_their_last_attack_ends)
{
    const char *commitment = string_at(GET(NULL, BATTLE), "/next_commitment");
    assert_status(POST("alice", BATTLE "/orders",
                       "{'nonce':'ab','attacks':[" NORTH_FIRES "," NORTH_FIRES "]}"),
                  201);
    const struct response *second = POST("dora", BATTLE "/attacks/2/roll", "{}");
    assert_at(second, "/assurance", "'committed'");
    cr_assert_null(value_at(second, "/orders_seed"));
    const struct response *first = POST("alice", BATTLE "/attacks/1/withdraw", "{'reason':'r'}");
    const char *seed = string_at(first, "/orders_seed");
    cr_assert_str_eq(string_at(first, "/seed"), seed_of_order(seed, 1));
    cr_assert_str_eq(string_at(second, "/seed"), seed_of_order(seed, 2));

    const char *receipt = GET(NULL, BATTLE "/attacks/2/receipt")->text;
    assert_contains(receipt, text_of("\"next_commitment\":\"%s\"", commitment));
    assert_contains(receipt, seed);
    assert_sound(verify_war());
}

Test(order_sets, secret_ones_open_together_in_the_rosters_order_and_cannot_be_withdrawn)
{
    south_hides_orders();
    const char *replaced = north_hides_orders();
    north_hides_orders();
    assert_at(GET(NULL, BATTLE "/attacks"), "/items", "[]");
    assert_problem(POST("dora", BATTLE "/rounds", "{}"), 409, "wrong-state");
    assert_like(GET("dora", "/v1/me/inbox"), "/items", "[{'kind':'open-orders','battle':1}]");
    assert_status(POST("alice", BATTLE "/orders/open", "{}"), 403);

    const struct response *opened = POST("dora", BATTLE "/orders/open", "{}");
    assert_like(opened, "/attacks",
                "[{'filed_by':'alice','note':null},{'filed_by':'alice','note':'hushed flank'},"
                "{'filed_by':'bob'},{'filed_by':'bob','status':'pending'}]");
    assert_like(opened, "/items/0", "{'note':'hushed plan','status':'filed'}");
    assert_at(GET(NULL, "%s", replaced), "/status", "'replaced'");
    assert_lacks(GET(NULL, "%s", replaced)->text, "hushed");
    assert_problem(POST("alice", BATTLE "/attacks/1/withdraw", "{'reason':'r'}"), 409,
                   "wrong-state");
    assert_status(POST("dora", BATTLE "/roll", "{}"), 200);
    assert_verdict(verify_war(), 0, "{'ok':true,'secrets':{'open':2,'closed':1}}");
}

Test(order_sets, one_that_can_no_longer_be_made_is_listed_with_its_cause)
{
    north_hides_orders();
    assert_status(PATCH("dora", WAR "/units/south-tanks", "{'retired':true,'reason':'r'}"), 200);
    const struct response *opened = POST("dora", BATTLE "/orders/open", "{}");
    assert_at(opened, "/attacks", "[]");
    assert_contains(string_at(opened, "/items/0/unfiled/1/detail"), "retired");
    assert_sound(verify_war());
}

Test(order_sets, closing_the_battle_opens_them_without_filing)
{
    const char *set = north_hides_orders();
    assert_status(POST("dora", BATTLE "/close", "{}"), 200);
    assert_like(GET(NULL, "%s", set), "", "{'status':'opened','attacks':[],'note':'hushed plan'}");
    assert_sound(verify_war());
}

Test(order_sets, are_filed_for_an_author_who_has_left_and_past_the_limit)
{
    north_hides_orders();
    const char *full = SOUTH_FIRES;
    for (int count = 1; count < 200; count++)
        full = text_of("%s," SOUTH_FIRES, full);
    assert_status(POST("bob", BATTLE "/orders", "{'attacks':[%s]}", full), 201);
    assert_problem(POST("bob", BATTLE "/orders", "{'attacks':[" SOUTH_FIRES "]}"), 409,
                   "limit-reached");
    assert_status(DELETE("olga", WAR "/members/alice"), 204);
    assert_like(POST("dora", BATTLE "/orders/open", "{}"), "/attacks/1",
                "{'id':202,'filed_by':'alice'}");
    assert_sound(verify_war());
}

Test(order_sets, a_nation_that_has_not_moved_is_reminded_a_day_before)
{
    assert_status(POST("dora", BATTLE "/rounds", "{'deadline':'2999-01-01T00:00:00Z'}"), 201);
    assert_at(GET("alice", "/v1/me/inbox"), "/items", "[]");
    const char *soon = shell("date -u -d '+5 hours' +%%FT%%TZ | tr -d '\\n'")->out;
    assert_status(POST("dora", BATTLE "/rounds", "{'deadline':'%s'}", soon), 201);
    war_attack("bob", BATTLE, SOUTH_FIRES);
    const struct response *page = GET("alice", "/v1/me/inbox?limit=1");
    assert_at(page, "/items/0/kind", "'answer'");
    assert_like(GET("alice", "/v1/me/inbox?after=%s", string_at(page, "/next")), "/items",
                "[{'kind':'orders','nation':'north','deadline':'%s'}]", soon);
    north_hides_orders();
    cr_assert_eq(length_at(GET("alice", "/v1/me/inbox"), "/items"), 1);
}

Test(order_sets, a_deadline_may_have_any_offset_and_is_kept_in_utc)
{
    assert_at(POST("dora", BATTLE "/rounds", "{'deadline':'2999-03-01T01:00:00+02:00'}"),
              "/deadline", "'2999-02-28T23:00:00Z'");
    assert_at(PATCH("dora", BATTLE "/rounds/2", "{'deadline':'2999-03-01T18:30:00.250Z'}"),
              "/deadline", "'2999-03-01T18:30:00Z'");
    assert_at(POST("dora", WAR "/turns", "{'deadline':'2999-12-31T23:00:00.123456-05:30'}"),
              "/deadline", "'3000-01-01T04:30:00Z'");
    static const char *const UNREAL[] = {"2999-02-30T00:00:00+01:00", "2999-00-01T00:00:00Z",
                                         "9999-12-31T23:00:00-05:00", "2999-03-01T18:30:00"};
    for (size_t index = 0; index < sizeof UNREAL / sizeof *UNREAL; index++)
        assert_at(POST("dora", BATTLE "/rounds", "{'deadline':'%s'}", UNREAL[index]),
                  "/errors/0/pointer", "'/deadline'");
    assert_sound(verify_war());
}

Test(order_sets, secret_ones_outlast_a_kill_a_rebuild_and_a_restore)
{
    const char *set = north_hides_orders();
    daemon_kill();
    assert_status(shell("herald rebuild --data data"), 0);
    assert_status(shell("herald backup --data data copy"), 0);
    daemon_start(.data = "copy");
    assert_at(GET("alice", "%s", set), "/note", "'hushed plan'");
    assert_status(POST("dora", BATTLE "/orders/open", "{}"), 200);
    assert_at(POST("dora", BATTLE "/attacks/1/roll", "{}"), "/status", "'rolled'");
    assert_sound(verify_war());
}

Test(order_sets, secret_ones_lapse_in_a_move_and_the_battle_goes_on)
{
    const char *set = north_hides_orders();
    const char *log = war_save_log();
    daemon_stop();
    remember_token("nina", shell("herald user add nina --data new | tr -d '\\n'")->out);
    assert_status(shell("herald import %s --data new --owner nina", log), 0);
    daemon_start(.data = "new");
    assert_at(GET(NULL, "%s", set), "/status", "'lapsed'");
    assert_at(GET(NULL, BATTLE), "/roster/0/move", "'none'");

    assert_status(POST("nina", WAR "/directors", "{'user':'nina'}"), 201);
    assert_status(POST("nina", BATTLE "/accept", "{}"), 200);
    assert_status(POST("nina", BATTLE "/rounds", "{}"), 201);
    assert_status(POST("nina", BATTLE "/close", "{}"), 200);
}
