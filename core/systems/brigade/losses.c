/* Turns strength into hits, and hits into men lost. */
#include "army.h"

struct tally brigade_throw_hits(const struct army *by, const struct tally *strength,
                                enum phase phase)
{
    const struct tables *tables = by->fight->tables;
    static const char *const LABELS[][PHASES] = {{"defender's fire", "defender's melee"},
                                                 {"attacker's fire", "attacker's melee"}};

    struct tally hits = tally_open(by->fight, "%s_%s_hits", by->role, phase_name(phase));
    tally_throw(&hits,
                (struct throw){LABELS[by->attacking][phase], .count = tables->losses.dice.count,
                               .sides = tables->losses.dice.sides});
    if (phase == MELEE)
        tally_add(&hits, tables->losses.melee_bonus, "At close quarters");
    tally_scale(&hits, strength->amount, 1, ROUND_DOWN, "The %s's strength", by->role);
    tally_scale(&hits, MILLIONTHS, tables->losses.per, ROUND_DOWN,
                "Over %d, in millionths of a man", tables->losses.per);
    return hits;
}

static void lose(const struct fighter *unit, const struct tally *fallen, struct tally *losses)
{
    brigade_of(unit)->men -= (int)fallen->amount;
    tally_carry(losses, fallen, "%s", unit->name);
}

static struct tally share_of(const struct fighter *unit, const struct tally *hits, int64_t line_men,
                             enum phase phase)
{
    const struct attitude *attitude = attitude_of(hits->fight->tables, unit);
    int men = brigade_of(unit)->men;
    struct tally share = tally_open(hits->fight, "%s.%s_losses", unit->id, phase_name(phase));
    tally_carry(&share, hits, "%s: hits on its line", unit->name);
    tally_cap(&share, line_men * MILLIONTHS, "All that the line can absorb");
    MODIFY(&share, attitude->casualties, "%s", attitude->title);
    tally_scale(&share, men, line_men * MILLIONTHS, ROUND_NEAREST,
                "Its %d of %lld men, to the nearest man", men, (long long)line_men);
    tally_cap(&share, men, "All its men");
    return share;
}

void brigade_take_hits(struct army *army, struct tally *hits, enum phase phase,
                       struct tally *losses)
{
    for (int line = FRONT; line < LINES && hits->amount > 0; line++) {
        int64_t men = brigade_men_in_line(army, line);
        if (men == 0)
            return;
        for (const struct post *post = army->posts; post < army->posts + army->count; post++) {
            if (post->line != line)
                continue;
            struct tally share = share_of(post->unit, hits, men, phase);
            lose(post->unit, &share, losses);
        }
        if (hits->amount <= men * MILLIONTHS)
            return;
        tally_add(hits, -men * MILLIONTHS, "Absorbed by the %s line", line_name(line));
    }
}

void brigade_lose_stragglers(const struct fighter *unit, struct tally *losses)
{
    const struct tables *tables = losses->fight->tables;
    struct tally stragglers = tally_open(losses->fight, "%s.rout_losses", unit->id);
    tally_add(&stragglers, brigade_of(unit)->men, "%s: men who run", unit->name);
    tally_scale(&stragglers, tables->losses.routed, THOUSANDTHS, ROUND_NEAREST, "Lost in the rout");
    lose(unit, &stragglers, losses);
}
