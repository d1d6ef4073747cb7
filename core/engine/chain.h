/* Exact odds for an action that finds its own endings. What one exchange makes of a state is worked
 * out once, however many exchanges come to that state, so a long fight costs little more than the
 * states that it has. */
#ifndef HERALD_ENGINE_CHAIN_H
#define HERALD_ENGINE_CHAIN_H

#include "engine/forecast.h"

/* Fills the forecast, or gives up by making the fight's budget negative. */
void chain_follow(struct forecast *forecast);

#endif
