/* Committing forces to a battle. */
#include "forces/copies.h"
#include "verify/commands.h"
#include "verify/forger.h"

#define FORD WAR "/battles/1"
#define HILL WAR "/battles/2"
#define TANKS "'north-tanks'"
#define INFANTRY "'north-infantry'"

static const struct card FORCES_CARDS[] = {
    {3, "PUT", "dora", "/battles/$B/forces/$1", "{'units':['$U']}"},
    {2, "PUT", "bob", "/battles/$B/forces/$2", "{'units':['$U']}"},
    {1, "DELETE", "dora", "/battles/$B/nations/$N"},
    {2, "POST", "dora", "/battles/$B/nations", "{'nation':'$N','side':1}"},
    {1, "POST", "dora", "/battles/$B/close", "{'winner':1,'note':'Held.'}"},
    {1, "POST", "dirk", "/battles/$L/decline", "{'reason':'Too soon.'}"},
    {4, "POST", "bob", "/battles/$B/attacks/$#/dispute", "{'reason':'We were dug in.'}"},
    {4, "POST", "dirk", "/battles/$B/attacks/$#/verdict", "{'verdict':'mistaken','reason':'So.'}"},
    {3, "PATCH", "dirk", "/units/$U", "{'location':'Å$#','details':{'Ø$#':'x'},'reason':'Moved.'}"},
    {0},
};
ADD_DECK(FORCES_CARDS)

static void start_battle(void)
{
    start_war();
    war_battle();
}

TestSuite(committing, .init = start_battle, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *commit(const char *user, const char *battle, const char *units)
{
    return PUT(user, text_of("%s/forces/north", battle), "{'units':[%s]}", units);
}

static const struct response *shoot(const char *user, const char *battle, const char *attacker,
                                    const char *defender)
{
    return POST(user, text_of("%s/attacks", battle),
                "{'action':'shot','attackers':[%s],'defenders':[%s]}", attacker, defender);
}

Test(committing, only_listed_units_fight_and_count)
{
    assert_like(GET(NULL, FORD), "/roster/0", "{'units':null,'strength':22}");
    assert_like(commit("alice", FORD, TANKS), "", "{'units':[" TANKS "],'strength':12}");
    assert_contains(shoot("alice", FORD, INFANTRY, "'south-tanks'")->text, "not among the forces");
    assert_contains(shoot("bob", FORD, "'south-tanks'", INFANTRY)->text, "not among the forces");
    assert_status(shoot("alice", FORD, TANKS, "'south-infantry'"), 201);
    assert_at(POST("dora", FORD "/rounds", "{}"), "/strength", "[12,22]");
    assert_status(commit("alice", FORD, TANKS "," INFANTRY), 200);
    assert_at(GET(NULL, FORD), "/opening_strength", "[12,22]");
    assert_copies_agree((const char *[]){FORD "/forces/north", FORD "/rounds", NULL});
}

Test(committing, a_player_adds_and_only_the_director_takes_away)
{
    assert_problem(commit("bob", FORD, TANKS), 403, "forbidden");
    assert_problem(commit("dirk", FORD, TANKS), 403, "forbidden");
    assert_problem(commit("olga", FORD, TANKS), 403, "forbidden");
    assert_invalid(commit("alice", FORD, TANKS ",'south-tanks'"), "/units/1");
    assert_invalid(commit("alice", FORD, "'nobody'"), "/units/0");
    assert_status(commit("alice", FORD, TANKS), 200);
    assert_status(commit("alice", FORD, TANKS "," INFANTRY), 200);
    assert_problem(commit("alice", FORD, INFANTRY), 403, "forbidden");
    assert_at(commit("dora", FORD, INFANTRY), "/units", "[" INFANTRY "]");
    assert_status(POST("dora", FORD "/close", "{}"), 200);
    assert_problem(commit("dora", FORD, TANKS), 409, "wrong-state");
}

Test(committing, the_rest_stay_their_players_but_what_changes_needs_the_director)
{
    assert_status(commit("alice", FORD, TANKS), 200);
    assert_problem(PATCH("alice", WAR "/units/north-tanks", "{'name':'T','reason':'r'}"), 403,
                   "forbidden");
    assert_status(PATCH("alice", WAR "/units/north-infantry", "{'stats':{'ready':900}}"), 200);
    assert_status(POST("alice", WAR "/units",
                       "{'id':'new','nation':'north','name':'New','stats':{'class':'frigate'}}"),
                  201);
    assert_problem(commit("alice", FORD, TANKS "," INFANTRY), 403, "forbidden");
    daemon_stop();
    daemon_start(0);
    assert_problem(commit("alice", FORD, TANKS ",'new'"), 403, "forbidden");
    assert_status(commit("dora", FORD, TANKS "," INFANTRY ",'new'"), 200);
    assert_problem(PATCH("alice", WAR "/units/new", "{'name':'N','reason':'r'}"), 403, "forbidden");
}

Test(committing, a_unit_that_has_only_moved_can_still_be_committed)
{
    assert_status(commit("alice", FORD, TANKS), 200);
    assert_status(PATCH("alice", WAR "/units/north-infantry",
                        "{'location':'The Ford','details':{'Orders':'March'}}"),
                  200);
    assert_status(commit("alice", FORD, TANKS "," INFANTRY), 200);
    assert_copies_agree((const char *[]){FORD, WAR "/units/north-infantry/history", NULL});
}

Test(committing, a_unit_is_in_one_battle_until_that_closes)
{
    war_battle();
    assert_status(commit("alice", FORD, TANKS), 200);
    assert_at(GET(NULL, HILL), "/roster/0/strength", "10");
    assert_contains(shoot("alice", HILL, TANKS, "'south-tanks'")->text, "committed to battle 1");
    assert_problem(commit("dora", HILL, TANKS), 409, "wrong-state");
    assert_at(GET(NULL, WAR "/nations/north"), "/committed", "{" TANKS ":1}");
    /* The second battle has no list, so the infantry is at war there. */
    assert_status(PATCH("alice", WAR "/units/north-infantry", "{'name':'I','reason':'r'}"), 403);

    assert_status(POST("dora", FORD "/close", "{}"), 200);
    assert_status(commit("alice", HILL, TANKS), 200);
}

Test(committing, no_list_gets_a_unit_out_of_an_attack)
{
    war_battle();
    assert_status(shoot("bob", FORD, "'south-tanks'", TANKS), 201);
    assert_problem(commit("alice", FORD, INFANTRY), 403, "forbidden");
    assert_status(POST("dora", FORD "/attacks/1/approve", "{}"), 200);
    assert_problem(commit("dora", FORD, INFANTRY), 409, "unit-held");
    assert_problem(commit("dora", HILL, TANKS), 409, "unit-held");
    assert_status(commit("alice", FORD, TANKS), 200);
}

Test(committing, a_pending_attack_on_a_unit_that_is_taken_away_is_not_rolled)
{
    assert_status(shoot("bob", FORD, "'south-tanks'", TANKS), 201);
    assert_status(commit("dora", FORD, INFANTRY), 200);
    assert_like(POST("dora", FORD "/roll", "{}"), "", "{'rolled':[],'rejected':[1]}");
}

static const struct run *forge(const char *actor, int battle, const char *unit)
{
    json_t *log = forger_take_log();
    json_auto_t *data =
        json_pack("{s:i, s:s, s:[s]}", "battle", battle, "nation", "north", "units", unit);
    forger_set(log, forger_append(log, actor, "forces.committed", data), "/v", "2");
    return forger_publish(log);
}

Test(committing, verify_holds_a_host_to_the_same)
{
    war_battle();
    assert_status(commit("alice", FORD, TANKS), 200);
    int next = number_at(GET(NULL, WAR), "/entries") + 1;
    assert_sound(forge("alice", 2, "north-infantry"));
    assert_unsound(forge("dora", 2, "north-tanks"), next, "wrong-state");
    assert_unsound(forge("bob", 2, "north-infantry"), next, "forbidden");
    assert_unsound(forge("alice", 1, "north-infantry"), next, "forbidden");
    assert_sound(forge("dora", 1, "north-infantry"));
}
