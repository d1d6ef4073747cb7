/* Mass combat requests for tests, each unit written as a merge patch on one plain unit. */
#ifndef HERALD_TESTS_MASS_COMBAT_H
#define HERALD_TESTS_MASS_COMBAT_H

#include "play.h"

#define SYSTEM "mass-combat"
#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Magnitude 5. In melee with its like: 2 dice and 2 successes against DV 2, and 5 damage dice. */
#define PLAIN_UNIT                                                                                 \
    "{'count':500,'drill':2,'commander':{'dexterity':2,'wits':3,'charisma':1,'stamina':5,"         \
    "'resistance':1,'awareness':4,'war':2,'melee':0,'ranged':0,'accuracy':0,'melee_damage':3,"     \
    "'ranged_damage':2,'soak':0,'hardness':0,'dv':1,'valor':4,'health_levels':3},"                 \
    "'troops':{'dexterity':2,'strength':0,'stamina':2,'melee':2,'ranged':0,'melee_damage':0,"      \
    "'ranged_damage':0,'soak':0,'hardness':0,'valor':3}}"

/* With a NULL patch, nobody. */
static inline json_t *side_of(const char *id, const char *changes)
{
    if (!changes)
        return json_array();
    json_auto_t *plain = json_of(PLAIN_UNIT);
    json_auto_t *patch = json_of("{%s}", changes);
    return json_pack("[{ss so}]", "id", id, "stats", herald_json_merge(plain, patch));
}

/* `rest` is the other members of the request. */
static inline const char *request_of(const char *action, const char *attacker, const char *defender,
                                     const char *rest)
{
    json_auto_t *request = json_of("{%s}", rest);
    json_object_set_new(request, "action", json_string(action));
    json_object_set_new(request, "attackers", side_of("a", attacker));
    json_object_set_new(request, "defenders", side_of("d", defender));
    return json_text(request);
}

/* What is expected is the members of an object, and may be left out. */
struct scene {
    const char *attacker, *defender, *rest;
    const char *outcome, *values, *after;
};

static inline void expect_scene(const char *action, struct scene scene)
{
    json_auto_t *result =
        play(SYSTEM, "%s", request_of(action, scene.attacker, scene.defender, scene.rest));
    expect_outcome(result, scene.outcome);
    expect_values(result, "{%s}", scene.values ? scene.values : "");
    expect_at(result, "/after", "{%s}", scene.after ? scene.after : "");
}

#define EXPECT(action, ...) expect_scene(action, (struct scene){__VA_ARGS__})
#define REFUSAL(...) refusal(SYSTEM, "%s", request_of(__VA_ARGS__))
#define ODDS(...) play_odds(SYSTEM, "%s", request_of(__VA_ARGS__))
#define MODIFIER(value) "'modifiers':[{'label':'m','value':" #value "}]"

#endif
