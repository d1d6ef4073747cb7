/* Two shots, filed and rolled. */
#include "verify/fought_war.h"

#include "harness/harness.h"

void start_fought_war(void)
{
    start_war();
    const char *battle = war_battle();
    const char *first =
        war_attack("alice", battle,
                   "{'action':'shot','attackers':['north-tanks'],"
                   "'defenders':['south-tanks'],'nonce':'c0ffee','note':'At dawn.'}");
    assert_status(POST("dora", text_of("%s/roll", first), "{}"), 200);
    assert_status(POST("dora", text_of("%s/roll", war_shot(battle)), "{}"), 200);
    war_save_log();
}
