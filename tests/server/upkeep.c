/* Research, trade and units: what a rating is made of, and what a unit fights at. */
#include "harness/harness.h"

TestSuite(upkeep, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *research(const char *nation, const char *technology)
{
    POST("olga", WAR "/technologies", "{'name':'%s'}", technology);
    return POST("olga", text_of(WAR "/nations/%s/technologies", nation), "{'technology':'%s'}",
                technology);
}

static const struct response *sell_radar(const char *seller, const char *buyer)
{
    return POST("olga", text_of(WAR "/nations/%s/technologies", buyer),
                "{'technology':'radar','from':'%s'}", seller);
}

Test(upkeep, a_rating_is_seven_for_each_military_technology_researched)
{
    POST("mia", WAR "/technologies", "{'name':'farming','military':false}");
    research("north", "farming");
    research("north", "radar");
    research("north", "jets");
    assert_problem(research("north", "jets"), 409, "taken");
    assert_like(PATCH("olga", WAR "/nations/north", "{'science_adjustment':-20}"), "",
                "{'science':-6,'science_steps':[{'label':'jets','value':7},"
                "{'label':'radar','value':7},{'label':'Adjustment','value':-20}]}");
    assert_at(PATCH("olga", WAR "/nations/north", "{'science_adjustment':null}"), "/science", "14");
}

Test(upkeep, a_bought_technology_fights_at_its_researchers_current_rating)
{
    research("east", "radar");
    assert_invalid(sell_radar("south", "north"), "/from");
    assert_status(sell_radar("east", "south"), 201);
    assert_like(sell_radar("south", "north"), "", "{'from':'south','origin':'east'}");
    assert_at(GET(NULL, WAR "/nations/north"), "/science", "0");

    assert_at(PATCH("alice", WAR "/units/north-tanks", "{'technology':'radar'}"), "/science", "7");
    PATCH("olga", WAR "/nations/east", "{'science_adjustment':300}");
    const char *roll = text_of("%s/roll", war_shot(war_battle()));
    const struct response *rolled = POST("dora", roll, "{}");
    assert_at(rolled, "/input/attackers/0/science", "307");
    assert_at(rolled, "/result/exchanges/0/values/modifier", "-3");
    assert_at(GET(NULL, WAR "/units/north-infantry"), "/science", "0");
}

Test(upkeep, what_was_bought_can_still_be_researched)
{
    PATCH("olga", WAR "/nations/east", "{'science_adjustment':300}");
    research("east", "radar");
    sell_radar("east", "north");
    PATCH("alice", WAR "/units/north-tanks", "{'technology':'radar'}");
    assert_like(research("north", "radar"), "", "{'from':null,'origin':'north'}");
    assert_at(GET(NULL, WAR "/units/north-tanks"), "/science", "7");
    assert_problem(sell_radar("east", "north"), 409, "taken");
}

Test(upkeep, a_rating_past_the_engines_range_still_fights)
{
    PATCH("olga", WAR "/nations/north", "{'science_adjustment':1000}");
    research("north", "radar");
    const char *roll = text_of("%s/roll", war_shot(war_battle()));
    assert_at(POST("dora", roll, "{}"), "/result/exchanges/0/values/modifier", "-5");
}

Test(upkeep, a_grant_lasts_only_while_the_unit_is_built_on_it)
{
    assert_invalid(POST("mia", WAR "/technologies", "{'name':'x','grants':{'ready':99}}"),
                   "/grants/ready");
    POST("mia", WAR "/technologies", "{'name':'wings','grants':{'class':'bomber'}}");
    const char *unit = WAR "/units/north-tanks";
    assert_invalid(PATCH("alice", unit, "{'technology':'wings'}"), "/technology");

    research("north", "wings");
    assert_at(PATCH("alice", unit, "{'technology':'wings'}"), "/stats/class", "'bomber'");
    assert_invalid(PATCH("alice", unit, "{'stats':{'class':{}}}"), "/stats/class");
    assert_at(PATCH("alice", unit, "{'stats':{'ready':3}}"), "/stats/class", "'bomber'");
    assert_like(PATCH("alice", unit, "{'technology':null}"), "/stats",
                "{'class':'main-battle-tank','ready':3}");
}

Test(upkeep, players_do_none_if_the_campaign_says_so)
{
    PATCH("olga", WAR, "{'upkeep':'directors'}");
    PATCH("olga", WAR "/nations/south", "{'players':['dirk']}");
    assert_status(PATCH("alice", WAR "/units/north-tanks", "{'name':'A'}"), 403);
    assert_status(PATCH("dirk", WAR "/units/south-tanks", "{'name':'A'}"), 403);
    assert_status(PATCH("dirk", WAR "/units/north-tanks", "{'retired':true}"), 200);

    assert_at(PATCH("olga", WAR, "{'upkeep':null}"), "/upkeep", "'players'");
    assert_at(PATCH("alice", WAR "/units/north-tanks", "{'retired':null}"), "/retired", "false");
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(upkeep, an_id_is_made_from_a_name_in_any_script)
{
    const char *nations = WAR "/nations";
    assert_like(POST("olga", nations, "{'name':'Côte d’Azur 🚀'}"), "",
                "{'id':'cote-dazur','name':'Côte d’Azur 🚀'}");
    assert_problem(POST("olga", nations, "{'name':'Côte d’Azur 🚀'}"), 409, "taken");
    const char *alike = string_at(POST("olga", nations, "{'name':'Cote dAzur!'}"), "/id");
    cr_assert_eq(strncmp(alike, "cote-dazur-", 11), 0);

    const char *yamato = string_at(POST("olga", nations, "{'name':'大和'}"), "/id");
    cr_assert_str_neq(yamato, string_at(POST("olga", nations, "{'name':'武蔵'}"), "/id"));
    assert_at(GET(NULL, "%s/%s", nations, yamato), "/name", "'大和'");

    const char *longest =
        string_at(POST("olga", nations, "{'name':'%s'}", repeated("Land", 30)), "/id");
    assert_contains(
        string_at(POST("olga", WAR "/units",
                       "{'nation':'%s','name':'Navy','stats':{'class':'frigate'}}", longest),
                  "/id"),
        text_of("%s-navy", longest));

    const struct response *unit =
        POST("alice", WAR "/units", "{'nation':'north','name':'%s','stats':{'class':'frigate'}}",
             repeated("Long ", 24));
    cr_assert_eq(strncmp(string_at(unit, "/id"), "north-long-long", 15), 0);
    assert_status(GET(NULL, "%s", header_of(unit, "Location")), 200);
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(upkeep, leaving_ends_every_role_and_the_last_owner_cannot)
{
    assert_problem(DELETE("olga", WAR "/members/olga"), 409, "last-owner");
    assert_problem(POST("olga", WAR "/members", "{'user':'olga','owner':false}"), 409,
                   "last-owner");
    assert_invalid(POST("olga", WAR "/members", "{'user':'nobody'}"), "/user");
    assert_invalid(PATCH("olga", WAR "/nations/east", "{'players':['mia','nobody']}"),
                   "/players/1");

    const char *battle = war_battle();
    assert_status(DELETE("dora", WAR "/members/dora"), 204);
    assert_status(DELETE("olga", WAR "/members/bob"), 204);
    assert_at(GET(NULL, "%s", battle), "/director", "null");
    assert_at(GET(NULL, WAR "/nations/south"), "/players", "[]");

    assert_at(POST("olga", WAR "/members", "{'user':'mia','owner':true}"), "/owner", "true");
    assert_status(DELETE("olga", WAR "/members/olga"), 204);
}
