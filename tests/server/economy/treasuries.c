/* A ruleset with an economy, for the tests of turns, actions and requests. */
#include "economy/treasuries.h"

#include <stdlib.h>

static const char RULESET[] = "ruleset \"Treasuries\"\n"
                              "based on world-story\n"
                              "nation\n"
                              "  gold: 0 to 1000000, default 100, changing\n"
                              "  income: 0 to 1000, default 10\n"
                              "action repair: 1 attacker\n"
                              "  require attacker.damaged > 0, \"Nothing is damaged.\"\n"
                              "  require attacker.nation.gold >= attacker.damaged, \"Too poor.\"\n"
                              "  attacker.nation.gold -= attacker.damaged\n"
                              "  attacker.ready += attacker.damaged\n"
                              "  attacker.damaged = 0\n"
                              "action scavenge: 1 attacker\n"
                              "  attacker.nation.gold += d1000\n"
                              "action raid: 1 attacker, 1 defender\n"
                              "  defender.nation.gold -= d6\n"
                              "on raise\n"
                              "  require nation.gold >= 5 * unit.ready, \"Too poor.\"\n"
                              "  nation.gold -= 5 * unit.ready\n"
                              "on research\n"
                              "  require nation.gold >= 40, \"Too poor.\"\n"
                              "  nation.gold -= 40\n";

void adopt_ruleset(const char *ruleset)
{
    json_auto_t *request = json_pack("{s:s, s:s}", "ruleset", ruleset, "reason", "Money matters.");
    const char *body = keep(json_dumps(request, 0), free);
    assert_status(CALL("PUT", "olga", WAR "/rules", .body = body), 200);
}

void adopt_treasuries(const char *each_turn)
{
    adopt_ruleset(text_of("%seach turn\n%s\n", RULESET, each_turn));
}

void start_treasuries(void)
{
    start_war();
    adopt_treasuries("nation.gold += nation.income");
}

int gold_of(const char *nation)
{
    return number_at(GET(NULL, WAR "/nations/%s", nation), "/stats/gold");
}

void set_gold(const char *nation, int gold)
{
    const char *path = text_of(WAR "/nations/%s", nation);
    assert_status(PATCH("olga", path, "{'stats':{'gold':%d},'reason':'A windfall.'}", gold), 200);
}

const struct response *raise_tanks(const char *user, const char *name, int count)
{
    return POST(user, WAR "/units",
                "{'nation':'north','name':'%s','stats':{'class':'main-battle-tank','ready':%d}}",
                name, count);
}

const char *hold_souths_gold(void)
{
    const char *raid =
        war_attack("alice", war_battle(),
                   "{'action':'raid','attackers':['north-tanks'],'defenders':['south-tanks']}");
    assert_status(POST("dora", text_of("%s/approve", raid), "{}"), 200);
    return raid;
}

void assert_log_verifies(void)
{
    assert_status(shell("herald verify %s", war_save_log()), 0);
}
