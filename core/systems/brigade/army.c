/* Draws a side up in lines, and totals its strength. */
#include "army.h"

void brigade_deploy(struct army *army, struct fight *fight, bool attacking)
{
    const struct situation *situation = fight->situation;
    const struct side *side = attacking ? &fight->attackers : &fight->defenders;
    army->fight = fight;
    army->role = attacking ? "attacker" : "defender";
    army->attacking = attacking;
    army->flanks_turned =
        attacking ? situation->flanks_turned.attacker : situation->flanks_turned.defender;
    army->count = side->count;
    for (int i = 0; i < side->count; i++) {
        const struct fighter *unit = &side->units[i];
        int men = brigade_of(unit)->men;
        army->posts[i] = (struct post){unit, men ? orders_of(unit)->line : GONE, men};
    }
}

int64_t brigade_men_in_line(const struct army *army, int line)
{
    int64_t men = 0;
    for (const struct post *post = army->posts; post < army->posts + army->count; post++)
        if (post->line == line)
            men += brigade_of(post->unit)->men;
    return men;
}

void brigade_close_up(struct army *army)
{
    int moves_to[] = {[GONE] = GONE};
    for (int line = FRONT, next = FRONT; line < LINES; line++)
        moves_to[line] = brigade_men_in_line(army, line) ? next++ : GONE;
    for (struct post *post = army->posts; post < army->posts + army->count; post++) {
        post->line = moves_to[post->line];
        post->worth = (struct tally){0};
    }
}

bool brigade_holds_field(const struct army *army)
{
    for (const struct post *post = army->posts; post < army->posts + army->count; post++)
        if (post->line != GONE)
            return true;
    return false;
}

/* A whole brigade takes its own branch's modifier; artillery too few to serve a gun is infantry. */
static int line_modifier(const struct tables *tables, const struct post *post, enum phase phase)
{
    enum branch branch = arm_of(tables, post->unit)->branch;
    if (branch == ARTILLERY && gunners_of(tables, post->unit) == 0)
        branch = INFANTRY;
    return tables->lines[post->line][branch][phase];
}

static bool guns_fire(const struct army *army)
{
    const struct tables *tables = army->fight->tables;
    for (const struct post *post = army->posts; post < army->posts + army->count; post++)
        if (post->line != GONE && gunners_of(tables, post->unit) > 0 &&
            brigade_of(post->unit)->ammunition && line_modifier(tables, post, FIRING) > 0)
            return true;
    return false;
}

static bool has_infantry(const struct army *army)
{
    for (const struct post *post = army->posts; post < army->posts + army->count; post++)
        if (post->line != GONE && arm_of(army->fight->tables, post->unit)->branch == INFANTRY)
            return true;
    return false;
}

static void add_brigade(struct tally *total, struct post *post, enum phase phase,
                        struct support support)
{
    const struct fighter *unit = post->unit;
    int modifier = line_modifier(total->fight->tables, post, phase);
    if (modifier == 0) {
        tally_add(total, 0, "%s: no %s from the %s line", unit->name, phase_name(phase),
                  line_name(post->line));
        return;
    }
    if (!post->worth.fight)
        post->worth = brigade_worth(total->fight, unit, support);
    if (modifier == THOUSANDTHS) {
        tally_carry(total, &post->worth, "%s", unit->name);
        return;
    }
    struct tally in_line = tally_open(total->fight, "%s.%s", unit->id, phase_name(phase));
    tally_carry(&in_line, &post->worth, "%s", unit->name);
    tally_multiply(&in_line, modifier, "In the %s line, %s", line_name(post->line),
                   phase_name(phase));
    tally_carry(total, &in_line, "%s", unit->name);
}

static void add_brigades(struct tally *total, struct army *army, int line, enum phase phase,
                         struct support support)
{
    for (struct post *post = army->posts; post < army->posts + army->count; post++)
        if (post->line == line)
            add_brigade(total, post, phase, support);
}

static void add_line(struct tally *total, struct army *army, int line, enum phase phase,
                     struct support support)
{
    const struct tables *tables = army->fight->tables;
    const struct situation *situation = army->fight->situation;
    int64_t room = situation->line_length;
    int64_t men = room == ABSENT || line == REAR ? 0 : brigade_men_in_line(army, line);
    if (men == 0 || men <= room) {
        add_brigades(total, army, line, phase, support);
        return;
    }
    struct tally crowded =
        tally_open(army->fight, "%s_%s.%s", army->role, phase_name(phase), line_name(line));
    add_brigades(&crowded, army, line, phase, support);
    tally_scale(&crowded, room * THOUSANDTHS + (men - room) * tables->past_line_length,
                men * THOUSANDTHS, ROUND_DOWN, "%lld men in a line with room for %lld",
                (long long)men, (long long)room);
    tally_carry(total, &crowded, "The %s line", line_name(line));
}

/* What bears on the side as a whole, and then the one rounding. */
static void finish_total(struct tally *total, const struct army *army, const struct army *enemy,
                         enum phase phase)
{
    const struct fight *fight = army->fight;
    const struct tables *tables = fight->tables;
    int flanks = phase == FIRING ? enemy->flanks_turned : army->flanks_turned;
    MODIFY(total, tables->flanks[phase][flanks], "%s flanks turned: %d",
           phase == FIRING ? "Enemy" : "Own", flanks);
    for (int i = 0; army->attacking && i < fight->modifier_count; i++) {
        int percent = 100 + fight->modifiers[i].value;
        tally_scale(total, percent > 0 ? percent : 0, 100, ROUND_DOWN, "%s",
                    fight->modifiers[i].label);
    }
    tally_divide(total, MILLIONTHS, ROUND_NEAREST, "To the nearest man");
}

struct tally brigade_total(struct army *army, const struct army *enemy, enum phase phase)
{
    struct support support = {guns_fire(army), has_infantry(enemy)};
    struct tally total = tally_open(army->fight, "%s_%s", army->role, phase_name(phase));
    for (int line = FRONT; line < LINES; line++)
        add_line(&total, army, line, phase, support);
    finish_total(&total, army, enemy, phase);
    return total;
}

struct tally brigade_total_bombarding(const struct army *army, const struct army *enemy)
{
    struct tally total = tally_open(army->fight, "%s_%s", army->role, phase_name(FIRING));
    for (const struct post *post = army->posts; post < army->posts + army->count; post++) {
        if (gunners_of(army->fight->tables, post->unit) == 0)
            continue;
        struct tally worth = brigade_worth_bombarding(army->fight, post->unit);
        tally_carry(&total, &worth, "%s", post->unit->name);
    }
    finish_total(&total, army, enemy, FIRING);
    return total;
}
