/* Orders for the small war's first battle. */
#ifndef SECRETS_SETS_H
#define SECRETS_SETS_H

#include "verify/forger.h"

#define BATTLE WAR "/battles/1"

#define NORTH_FIRES "{'action':'shot','attackers':['north-tanks'],'defenders':['south-tanks']}"
#define SOUTH_FIRES "{'action':'shot','attackers':['south-tanks'],'defenders':['north-tanks']}"

/* For .init: the small war, with that battle open and in its first round. */
void start_first_round(void);

/* Two orders each, with a note on the set and on its second. Both give the set's path. */
const char *north_hides_orders(void);
const char *south_hides_orders(void);

/* `herald verify --json` of the log as it stands. */
const struct run *verify_war(void);

#endif
