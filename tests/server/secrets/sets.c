/* The steps that the tests of orders and secrets share. */
#include "secrets/sets.h"

void start_first_round(void)
{
    start_war();
    war_battle();
    assert_status(POST("dora", BATTLE "/rounds", "{}"), 201);
}

static const char *hide_orders(const char *user, const char *own, const char *other)
{
    const struct response *set =
        POST(user, BATTLE "/orders",
             "{'secret':true,'nonce':'c0ffeec0ffee','note':'hushed plan','attacks':["
             "{'action':'shot','attackers':['%s-tanks'],'defenders':['%s-tanks']},"
             "{'action':'shot','attackers':['%s-tanks'],'defenders':['%s-tanks'],'repeat':2,'note':"
             "'hushed flank'}]}",
             own, other, own, other);
    assert_status(set, 201);
    return header_of(set, "Location");
}

const char *north_hides_orders(void)
{
    return hide_orders("alice", "north", "south");
}

const char *south_hides_orders(void)
{
    return hide_orders("bob", "south", "north");
}

const struct run *verify_war(void)
{
    return shell("herald verify --json %s", war_save_log());
}
