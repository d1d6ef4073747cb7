/* As many dice, repeats and long labels as one attack may have. */
#include "abuse/heavy.h"

#include "harness/harness.h"

const char *heavy_attack(const char *battle)
{
    return war_attack("alice", battle,
                      "{'action':'dice','repeat':100,'situation':{'count':500,'sides':1000,'"
                      "modifiers':[%s{'label':'m','value':1}]}}",
                      repeated(text_of("{'label':'%s','value':1},", repeated("m", 120)), 19));
}
