/* The morale check: the lowest faces of one die rout a brigade, and the next make it retreat. */
#include "army.h"

/* Few are named and many are counted, so that a summary stays a paragraph. */
enum {
    MOST_NAMED = 3
};

/* One of the two chances, in thousandths. */
struct risk {
    const char *name;
    int from_losses;
    int from_melee;
};

/* Opens the chance, in millionths. */
static struct tally chance_of(const struct army *army, const struct fighter *unit, int percent_lost,
                              struct risk risk)
{
    const struct tables *tables = army->fight->tables;
    struct tally chance = tally_open(army->fight, "%s.%s_on", unit->id, risk.name);
    tally_add(&chance, (int64_t)risk.from_losses * THOUSANDTHS,
              "%s: chance to %s at %d%% lost, in millionths", unit->name, risk.name, percent_lost);
    MODIFY(&chance, tables->morale_check.flanks[army->flanks_turned], "Own flanks turned: %d",
           army->flanks_turned);
    if (risk.from_melee)
        tally_add(&chance, (int64_t)risk.from_melee * THOUSANDTHS, "How the melee went");
    tally_floor(&chance, 0, "No chance at all");
    return chance;
}

/* Turns a chance into the highest face that it covers. */
static int64_t highest_face(struct tally *chance, const struct fighter *unit)
{
    const struct tables *tables = chance->fight->tables;
    return tally_scale(chance, tables->morale_check.die, orders_of(unit)->steadiness, ROUND_DOWN,
                       "In faces, over its quality, experience and morale");
}

static enum status test(const struct army *army, const struct fighter *unit, int percent_lost,
                        struct chances melee)
{
    static const enum status BY_BAND[] = {ROUTED, RETREATED, STEADY};
    const struct tables *tables = army->fight->tables;
    const struct morale_check *check = &tables->morale_check;
    const struct chances *row = &check->by_losses[band_of(&check->bands, percent_lost)];

    struct tally rout =
        chance_of(army, unit, percent_lost, (struct risk){"rout", row->rout, melee.rout});
    struct tally retreat =
        chance_of(army, unit, percent_lost, (struct risk){"retreat", row->retreat, melee.retreat});
    tally_carry(&retreat, &rout, "Above the faces that rout");

    struct bands faces = {.count = 3};
    faces.tops[0] = highest_face(&rout, unit);
    faces.tops[1] = highest_face(&retreat, unit);
    struct tally die = tally_open(army->fight, "%s.morale", unit->id);
    struct throw thrown = {"morale", unit, .count = 1, .sides = check->die};
    enum status status = BY_BAND[tally_throw_band(&die, thrown, &faces)];
    if (status != STEADY && army->count <= MOST_NAMED)
        fight_say(army->fight,
                  "%s throws %lld for morale, where up to %lld routs and up to %lld retreats.",
                  unit->name, (long long)die.amount, (long long)faces.tops[0],
                  (long long)faces.tops[1]);
    return status;
}

void brigade_check_morale(struct army *army, const struct chances *melee, struct tally *losses)
{
    const struct tables *tables = army->fight->tables;
    for (struct post *post = army->posts; post < army->posts + army->count; post++) {
        const struct brigade *brigade = post->unit->stats;
        if (post->line == GONE)
            continue;
        if (brigade->men == 0 || brigade->status == ROUTED) {
            leave_field(post, ROUTED);
            continue;
        }
        int percent_lost = 100 * (post->began_with - brigade->men) / post->began_with;
        if (percent_lost < tables->morale_check.from)
            continue;
        enum status status =
            test(army, post->unit, percent_lost, melee ? *melee : (struct chances){0});
        if (status != STEADY)
            leave_field(post, status);
        if (status == ROUTED)
            brigade_lose_stragglers(post->unit, losses);
    }
}

static void say_who(const struct army *army, bool destroyed, const char *one, const char *many)
{
    const char *names[MOST_NAMED];
    int count = 0;
    for (const struct post *post = army->posts; post < army->posts + army->count; post++) {
        const struct brigade *brigade = post->unit->stats;
        if (post->began_with == 0 || brigade->status != ROUTED || (brigade->men == 0) != destroyed)
            continue;
        if (count < MOST_NAMED)
            names[count] = post->unit->name;
        count++;
    }
    if (count == 1)
        fight_say(army->fight, "%s %s.", names[0], one);
    else if (count == 2)
        fight_say(army->fight, "%s and %s %s.", names[0], names[1], many);
    else if (count == MOST_NAMED)
        fight_say(army->fight, "%s, %s and %s %s.", names[0], names[1], names[2], many);
    else if (count > MOST_NAMED)
        fight_say(army->fight, "%d of the %s's brigades %s.", count, army->role, many);
}

void brigade_say_broken(const struct army *army)
{
    say_who(army, true, "is wiped out", "are wiped out");
    say_who(army, false, "is in rout", "are in rout");
}
