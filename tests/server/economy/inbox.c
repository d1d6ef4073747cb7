/* Requests, actions and the turn in an inbox. */
#include "economy/treasuries.h"

TestSuite(economy_inbox, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

#define INBOX "/v1/me/inbox"

Test(economy_inbox, a_player_is_asked_to_finish_only_where_turns_are_played)
{
    assert_at(GET("alice", INBOX), "/items", "[]");
    POST("dora", WAR "/turns", "{'deadline':'2031-03-08T18:00:00Z'}");
    assert_like(GET("alice", INBOX), "/items",
                "[{'kind':'turn','nation':'north','turn':2,'deadline':'2031-03-08T18:00:00Z'}]");
    POST("alice", WAR "/turns/current/ready", "{'nation':'north'}");
    assert_at(GET("alice", INBOX), "/items", "[]");
    assert_at(GET("dora", INBOX), "/items", "[]");
}

Test(economy_inbox, a_director_has_what_they_may_settle_page_by_page)
{
    adopt_treasuries("nation.gold += 1");
    PATCH("olga", NORTH, "{'players':['alice','dirk']}");
    PATCH("alice", WAR "/units/north-tanks", "{'stats':{'ready':13}}");
    POST("alice", NORTH "/actions", "{'action':'scavenge','attackers':['north-tanks']}");
    POST("bob", WAR "/nations/south/actions", "{'action':'scavenge','attackers':['south-tanks']}");
    POST("alice", NORTH "/actions", "{'action':'scavenge','attackers':['north-tanks']}");

    const struct response *page = GET("dora", INBOX "?limit=2");
    assert_like(page, "/items",
                "[{'kind':'request','request':1,'nation':'north','filed_by':'alice'},"
                " {'kind':'action','nation':'north','count':2}]");
    assert_like(GET("dora", INBOX "?after=%s", string_at(page, "/next")), "/items",
                "[{'kind':'action','nation':'south','count':1}]");
    assert_like(GET("dirk", INBOX), "/items",
                "[{'kind':'action','nation':'south'},{'kind':'turn','nation':'north'}]");
}
