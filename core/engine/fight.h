/* A checked request as rules see it: typed units, tables and situation. */
#ifndef HERALD_ENGINE_FIGHT_H
#define HERALD_ENGINE_FIGHT_H

#include <herald/error.h>
#include <jansson.h>
#include <stdint.h>

#define PRINTF_LIKE(place) __attribute__((format(printf, place, (place) + 1)))

enum {
    MAX_UNITS = 120,
    MAX_UNIT_EXCHANGES = 600,
    MAX_MODIFIERS = 20,
};

struct fighting_nation {
    const char *id;
    const char *name;           /* its id, if it has none */
    const json_t *technologies; /* their ids, or NULL */
    void *stats;
};

struct fighter {
    const char *id;
    const char *name; /* its id, if it has none */
    int science;
    bool attacking;
    int index;                            /* in fight->units */
    int place;                            /* in its side */
    void *stats;                          /* the system's struct */
    void *orders;                         /* the action's struct for one unit */
    const struct fighting_nation *nation; /* NULL unless the request lists it */
};

struct side {
    struct fighter *units;
    int count;
};

struct modifier {
    const char *label;
    int value;
};

/* Whether anybody still waits for odds. */
struct demand {
    bool (*wanted)(void *context); /* NULL: always */
    void *context;
    int64_t asked_at; /* what was left of the budget then */
    bool gone;
};

struct fight {
    const void *tables; /* the system's struct */
    void *situation;    /* the action's struct */
    struct side attackers;
    struct side defenders;
    int unit_count;
    struct fighter *units; /* the attackers, then the defenders */
    int nation_count;
    struct fighting_nation *nations;
    int modifier_count;
    struct modifier modifiers[MAX_MODIFIERS];
    int repeat;
    int exchange;     /* from 0 */
    int64_t headline; /* an exchange leaves here the value that its action names as `headline` */

    /* The rest is the engine's. */
    const struct action *action;
    struct machine *machine;      /* that runs the action, unless it is built in */
    bool faulted;                 /* the machine's last exchange was undone, and none may follow */
    struct herald_dice *dice;     /* where faces come from, unless there is a walk */
    struct walk *walk;            /* under exact odds */
    struct narration *narration;  /* NULL under odds */
    struct herald_error *refusal; /* where fight_cannot explains, while anyone listens */
    int64_t budget;               /* the work left to odds; outside them, it counts down from 0 */
    struct demand demand;
    bool overdrawn; /* a throw passed MAX_DICE, which `prepare` should have seen */
};

/* With the id, name and science that a request gives it, and no more. */
struct fighter fighter_of(const json_t *json);

/* NULL if no unit has that id. */
struct fighter *fight_unit(const struct fight *fight, const char *id);

/* Adds a sentence to the exchange's summary. */
PRINTF_LIKE(2) void fight_say(struct fight *fight, const char *format, ...);

/* For `possible`: false, because the unit (NULL: the fight) is in no state for the action. `reason`
 * follows the unit's name: "has no men left. Choose another unit." */
bool fight_cannot(const struct fight *fight, const struct fighter *unit, const char *reason);

/* For `prepare`: false, with HERALD_INVALID at `pointer` inside the unit, such as "/stats/class".
 * The text follows the unit's name. */
PRINTF_LIKE(4)
bool unit_invalid(const struct fighter *unit, struct herald_error *error, const char *pointer,
                  const char *format, ...);

/* For `prepare`: refuses a throw that at worst has more than MAX_DICE. `pointer` is inside the
 * unit, or inside the request if `unit` is NULL. */
bool dice_fit(int64_t count, const char *label, const struct fighter *unit, const char *pointer,
              struct herald_error *error);

/* Under odds: whether there is budget left, and somebody to spend it for. */
bool fight_may_work(struct fight *fight);

/* The sum of the director's modifiers. */
int fight_modifier_total(const struct fight *fight);

#endif
