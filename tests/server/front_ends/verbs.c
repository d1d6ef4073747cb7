/* For every role, in every state, a verb succeeds exactly if it is listed. */
#include "harness/harness.h"

#include <herald/json.h>
#include <herald/log.h>

TestSuite(verbs, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *const USERS[] = {"olga",  "dora", "dirk",  "alice", "bob",
                                    "carol", "mia",  "oscar", "admin", NULL /* signed out */};
static const char *const BATTLE_VERBS[] = {"accept", "decline", "release", "close", "nations",
                                           "rounds", "attacks", "roll",    NULL};
static const char *const ATTACK_VERBS[] = {"answer", "seal",     "approve", "reveal", "roll",
                                           "reject", "withdraw", "rulings", NULL};

/* A fresh battle, with units of its own so that no earlier one holds them. */
static struct {
    int number;
    const char *battle;
    const char *attack;
} stage;

static const char *secret_of(const char *user)
{
    char secret[HERALD_HEX_SIZE];
    const char *whose = text_of("%s %d", user ? user : "", stage.number);
    herald_hash(whose, strlen(whose), secret);
    return text_of("%s", secret);
}

/* One whose details are beyond reproach, so that only the role and the state decide. */
static const char *body_for(const char *user, const char *verb)
{
    if (strcmp(verb, "seal") == 0) {
        char hash[HERALD_HEX_SIZE];
        herald_hash(secret_of(user), HERALD_HEX_SIZE - 1, hash);
        return text_of("{'hash':'%s'}", hash);
    }
    if (strcmp(verb, "reveal") == 0)
        return text_of("{'secret':'%s'}", secret_of(user));
    static const char *const bodies[][2] = {
        {"nations", "{'nation':'east','side':0}"},
        {"attacks", "{'action':'dice','situation':{'count':1,'sides':6}}"},
        {"reject", "{'reason':'No.'}"},
        {"withdraw", "{'reason':'No.'}"},
        {"rulings", "{'text':'So be it.'}"},
    };
    for (size_t i = 0; i < sizeof bodies / sizeof *bodies; i++)
        if (strcmp(verb, bodies[i][0]) == 0)
            return bodies[i][1];
    return "{}";
}

static const struct response *attempt(const char *user, const char *thing, const char *verb)
{
    return POST(user, text_of("%s/%s", thing, verb), "%s", body_for(user, verb));
}

static void raise_tanks(const char *nation)
{
    assert_status(
        POST("dora", WAR "/units",
             "{'nation':'%s','name':'%d','stats':{'class':'main-battle-tank','ready':12}}", nation,
             stage.number),
        201);
}

/* A step is "USER:VERB" on the battle or "USER.VERB" on the attack, or one of the words here. */
static void take_step(const char *step)
{
    const char *mark = strpbrk(step, ":.");
    if (mark) {
        const struct response *reply =
            attempt(text_of("%.*s", (int)(mark - step), step),
                    *mark == ':' ? stage.battle : stage.attack, mark + 1);
        cr_assert_lt(reply->status, 300, "%s: %s", reply->request, reply->text);
    } else if (strcmp(step, "shot") == 0) {
        stage.attack = war_attack("alice", stage.battle,
                                  "{'action':'shot','attackers':['north-%d'],"
                                  "'defenders':['south-%d']}",
                                  stage.number, stage.number);
    } else if (strcmp(step, "dice") == 0) {
        stage.attack = war_attack("alice", stage.battle, "%s", body_for(NULL, "attacks"));
    } else {
        const char *edit = strcmp(step, "retire") == 0 ? "'retired':true" : "'stats':{'ready':0}";
        assert_status(PATCH("dora", text_of(WAR "/units/north-%d", stage.number),
                            "{%s,'reason':'Lost at sea.'}", edit),
                      200);
    }
}

static void set_stage(const char *request, const char *steps)
{
    stage.number++;
    stage.attack = NULL;
    raise_tanks("north");
    raise_tanks("south");
    const struct response *battle = POST("alice", WAR "/battles", "%s", request);
    stage.battle = text_of(WAR "/battles/%d", number_at(battle, "/id"));
    char *rest = text_of("%s", steps);
    for (const char *step; *steps && (step = strsep(&rest, " "));)
        take_step(step);
}

/* Gives whether it changed anything. To roll again is no verb: it only repeats its answer. */
static bool check_verb(const char *steps, const char *user, const json_t *view, const char *thing,
                       const char *verb)
{
    bool listed = herald_json_lists(json_object_get(view, "verbs"), verb);
    const struct response *reply = attempt(user, thing, verb);
    if (!listed && reply->status == 200 && json_equal(reply->json, view) &&
        strcmp(verb, "roll") == 0 && json_object_get(view, "result"))
        return false;
    bool refused = reply->status == 401 || reply->status == 403 || reply->status == 409;
    cr_assert(listed ? reply->status < 300 : refused, "After \"%s\", %s is %s, but gave %d: %s",
              steps, reply->request, listed ? "listed" : "not listed", reply->status, reply->text);
    return listed;
}

static void check_state(const char *request, const char *steps, bool of_attack)
{
    set_stage(request, steps);
    for (size_t i = 0; i < sizeof USERS / sizeof *USERS; i++) {
        const json_t *view = NULL;
        for (const char *const *verb = of_attack ? ATTACK_VERBS : BATTLE_VERBS; *verb; verb++) {
            const char *thing = of_attack ? stage.attack : stage.battle;
            view = view ? view : GET(USERS[i], "%s", thing)->json;
            if (check_verb(steps, USERS[i], view, thing, *verb)) {
                set_stage(request, steps);
                view = NULL;
            }
        }
    }
}

#define check_battle(request, steps) check_state(request, steps, false)
#define check_attack(request, steps) check_state(request, "dora:accept " steps, true)

#define FIGHT "{'title':'The Ford','sides':[['north'],['south']]}"
#define SEALED "{'title':'The Ford','sides':[['north'],['south']],'sealed':true}"
#define SCENE "{'title':'Parley','sealed':true}"

Test(verbs, of_a_battle)
{
    assert_status(POST("olga", WAR "/directors", "{'user':'bob'}"), 201);
    check_battle(FIGHT, "");
    check_battle(FIGHT, "alice:decline");
    check_battle(FIGHT, "dora:accept shot");
    check_battle(FIGHT, "dora:accept dora:release");
    check_battle(FIGHT, "dora:accept dora:close");
    check_battle(SEALED, "dora:accept shot bob.seal dora.approve bob.reveal");
    check_battle(SCENE, "");
    check_battle(SCENE, "dora:accept");
}

Test(verbs, of_an_attack)
{
    check_attack(FIGHT, "shot");
    check_attack(FIGHT, "dice");
    check_attack(FIGHT, "shot dora:release");
    check_attack(FIGHT, "shot dora.approve");
    check_attack(FIGHT, "shot dora.roll");
    check_attack(FIGHT, "shot dora.roll dora:close");
    check_attack(FIGHT, "shot dora.reject");
    check_attack(FIGHT, "shot alice.withdraw");
}

Test(verbs, of_a_sealed_attack)
{
    check_attack(SEALED, "shot");
    check_attack(SEALED, "shot bob.seal");
    check_attack(SEALED, "shot dora.approve");
    check_attack(SEALED, "shot alice.seal bob.seal dora.approve bob.reveal");
    check_attack(SEALED, "shot bob.seal dora.approve bob.reveal");
    check_attack(SCENE, "dice mia.seal");
}

Test(verbs, of_an_attack_whose_units_are_held_retired_or_spent)
{
    check_attack(FIGHT, "shot dora.approve shot");
    check_attack(FIGHT, "shot retire");
    check_attack(FIGHT, "shot deplete");
}

Test(verbs, each_role_has_its_own)
{
    set_stage(SEALED, "dora:accept shot");
    assert_at(GET("dora", "%s", stage.battle), "/verbs",
              "['release','close','nations','rounds','attacks','roll','forces','pass','orders']");
    assert_at(GET("olga", "%s", stage.battle), "/verbs", "['release']");
    assert_at(GET("dora", "%s", stage.attack), "/verbs", "['approve','reject']");
    assert_at(GET("alice", "%s", stage.attack), "/verbs", "['seal','withdraw']");
    assert_at(GET("bob", "%s", stage.attack), "/verbs", "['answer','seal']");
    assert_at(GET(NULL, "%s", stage.attack), "/verbs", "[]");
}
