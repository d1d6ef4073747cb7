/* Seeded play over turns, actions, prices and requests. A replay, a rebuild and an import must
 * agree with the live campaign. HERALD_TEST_SEED picks other play. */
#include "economy/treasuries.h"
#include "verify/commands.h"
#include "verify/tables.h"

#include <stdlib.h>

enum {
    MOVES = 400
};

TestSuite(economy_play, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

/* For the play that mixes every subject, in any system. */
static const struct card CARDS[] = {
    {1, "PATCH", "olga", "", "{'upkeep':'requests'}"},
    {2, "POST", "dora", "/turns", "{'note':'n'}"},
    {1, "POST", "alice", "/turns/current/ready", "{'nation':'$1','ready':$?}"},
    {2, "POST", "alice", "/nations/$1/actions", "{'action':'roll','situation':{'formula':'$#d6'}}"},
    {1, "POST", "dirk", "/nations/$1/actions/roll", "{}"},
    {2, "POST", "dirk", "/requests/$(/requests)/approve", "{}"},
    {1, "POST", "dirk", "/nations/$N/technologies/$T/revoke", "{'reason':'r'}"},
    {1, "PATCH", "dirk", "/units/$U", "{'nation':'$N','technology':null,'reason':'r'}"},
    {0},
};
ADD_DECK(CARDS)

/* In a path or a body, @ is a nation, & another, and # a digit. NULL stands for its player. */
#define TANKS "'stats':{'class':'main-battle-tank','ready':#}"
static const struct card MOVES_OF_AN_ECONOMY[] = {
    {1, "PATCH", "olga", "", "{'upkeep':'requests'}"},
    {1, "PATCH", "olga", "", "{'upkeep':'players'}"},
    {3, "POST", "dora", "/turns", "{'nonce':'#'}"},
    {1, "POST", NULL, "/turns/current/ready", "{'nation':'@'}"},
    {2, "PATCH", "dirk", "/nations/@", "{'stats':{'gold':##,'income':#},'reason':'r'}"},
    {2, "POST", NULL, "/units", "{'nation':'@','name':'New ##'," TANKS "}"},
    {1, "POST", "dirk", "/units", "{'nation':'@','name':'Gift ##','free':true," TANKS "}"},
    {2, "POST", NULL, "/nations/@/upkeep",
     "{'research':['radar'],'raise':[{'name':'Radar ##','technology':'radar'," TANKS "}]}"},
    {3, "PATCH", NULL, "/units/@-tanks", "{'stats':{'damaged':#},'retired':null,'reason':'r'}"},
    {1, "PATCH", "dirk", "/units/@-infantry", "{'nation':'&','reason':'r'}"},
    {2, "POST", NULL, "/nations/@/technologies", "{'technology':'jets'}"},
    {2, "POST", NULL, "/nations/&/technologies", "{'technology':'jets','from':'@'}"},
    {2, "POST", "dirk", "/nations/@/technologies/jets/revoke", "{'reason':'r'}"},
    {3, "POST", "dirk", "/requests/approve", "{'requests':[#,1#,2#,3#,4#]}"},
    {1, "POST", "dirk", "/requests/#/reject", "{}"},
    {1, "POST", NULL, "/requests/1#/withdraw", "{}"},
    {3, "POST", NULL, "/nations/@/actions", "{'action':'scavenge','attackers':['@-tanks']}"},
    {2, "POST", NULL, "/nations/@/actions", "{'action':'repair','attackers':['@-tanks']}"},
    {1, "POST", "dirk", "/nations/@/actions/roll", "{}"},
    {2, "POST", "dirk", "/nations/@/actions/#/reject", "{'reason':'r'}"},
    {2, "POST", NULL, "/nations/@/actions/#/withdraw", "{'reason':'r'}"},
    {2, "POST", "dora", "/battles/1/attacks",
     "{'action':'raid','attackers':['@-tanks'],'defenders':['&-tanks']}"},
    {2, "POST", "dora", "/battles/1/attacks/#/approve", "{}"},
    {1, "POST", "dora", "/battles/1/roll", "{}"},
    {1, "GET", "mia", "/requests", NULL},
    {1, "GET", "mia", "/actions", NULL},
    {1, "GET", "mia", "/turns/#/report", NULL},
    {1, "GET", "mia", "/turns/current/preview", NULL},
};

static const char *const NATIONS[] = {"north", "south", "east"};
static const char *const PLAYERS[] = {"alice", "bob", "carol"};

static const char *filled(const char *pattern, int nation, int other, unsigned *seed)
{
    const char *text = "";
    for (const char *at = pattern; *at; at++) {
        size_t plain = strcspn(at, "@&#");
        text = text_of("%s%.*s", text, (int)plain, at);
        at += plain;
        if (!*at)
            break;
        text = *at == '#' ? text_of("%s%d", text, 1 + rand_r(seed) % 9)
                          : text_of("%s%s", text, NATIONS[*at == '@' ? nation : other]);
    }
    return text;
}

static const struct card *draw(unsigned *seed)
{
    size_t count = sizeof MOVES_OF_AN_ECONOMY / sizeof *MOVES_OF_AN_ECONOMY;
    for (;;) {
        const struct card *card = &MOVES_OF_AN_ECONOMY[(size_t)rand_r(seed) % count];
        if ((unsigned)rand_r(seed) % 3 < card->copies)
            return card;
    }
}

static void play_one(unsigned *seed)
{
    const struct card *card = draw(seed);
    int nation = rand_r(seed) % 3;
    int other = rand_r(seed) % 3;
    const char *path = text_of(WAR "%s", filled(card->path, nation, other, seed));
    const char *body = card->body ? json_text("%s", filled(card->body, nation, other, seed)) : NULL;
    const struct response *reply =
        CALL(card->method, card->user ? card->user : PLAYERS[nation], path, .body = body);
    cr_assert(reply->status && reply->status < 500, "%s: %s", reply->request, reply->text);
}

/* What does not depend on who is a member, as a move clears that. */
static const char *public_state(void)
{
    return text_of("%s%s%s%s", GET(NULL, WAR "/turns/stats")->text, GET(NULL, WAR "/units")->text,
                   GET(NULL, WAR "/requests?status=approved")->text,
                   GET(NULL, WAR "/actions?status=rolled")->text);
}

Test(economy_play, every_copy_of_the_campaign_agrees)
{
    const char *chosen = getenv("HERALD_TEST_SEED");
    unsigned seed = chosen ? (unsigned)strtoul(chosen, NULL, 10) : 7;
    adopt_treasuries("nation.gold += 60 / (nation.income - 1) + d6\n"
                     "for u in units\n u.damaged += d2 - 1\n end");
    POST("mia", WAR "/technologies", "{'name':'radar'}");
    POST("mia", WAR "/technologies", "{'name':'jets'}");
    for (int move = 0; move < MOVES; move++) {
        if (move == MOVES / 2)
            war_battle();
        play_one(&seed);
    }
    POST("dora", WAR "/battles/1/roll", "{}");
    const char *live = public_state();
    assert_contains(live, "\"approved\"");
    assert_contains(live, "\"rolled\"");
    assert_contains(live, "\"turn\":3");
    assert_log_verifies();
    daemon_stop();

    json_t *tables = tables_of("data", EVERY_CLASS);
    assert_status(shell("herald rebuild --data data"), 0);
    assert_same_tables(tables, tables_of("data", EVERY_CLASS), "a rebuild");
    assert_status(shell("herald user add nina --data new &&"
                        " herald import war.jsonl --data new --owner nina"),
                  0);
    daemon_start(.data = workspace_path("new"));
    cr_assert_str_eq(public_state(), live);
}
