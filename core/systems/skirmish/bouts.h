/* Who fights whom hand to hand. A bout is one figure against one or more. */
#ifndef HERALD_SKIRMISH_BOUTS_H
#define HERALD_SKIRMISH_BOUTS_H

#include "skirmish.h"

struct contender {
    const struct fighter *unit;
    bool charging;
    bool pressing;
    bool flanking; /* its opponent is pressing someone else */
};

/* One side of a bout. */
struct rank {
    int count;
    struct contender contenders[MAX_FIGHTERS];
};

struct bout {
    struct rank attackers;
    struct rank defenders;
};

struct bouts {
    int count;
    struct bout list[MAX_FIGHTERS];
};

/* Pairs off the fit figures, and deals the extra ones round the enemy. `bouts` starts empty. */
void skirmish_pair_off(struct fight *fight, struct bouts *bouts);

/* Brings two enemies into one bout, if there is room and one of them is still free. */
void skirmish_engage(struct fight *fight, struct bouts *bouts, const struct fighter *unit,
                     const struct fighter *enemy);

/* Takes a figure out of its bout, if it has one. A bout that loses a whole side ends. */
void skirmish_withdraw(struct bouts *bouts, const struct fighter *unit);

void skirmish_fight_bouts(struct totals *totals, const struct bouts *bouts);

/* For `prepare`: no bout of these sides can throw too large a wound. */
bool skirmish_bouts_fit(const struct fight *fight, struct herald_error *error);

/* Which side has the higher total; told in the summary if `aloud`. */
enum verdict skirmish_verdict(const struct totals *totals, bool aloud);

#endif
