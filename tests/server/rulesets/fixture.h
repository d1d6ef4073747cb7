/* A campaign at WAR that plays by a ruleset, with the users of harness/war.h. Alice plays north,
 * with north-foot and north-horse, and Bob plays south, with south-foot. Each unit has 100 men. */
#ifndef RULESETS_FIXTURE_H
#define RULESETS_FIXTURE_H

#include "harness/harness.h"

/* A raid costs the defender d6 + modifiers men, doubled by night, and 5 of its 50 gold. */
extern const char RAIDS[];

#define RAID "{'action':'raid','attackers':['north-foot'],'defenders':['south-foot']}"

/* For .init. */
void start_raids(void);
void found_war(const char *ruleset);

/* A body with `ruleset` and further members, which are written as for POST. */
const char *with_ruleset(const char *ruleset, const char *members);

/* `text` with its first `old` replaced. */
const char *edited(const char *text, const char *old, const char *replacement);

const struct response *change_ruleset(const char *ruleset);

/* By dora. Each fails the test unless it succeeds. */
const struct response *direct_attack(const char *attack, const char *verb);
void assert_log_sound(void);

int first_face(const struct response *attack);

#endif
