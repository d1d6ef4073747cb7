/* One side during one exchange: where its brigades stand, what they are worth, what they suffer. */
#ifndef HERALD_BRIGADE_ARMY_H
#define HERALD_BRIGADE_ARMY_H

#include "brigade.h"

/* The line of a brigade that has left the field. */
enum {
    GONE = LINES
};

struct post {
    const struct fighter *unit;
    int line;
    int began_with;     /* men */
    struct tally worth; /* its strength before its line counts; all zero until it is needed */
};

struct army {
    struct fight *fight;
    const char *role; /* "attacker" or "defender" */
    bool attacking;
    int flanks_turned; /* its own */
    int count;
    struct post posts[MAX_UNITS];
};

/* What the rest of the field adds to a brigade. */
struct support {
    bool friendly_artillery;
    bool enemy_infantry;
};

/* army.c */

void brigade_deploy(struct army *army, struct fight *fight, bool attacking);

/* Brings the lines forward over any that is empty. Call it whenever men or brigades have gone. */
void brigade_close_up(struct army *army);

int64_t brigade_men_in_line(const struct army *army, int line);
bool brigade_holds_field(const struct army *army);

/* Opens the army's strength in a phase, such as `attacker_firing`, in whole men. */
struct tally brigade_total(struct army *army, const struct army *enemy, enum phase phase);

/* The same for a bombardment. */
struct tally brigade_total_bombarding(const struct army *army, const struct army *enemy);

/* worth.c */

/* Open a brigade's strength, in millionths: all of it in the field, or its gunners' in bombardment.
 */
struct tally brigade_worth(struct fight *fight, const struct fighter *unit, struct support support);
struct tally brigade_worth_bombarding(struct fight *fight, const struct fighter *unit);

/* losses.c */

/* Throws for the harm that `strength` does, and opens it in millionths of a man. */
struct tally brigade_throw_hits(const struct army *by, const struct tally *strength,
                                enum phase phase);

/* Shares out `hits` from the foremost line back, and adds the men who fall to `losses`. */
void brigade_take_hits(struct army *army, struct tally *hits, enum phase phase,
                       struct tally *losses);

/* A routed brigade loses more men as it runs. */
void brigade_lose_stragglers(const struct fighter *unit, struct tally *losses);

/* morale.c */

/* Tests each brigade that has lost enough; those that fail leave. `melee` is what winning or losing
 * it adds to the chances, or NULL before there has been one. */
void brigade_check_morale(struct army *army, const struct chances *melee, struct tally *losses);

/* Tells who is routed or wiped out. */
void brigade_say_broken(const struct army *army);

static inline const char *phase_name(enum phase phase)
{
    return phase == FIRING ? "firing" : "melee";
}

static inline const char *line_name(int line)
{
    static const char *const NAMES[] = {"front", "second", "rear"};
    return NAMES[line];
}

static inline void leave_field(struct post *post, enum status status)
{
    brigade_of(post->unit)->status = (int)status;
    post->line = GONE;
}

#endif
