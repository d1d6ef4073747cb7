/* Posts that tell of plain rolls, unfiled orders, and units that have changed hands. */
#include "harness/harness.h"

#define FORD WAR "/battles/1"

TestSuite(later_posts, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *roll(const char *user, const char *body)
{
    const struct response *made = POST(user, WAR "/rolls", "%s", body);
    assert_status(made, 201);
    return text_of(WAR "/rolls/%d", number_at(made, "/id"));
}

static const char *post_of(const char *user, const char *path)
{
    const struct response *post = GET(user, "%s/report", path);
    assert_status(post, 200);
    return post->text;
}

Test(later_posts, a_plain_roll_has_its_dice_its_note_and_its_assurance)
{
    const char *path = roll("dora", "{'formula':'4d6kh3','purpose':'[b]Harvest','note':'Rain.'}");
    const struct response *made = GET(NULL, "%s", path);
    const char *post = post_of(NULL, path);
    assert_contains(post, string_at(made, "/result/exchanges/0/summary"));
    assert_contains(post, "dora, a Battle Director");
    assert_contains(post, "Rain.");
    assert_contains(post, "Assurance: ");
    assert_contains(post, string_at(GET(NULL, WAR), "/head"));
    assert_lacks(GET(NULL, "%s/report?format=bbcode", path)->text, "[b]Harvest");
    assert_status(GET(NULL, WAR "/rolls/1/report"), 404);

    assert_status(PATCH("olga", WAR, "{'player_rolls':true}"), 200);
    assert_contains(post_of(NULL, roll("alice", "{'formula':'d6'}")), "not official");
}

Test(later_posts, a_closed_roll_is_told_to_its_readers_alone)
{
    const char *path = roll(
        "dora", "{'formula':'3d77','purpose':'Spy','note':'Hush','secret':true,'nation':'north'}");
    static const char *const OTHERS[] = {"olga", "dirk", "bob"};
    const char *public = post_of(NULL, path);
    assert_contains(public, "Spy");
    assert_lacks(public, "3d77 ");
    assert_lacks(public, "Result");
    assert_lacks(public, "Hush");
    for (size_t index = 0; index < sizeof OTHERS / sizeof *OTHERS; index++)
        cr_assert_str_eq(post_of(OTHERS[index], path), public);
    assert_contains(post_of("alice", path), "3d77 comes to");
    assert_contains(post_of("dora", path), "still secret");

    assert_status(POST("dora", text_of("%s/open", path), "{}"), 200);
    assert_contains(post_of(NULL, path), "3d77 comes to");
    assert_contains(post_of(NULL, path), "keeps 0 other rolls closed");
}

Test(later_posts, a_round_lists_the_orders_that_could_not_be_filed)
{
    war_battle();
    assert_status(POST("dora", FORD "/rounds", "{}"), 201);
    assert_status(POST("alice", FORD "/orders",
                       "{'secret':true,'text':'North Tanks -> South Tanks\\n"
                       "North Infantry -> South Infantry'}"),
                  201);
    assert_status(PUT("dora", FORD "/forces/north", "{'units':['north-tanks']}"), 200);
    assert_lacks(post_of(NULL, FORD "/rounds/1"), "could not be filed");
    assert_status(POST("dora", FORD "/orders/open", "{}"), 200);
    assert_contains(post_of(NULL, FORD "/rounds/1"), "North, order 2: North Infantry is not among");
    assert_contains(post_of(NULL, FORD), "could not be filed");

    assert_status(POST("dora", FORD "/rounds", "{}"), 201);
    assert_lacks(post_of(NULL, FORD "/rounds/2"), "could not be filed");
}

Test(later_posts, a_unit_that_changes_hands_leaves_its_losses_behind)
{
    war_attack("alice", war_battle(),
               "{'action':'shot','attackers':['north-tanks'],'defenders':['south-infantry'],"
               "'repeat':5,'situation':{'modifiers':[{'label':'ambush','value':-20}]}}");
    assert_status(POST("dora", FORD "/roll", "{}"), 200);
    assert_status(POST("dora", FORD "/close", "{}"), 200);
    const struct response *losses = GET(NULL, FORD "/losses");
    cr_assert_gt(number_at(losses, "/nations/1/lost"), 0);

    assert_status(
        PATCH("dora", WAR "/units/south-infantry", "{'nation':'north','reason':'Taken.'}"), 200);
    cr_assert_str_eq(GET(NULL, FORD "/losses")->text, losses->text);
    assert_contains(post_of(NULL, FORD), "South Infantry (South)");
}
