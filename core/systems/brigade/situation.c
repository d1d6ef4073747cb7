/* Reads the ground and each brigade's orders, and works out what no exchange can change. */
#include "brigade.h"

enum {
    DIRECTIONS = 8
};

/* Clockwise, as in schema.json. */
static const char *const COMPASS[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw", NULL};

const struct field brigade_situation_fields[] = {
    FIELD(struct situation, terrain),
    FIELD(struct situation, defensive_rating),
    FIELD(struct situation, flanks_turned.attacker),
    FIELD(struct situation, flanks_turned.defender),
    FIELD(struct situation, line_length),
    {0},
};

const struct field brigade_orders_fields[] = {
    FIELD_AT("units.line", struct orders, line),
    FIELD_AT("units.attitude", struct orders, attitude),
    FIELD_AT("units.from", struct orders, from),
    FIELD_AT("units.moved", struct orders, moved),
    FIELD_AT("units.climbed", struct orders, climbed),
    FIELD_AT("units.out_of_communications", struct orders, out_of_communications),
    {0},
};

static bool check_terrain(const struct tables *tables, const json_t *terrain,
                          struct herald_error *error)
{
    const char *first = NULL;
    size_t index;
    json_t *kind;
    json_array_foreach (terrain, index, kind) {
        const char *id = json_string_value(kind);
        if (!herald_json_lists(tables->exclusive_terrain, id))
            continue;
        if (first)
            return herald_fail(error, HERALD_INVALID, "/situation/terrain",
                               "The ground cannot be both \"%s\" and \"%s\". Choose one.", first,
                               id);
        first = id;
    }
    return true;
}

/* The highest level that covers an attack from that direction, or 0. */
static int fortification_facing(const struct tables *tables, const json_t *fortifications, int from)
{
    int highest = 0;
    size_t index;
    json_t *work;
    json_array_foreach (fortifications, index, work) {
        int facing = word_index_in(COMPASS, herald_text_at(work, "facing"));
        int clockwise = (from - facing + DIRECTIONS) % DIRECTIONS;
        int apart = clockwise > DIRECTIONS / 2 ? DIRECTIONS - clockwise : clockwise;
        int level = (int)herald_integer_at(work, "level");
        if (apart <= tables->fortification_arc && level > highest)
            highest = level;
    }
    return highest;
}

static bool face_fortifications(const struct fight *fight, const json_t *fortifications,
                                struct herald_error *error)
{
    if (json_array_size(fortifications) == 0)
        return true;
    for (int i = 0; i < fight->attackers.count; i++) {
        const struct fighter *unit = &fight->attackers.units[i];
        struct orders *orders = unit->orders;
        if (orders->from == ABSENT) {
            herald_fail(error, HERALD_INVALID, "",
                        "There are fortifications, so say which direction %s comes \"from\".",
                        unit->name);
            return herald_fail_within(error, "/situation/units/%s/from", unit->id);
        }
        orders->fortification = fortification_facing(fight->tables, fortifications, orders->from);
    }
    return true;
}

/* Rounded down. Newton's method in integers, so that every machine agrees. */
static int64_t square_root(int64_t number)
{
    int64_t root = number;
    for (int64_t next = (number + 1) / 2; next < root; next = (root + number / root) / 2)
        root = next;
    return root;
}

static void weigh_training(const struct tables *tables, const struct fighter *unit)
{
    const struct brigade *brigade = unit->stats;
    struct orders *orders = unit->orders;
    int64_t root = square_root(brigade->experience * MILLIONTHS * MILLIONTHS);
    orders->experience =
        (tables->experience.base * MILLIONTHS + tables->experience.per_root * root) / THOUSANDTHS;

    struct ratio morale = morale_factor(tables, unit);
    int64_t steadiness = scaled(orders->experience * tables->qualities[brigade->quality].strength,
                                morale.value, (int64_t)morale.per * THOUSANDTHS, ROUND_DOWN);
    orders->steadiness = steadiness > 0 ? steadiness : 1; /* it is a divisor */
}

bool brigade_prepare(struct fight *fight, const json_t *situation, struct herald_error *error)
{
    for (int i = 0; i < fight->unit_count; i++)
        weigh_training(fight->tables, &fight->units[i]);
    return check_terrain(fight->tables, json_object_get(situation, "terrain"), error) &&
           face_fortifications(fight, json_object_get(situation, "fortifications"), error);
}
