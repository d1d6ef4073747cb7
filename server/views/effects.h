/* A plain before and after: {nations, units, technologies}. */
#ifndef SERVER_VIEWS_EFFECTS_H
#define SERVER_VIEWS_EFFECTS_H

#include "ledger/act.h"

/* Of all that has been tried on `copy`, which act_open_copy() made from `act`. */
json_t *effects_of_trial(struct act *act, const struct act *copy);

/* Of the entries from `first` to `last`. The first looks at the units that those name, and the
 * second at every unit. */
json_t *effects_of_entries(struct act *act, int64_t first, int64_t last);
json_t *effects_of_turn(struct act *act, int64_t entry);

/* A nation's stats as the entries up to `seq` left them; NULL if it had none. */
json_t *nation_stats_as_of(struct act *act, const char *nation, int64_t seq);

/* Dice that stand in for a seed's in a preview. They are the same every time. */
struct herald_dice *example_dice(void);

/* {code, detail} */
json_t *refusal_view(const struct herald_error *error);

#endif
