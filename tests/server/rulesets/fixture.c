/* Setting up a war under a ruleset. */
#include "rulesets/fixture.h"

#include <stdlib.h>

const char RAIDS[] = "ruleset \"Raids\"\n"
                     "unit\n"
                     "  men \"Men\": 0 to 1000, default 100, changing\n"
                     "  arm \"Arm\": one of \"Foot\", \"Light horse\", default \"Foot\"\n"
                     "  veteran: yes or no, default no, changing\n"
                     "  strength = unit.men\n"
                     "nation\n"
                     "  gold \"Gold\": 0 to 1000, default 50, changing\n"
                     "  fame: 0 to 10, default 0, changing\n"
                     "action raid: 1 attacker, 1 defender\n"
                     "  ask night: yes or no, default no\n"
                     "  require defender.men > 0, \"Nobody is left to raid.\"\n"
                     "  blow = (d6 + modifiers) * if(night, 2, 1)\n"
                     "  defender.men -= blow\n"
                     "  defender.nation.gold -= 5\n"
                     "  attacker.nation.gold += 5\n"
                     "  attacker.veteran = yes\n"
                     "  outcome \"Hit-and-run\"\n"
                     "action feast: 1 attacker\n"
                     "  attacker.nation.gold -= 10\n"
                     "action parade: 1 attacker\n"
                     "  attacker.nation.fame += 1\n";

const char *with_ruleset(const char *ruleset, const char *members)
{
    json_auto_t *body = json_loads(json_text("{%s}", members), 0, NULL);
    cr_assert_not_null(body, "%s", members);
    json_object_set_new(body, "ruleset", json_string(ruleset));
    return keep(json_dumps(body, 0), free);
}

const char *edited(const char *text, const char *old, const char *replacement)
{
    const char *found = strstr(text, old);
    cr_assert_not_null(found, "%s", old);
    return text_of("%.*s%s%s", (int)(found - text), text, replacement, found + strlen(old));
}

static void raise_unit(const char *player, const char *nation, const char *name)
{
    assert_status(
        POST(player, WAR "/units", "{'nation':'%s','name':'%s','stats':{}}", nation, name), 201);
}

void found_war(const char *ruleset)
{
    static const char *const USERS[] = {"olga", "dora", "alice", "bob"};
    for (size_t index = 0; index < sizeof USERS / sizeof *USERS; index++)
        enrol(USERS[index]);
    const char *founding = with_ruleset(ruleset, "'id':'war','name':'The War'");
    assert_like(CALL("POST", "olga", "/v1/campaigns", .body = founding), "", "{'system':'custom'}");
    assert_status(POST("olga", WAR "/directors", "{'user':'dora'}"), 201);
    assert_status(POST("olga", WAR "/nations", "{'name':'North','players':['alice']}"), 201);
    assert_status(POST("olga", WAR "/nations", "{'name':'South','players':['bob']}"), 201);
    raise_unit("alice", "north", "Foot");
    raise_unit("alice", "north", "Horse");
    raise_unit("bob", "south", "Foot");
}

void start_raids(void)
{
    start_herald();
    found_war(RAIDS);
}

const struct response *change_ruleset(const char *ruleset)
{
    return CALL("PUT", "olga", WAR "/rules", .body = with_ruleset(ruleset, "'reason':'A vote.'"));
}

const struct response *direct_attack(const char *attack, const char *verb)
{
    const struct response *reply = POST("dora", text_of("%s/%s", attack, verb), "{}");
    assert_status(reply, 200);
    return reply;
}

void assert_log_sound(void)
{
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

int first_face(const struct response *attack)
{
    return number_at(attack, "/result/exchanges/0/throws/0/faces/0");
}
