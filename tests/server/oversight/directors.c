/* Revoking and replacing directors, and their reviews of units. */
#include "harness/harness.h"

TestSuite(directors, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

#define REVIEWS WAR "/units/north-tanks/reviews"
#define AS_INFANTRY "{'verdict':'reclassified','stats':{'class':'infantry'},'reason':'No armour.'}"

static const struct response *act_on(const char *user, const char *path, const char *verb)
{
    return POST(user, text_of("%s/%s", path, verb), "{}");
}

static const struct response *revoke_dora(const char *user, bool dishonesty)
{
    return POST(user, WAR "/directors/dora/revoke", "{'reason':'By vote.','dishonesty':%s}",
                dishonesty ? "true" : "false");
}

static const struct response *designate_dora(void)
{
    return POST("olga", WAR "/directors", "{'user':'dora'}");
}

Test(directors, revoking_takes_effect_at_once)
{
    const char *battle = war_battle();
    const char *approved = war_shot(battle);
    assert_status(act_on("dora", approved, "approve"), 200);
    assert_problem(revoke_dora("dirk", false), 403, "forbidden");
    assert_at(revoke_dora("olga", false), "/status", "'revoked'");

    assert_like(GET(NULL, "%s", battle), "", "{'status':'open','director':null}");
    assert_status(act_on("dora", approved, "roll"), 403);
    assert_status(POST("dora", text_of("%s/reject", approved), "{'reason':'x'}"), 403);
    assert_status(act_on("dora", battle, "close"), 403);
    assert_status(act_on("dora", battle, "accept"), 403);
    assert_status(POST("dora", REVIEWS, AS_INFANTRY), 403);

    assert_status(designate_dora(), 201);
    assert_status(act_on("dora", approved, "roll"), 403);
}

/* The same data directory is played twice: once as it was, and once with a new director. */
Test(directors, a_takeover_leaves_the_dice_unchanged)
{
    const char *battle = war_battle();
    const char *order = "{'action':'dice','situation':{'count':20,'sides':100},'nonce':'ab'}";
    const char *waiting = war_attack("alice", battle, "%s", order);
    daemon_stop();
    assert_status(shell("cp -a data copy"), 0);
    daemon_start(.data = "copy");
    const json_t *first = value_at(act_on("dora", waiting, "roll"), "/result");
    const json_t *second =
        value_at(act_on("dora", war_attack("bob", battle, "%s", order), "roll"), "/result");
    daemon_stop();

    daemon_start(0);
    assert_status(revoke_dora("olga", true), 200);
    assert_at(act_on("dirk", battle, "accept"), "/director", "'dirk'");
    cr_assert(json_equal(value_at(act_on("dirk", waiting, "roll"), "/result"), first));
    const char *next = war_attack("bob", battle, "%s", order);
    cr_assert(json_equal(value_at(act_on("dirk", next, "roll"), "/result"), second));
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(directors, a_ban_outlasts_leaving_and_rejoining)
{
    assert_at(revoke_dora("olga", true), "/status", "'banned'");
    assert_problem(designate_dora(), 409, "banned");
    assert_status(revoke_dora("olga", false), 409);

    assert_status(DELETE("dora", WAR "/members/dora"), 204);
    assert_problem(designate_dora(), 409, "banned");
    const char *code = string_at(POST("olga", WAR "/invites", "{}"), "/code");
    assert_status(POST("dora", "/v1/invites/accept", "{'invite':'%s'}", code), 200);
    assert_problem(designate_dora(), 409, "banned");
    assert_like(GET(NULL, WAR "/audit"), "/directors/1", "{'user':'dora','status':'banned'}");
}

Test(directors, leaving_first_does_not_escape_a_ban)
{
    assert_status(DELETE("dora", WAR "/members/dora"), 204);
    assert_at(revoke_dora("olga", true), "/status", "'banned'");
    assert_problem(designate_dora(), 409, "banned");
}

Test(directors, a_review_upholds_a_unit_or_reclassifies_it)
{
    assert_invalid(POST("dora", REVIEWS, "{'verdict':'upheld','stats':{'ready':1},'reason':'x'}"),
                   "/stats");
    assert_invalid(POST("dora", REVIEWS, "{'verdict':'reclassified','reason':'x'}"), "/stats");
    assert_status(POST("dora", REVIEWS, "{'verdict':'upheld','reason':'It fits.'}"), 201);
    assert_at(GET(NULL, WAR "/units/north-tanks"), "/stats/class", "'main-battle-tank'");

    assert_status(POST("dirk", REVIEWS, AS_INFANTRY), 201);
    assert_like(GET(NULL, WAR "/units/north-tanks"), "/stats", "{'class':'infantry','ready':12}");
    assert_like(GET(NULL, REVIEWS), "/items",
                "[{'director':'dora','verdict':'upheld','reason':'It fits.'},{'director':'dirk'}]");
}

Test(directors, a_reclassification_that_a_grant_would_cover_is_refused)
{
    const char *unit = WAR "/units/north-tanks";
    const char *reviews = WAR "/units/north-tanks/reviews";
    const char *verdict = "{'verdict':'reclassified','stats':{'class':'fighter'},'reason':'Loud.'}";
    POST("alice", WAR "/technologies", "{'name':'Jet','grants':{'class':'stealth-fighter'}}");
    POST("alice", WAR "/nations/north/technologies", "{'technology':'jet'}");
    assert_status(PATCH("alice", unit, "{'technology':'jet'}"), 200);
    assert_invalid(POST("dora", reviews, "%s", verdict), "/stats/class");
    assert_status(
        POST("dora", reviews, "{'verdict':'reclassified','stats':{'ready':2},'reason':'Few.'}"),
        201);

    assert_status(PATCH("dora", unit, "{'technology':null}"), 200);
    assert_status(POST("dora", reviews, "%s", verdict), 201);
    assert_at(GET(NULL, "%s", unit), "/stats/class", "'fighter'");
}

Test(directors, only_a_director_outside_its_wars_reviews_a_unit)
{
    assert_status(PATCH("olga", WAR "/nations/south", "{'players':['bob','dirk']}"), 200);
    assert_problem(POST("dirk", WAR "/units/south-tanks/reviews", AS_INFANTRY), 403, "not-neutral");
    assert_problem(POST("olga", REVIEWS, AS_INFANTRY), 403, "not-director");
    const char *attack = war_shot(war_battle());
    assert_problem(POST("dirk", REVIEWS, AS_INFANTRY), 403, "not-neutral");

    assert_status(act_on("dora", attack, "approve"), 200);
    assert_problem(POST("dora", REVIEWS, AS_INFANTRY), 409, "unit-held");
}
