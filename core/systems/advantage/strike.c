/* A strike: from a number of advantages to the men that the target loses. */
#include "advantage.h"

static void clamp(struct tally *advantages)
{
    const struct tables *tables = advantages->fight->tables;
    const struct circumstances *circumstances = advantages->fight->situation;
    bool special = circumstances->special_circumstances;
    int limit = special ? tables->decisive - 1 : tables->decisive;
    const char *label = special ? "Special circumstances" : "The end of the table";
    tally_cap(advantages, limit, "%s", label);
    tally_floor(advantages, -limit, "%s", label);
}

static struct tally result_of(struct fight *fight, const struct fighter *striker, int advantages)
{
    const struct tables *tables = fight->tables;
    const struct strike_row *row = &tables->strikes[band_of(&tables->strike_bands, advantages)];
    struct tally result = tally_open(fight, "%s_result", role_of(striker));
    tally_throw(&result, (struct throw){"strike", striker, .count = row->dice,
                                        .sides = tables->sides, .keep = row->keep});
    if (row->bonus)
        tally_add(&result, row->bonus, "Bonus at %+d advantages", advantages);
    if (troops_of(striker)->roll_bonus)
        tally_add(&result, troops_of(striker)->roll_bonus, "%s: roll bonus", striker->name);
    return result;
}

/* The target's men that the striker can get at. */
static struct tally exposed_of(struct fight *fight, const struct strike *strike)
{
    const struct tables *tables = fight->tables;
    const struct circumstances *circumstances = fight->situation;
    int odds = tables->numbers[circumstances->max_odds].ratio;
    int reach = odds < tables->losses.reach ? odds : tables->losses.reach;

    struct tally exposed = tally_open(fight, "%s_exposed", role_of(strike->at));
    tally_add(&exposed, troops_of(strike->by)->strength, "%s: strength", strike->by->name);
    tally_multiply(&exposed, reach, "Enemies that each man can reach");
    tally_cap(&exposed, troops_of(strike->at)->strength, "%s: strength", strike->at->name);
    return exposed;
}

static int losses_by_result(struct fight *fight, struct strike *strike, int advantages)
{
    const struct tables *tables = fight->tables;
    struct tally result = result_of(fight, strike->by, advantages);
    strike->result = result.amount;
    if (result.amount <= 0) {
        struct tally losses = tally_open(fight, "%s_losses", role_of(strike->at));
        return (int)tally_add(&losses, 0, "A result of 0 or less does no harm");
    }

    struct tally exposed = exposed_of(fight, strike);
    struct tally losses = tally_open(fight, "%s_losses", role_of(strike->at));
    tally_carry(&losses, &exposed, "%s: men exposed", strike->at->name);
    tally_scale(&losses, result.amount, tables->losses.divisor, ROUND_UP, "%s: result",
                strike->by->name);
    return (int)tally_cap(&losses, troops_of(strike->at)->strength, "%s: strength",
                          strike->at->name);
}

static int losses_in_rout(struct fight *fight, const struct strike *strike)
{
    const struct tables *tables = fight->tables;
    struct tally exposed = exposed_of(fight, strike);
    struct tally losses = tally_open(fight, "%s_losses", role_of(strike->at));
    tally_carry(&losses, &exposed, "%s: men exposed", strike->at->name);
    return (int)tally_scale(&losses, tables->losses.decisive, THOUSANDTHS, ROUND_UP,
                            "Overwhelmed at %+d advantages", tables->decisive);
}

void advantage_strike(struct strike *strike, struct tally *advantages)
{
    struct fight *fight = advantages->fight;
    const struct tables *tables = fight->tables;
    clamp(advantages);
    strike->result = ABSENT;
    strike->routs = advantages->amount == tables->decisive;

    if (strike->routs) {
        strike->losses = losses_in_rout(fight, strike);
    } else if (advantages->amount == -tables->decisive) {
        struct tally losses = tally_open(fight, "%s_losses", role_of(strike->at));
        strike->losses = (int)tally_add(&losses, 0, "%s: no harm done at %+d advantages",
                                        strike->by->name, -tables->decisive);
    } else {
        strike->losses = losses_by_result(fight, strike, (int)advantages->amount);
    }
}
