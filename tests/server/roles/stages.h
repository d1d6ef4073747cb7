/* A campaign that has come just so far, and the paths of what is in it. */
#ifndef ROLES_STAGES_H
#define ROLES_STAGES_H

#include "api/route.h"
#include "harness/harness.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define SECRET "1111111111111111111111111111111111111111111111111111111111111111"
#define SECRET_HASH "3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3"
#define REST "{'action':'rest','attackers':['tanks']}"
#define SHOT "{'action':'shot','attackers':['tanks'],'defenders':['guns']}"

/* How far north's battle against south has gone. Each stage includes those before it. */
enum stage {
    PEACE,
    REQUESTED,
    OPEN,
    FILED,
    SEALED,
    APPROVED,
    REVEALED,
    RULED,
    DISPUTED,
    REINFORCED, /* east has joined north */
    HIDDEN,     /* north has secret orders, a note and a roll */
    ASKED,      /* in turn 2 of an economy, north has asked for a unit and filed an action */
};

/* Gives the path of a new campaign at this stage. */
const char *campaign_at(enum stage stage);

/* The path in that campaign for a route's pattern. */
const char *path_in(const char *campaign, const char *pattern);

bool succeeded(const struct response *response);

#endif
