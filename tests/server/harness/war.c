/* A small war, built through the API. */
#include "harness/war.h"

#include "harness/daemon.h"
#include "harness/expect.h"
#include "harness/workspace.h"

static const struct response *created(const struct response *response)
{
    assert_status(response, 201);
    return response;
}

void enrol(const char *user)
{
    const struct response *made = created(POST("admin", "/v1/users", "{'name':'%s'}", user));
    remember_token(user, string_at(made, "/token"));
}

static void found_nation(const char *id, const char *name, const char *player)
{
    created(
        POST("olga", WAR "/nations", "{'id':'%s','name':'%s','players':['%s']}", id, name, player));
    created(POST(player, WAR "/units",
                 "{'id':'%s-tanks','nation':'%s','name':'%s Tanks',"
                 "'stats':{'class':'main-battle-tank','ready':12}}",
                 id, id, name));
}

static void raise_infantry(const char *id, const char *name, const char *player)
{
    created(POST(player, WAR "/units",
                 "{'id':'%s-infantry','nation':'%s','name':'%s Infantry',"
                 "'stats':{'class':'infantry','ready':10}}",
                 id, id, name));
}

void war_build(void)
{
    static const char *const users[] = {"olga", "dora",  "dirk", "alice",
                                        "bob",  "carol", "mia",  "oscar"};
    for (size_t i = 0; i < sizeof users / sizeof *users; i++)
        enrol(users[i]);
    created(POST("olga", "/v1/campaigns", "{'id':'war','name':'The War','system':'world-story'}"));
    created(POST("olga", WAR "/directors", "{'user':'dora'}"));
    created(POST("olga", WAR "/directors", "{'user':'dirk'}"));
    created(POST("olga", WAR "/members", "{'user':'mia'}"));
    found_nation("north", "North", "alice");
    found_nation("south", "South", "bob");
    found_nation("east", "East", "carol");
    raise_infantry("north", "North", "alice");
    raise_infantry("south", "South", "bob");
}

void start_war(void)
{
    start_herald();
    war_build();
}

static const char *battle_with(const char *more_fields)
{
    const struct response *requested =
        created(POST("alice", WAR "/battles",
                     "{'title':'The Ford','sides':[['north'],['south']]%s}", more_fields));
    const char *battle = text_of(WAR "/battles/%d", number_at(requested, "/id"));
    assert_status(POST("dora", text_of("%s/accept", battle), "{}"), 200);
    return battle;
}

const char *war_battle(void)
{
    return battle_with("");
}

const char *war_sealed_battle(void)
{
    return battle_with(",'sealed':true");
}

const char *war_attack(const char *user, const char *battle, const char *format, ...)
{
    const char *body = FORMAT_ARGUMENTS(format);
    const char *attacks = text_of("%s/attacks", battle);
    const struct response *filed = created(POST(user, attacks, "%s", body));
    return text_of("%s/%d", attacks, number_at(filed, "/id"));
}

const char *war_shot(const char *battle)
{
    return war_attack("alice", battle,
                      "{'action':'shot','attackers':['north-tanks'],'defenders':['south-tanks']}");
}

const char *war_save_log(void)
{
    const struct response *log = GET("olga", WAR "/log.jsonl");
    assert_status(log, 200);
    return workspace_write("war.jsonl", log->text);
}
