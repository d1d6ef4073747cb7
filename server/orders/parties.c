/* Reading who attacks whom. A name may hold a comma, a colon or an arrow, so at each place the
 * longest stretch that is a name wins. */
#include "orders/reader.h"

#include "law/attacks.h"
#include "law/battles.h"
#include "law/forces.h"
#include "orders/post.h"

#include <herald/buffer.h>

enum {
    MOST_NAMED = 120,
    MOST_NAME_BYTES = 1024,
    MOST_BULLETS = 8,
    MOST_NAMESAKES_TOLD = 4,
};

struct cursor {
    struct order_reader *reader;
    const char *at;
    const char *end;
    struct herald_buffer unknown; /* what is wrong with each name that is no unit's */
};

static const char *next_pause(const char *at, const char *end)
{
    while (at < end && !pause_size(at))
        at++;
    return at;
}

/* Full stops end sentences, but also names such as "1st Div." */
static json_t *units_before(struct order_reader *reader, const char *start, const char *end)
{
    struct span name = span_trimmed((struct span){start, end});
    json_t *units = span_size(name) ? units_named(reader, name) : NULL;
    if (units || span_size(name) < 2 || !strchr(".!", name.end[-1]))
        return units;
    return units_named(reader, (struct span){name.start, name.end - 1});
}

/* The units of the longest name at `start`, or NULL. If there is one, the cursor moves past it. */
static json_t *take_name_at(struct cursor *cursor, const char *start)
{
    json_t *longest = NULL;
    const char *end = start;
    for (size_t pauses = 0; pauses <= cursor->reader->most_pauses; pauses++) {
        end = next_pause(end, cursor->end);
        json_t *units =
            end - start > MOST_NAME_BYTES ? NULL : units_before(cursor->reader, start, end);
        if (units) {
            json_decref(longest);
            longest = units;
            cursor->at = end;
        }
        if (end == cursor->end)
            break;
        end += pause_size(end);
    }
    return longest;
}

static json_t *take_first_name(struct cursor *cursor)
{
    for (int bullets = 0; bullets < MOST_BULLETS; bullets++) {
        json_t *units = take_name_at(cursor, cursor->at);
        const char *next = after_bullet(cursor->at);
        if (units || !next || next > cursor->end)
            return units;
        cursor->at = next;
    }
    return NULL;
}

/* "and" may be within a name that is mistyped. */
static struct span take_unknown_name(struct cursor *cursor)
{
    struct span name = {cursor->at, cursor->at};
    while (name.end < cursor->end && (*name.end == ' ' || !pause_size(name.end)))
        name.end++;
    cursor->at = name.end;
    return span_trimmed(name);
}

static void note_unknown(struct cursor *cursor, enum party party, struct span name)
{
    bool has_colon = memchr(cursor->at, ':', (size_t)(cursor->end - cursor->at));
    bool may_be_part = party == DEFENDER && !has_colon && cursor->at == cursor->end;
    refuse_unknown_unit(cursor->reader, name,
                        may_be_part ? " Whatever is not a unit goes after a colon." : "");
    herald_buffer_print(&cursor->unknown, "%s%s", cursor->unknown.size ? " " : "",
                        cursor->reader->fault.detail);
}

/* Adds the units that each name may mean, and stops at an arrow, a colon or the end. */
static void take_party(struct cursor *cursor, enum party party, json_t *named)
{
    for (size_t count = 0; count <= MOST_NAMED; count++) {
        const char *start = cursor->at;
        json_t *units =
            party == ATTACKER && count == 0 ? take_first_name(cursor) : take_name_at(cursor, start);
        if (units)
            json_array_append_new(named, units);
        else if (next_pause(cursor->at, cursor->end) > cursor->at) {
            struct span name = take_unknown_name(cursor);
            if (span_size(name))
                note_unknown(cursor, party, name);
        }
        if (cursor->at == cursor->end || *cursor->at == ':' || arrow_size(cursor->at))
            return;
        cursor->at += pause_size(cursor->at);
    }
}

/* "Guards -> rest" needs no colon, unless a unit has that name. */
static bool parts_come_next(struct cursor *cursor)
{
    struct cursor ahead = *cursor;
    json_auto_t *units = take_name_at(&ahead, cursor->at);
    struct span word = {cursor->at, next_pause(cursor->at, cursor->end)};
    return !units && action_named(cursor->reader, span_trimmed(word));
}

static bool take_names(struct cursor *cursor, json_t *named[PARTY_COUNT])
{
    struct order_reader *reader = cursor->reader;
    take_party(cursor, ATTACKER, named[ATTACKER]);
    bool has_arrow = arrow_size(cursor->at);
    cursor->at += arrow_size(cursor->at);
    bool ends_well = has_arrow && parts_come_next(cursor);
    if (has_arrow && !ends_well) {
        take_party(cursor, DEFENDER, named[DEFENDER]);
        ends_well = cursor->at == cursor->end || *cursor->at == ':';
        cursor->at += *cursor->at == ':';
    }

    if (json_array_size(named[ATTACKER]) + json_array_size(named[DEFENDER]) > MOST_NAMED)
        return misread(reader, "An order names at most %d units. Split it.", MOST_NAMED);
    if (cursor->unknown.size)
        return misread(reader, "%s", cursor->unknown.bytes);
    return ends_well || misread(reader, "An order is its attackers, one arrow, its defenders, and "
                                        "then perhaps a colon. Give each order a line of its own.");
}

/* Telling namesakes apart */

struct likelihood {
    struct order_reader *reader;
    enum party party;
    int64_t other_side; /* of the other party, if that is known */
};

/* Higher for a unit that could stand here than for one that the law would refuse. */
static unsigned fitness(const struct likelihood *place, const struct unit *unit)
{
    struct act *act = place->reader->act;
    struct deed deed = act_deed(act);
    const char *nation = place->reader->nation;
    const struct combatant *combatant = roster_find(act->battle, unit->nation);
    bool obeys = *nation ? strcmp(nation, unit->nation) == 0
                         : battle_is_directed_by_actor(&deed) ||
                               nation_is_played_by(act->campaign, unit->nation, act->actor.name);
    if (!combatant)
        return 0;
    if (combatant->side == place->other_side || (place->party == ATTACKER && !obeys))
        return 1;
    deed.only_asking = true;
    return unit->retired || !require_in_battle(&deed, combatant, unit) ? 2 : 3;
}

static void keep_fittest(const struct likelihood *place, json_t *ids)
{
    json_auto_t *all = json_copy(ids);
    unsigned best = 0;
    json_array_clear(ids);
    size_t index;
    json_t *id;
    json_array_foreach (all, index, id) {
        const struct unit *unit = find_unit(place->reader->act->campaign, json_string_value(id));
        unsigned found = unit ? fitness(place, unit) : 0;
        if (found > best)
            json_array_clear(ids);
        if (found >= best)
            json_array_append(ids, id);
        best = found > best ? found : best;
    }
}

/* Gives the side of a name that now means one unit, or NO_SIDE. */
static int64_t narrow(struct likelihood place, json_t *named)
{
    struct act *act = place.reader->act;
    int64_t side = NO_SIDE;
    size_t index;
    json_t *ids;
    json_array_foreach (named, index, ids) {
        keep_fittest(&place, ids);
        const struct unit *unit =
            find_unit(act->campaign, json_string_value(json_array_get(ids, 0)));
        const struct combatant *combatant = unit ? roster_find(act->battle, unit->nation) : NULL;
        if (combatant && json_array_size(ids) == 1)
            side = combatant->side;
    }
    return side;
}

static bool refuse_namesakes(struct order_reader *reader, const json_t *ids)
{
    struct campaign *campaign = reader->act->campaign;
    herald_buffer_auto choices = {0};
    for (size_t index = 0; index < json_array_size(ids) && index < MOST_NAMESAKES_TOLD; index++) {
        const char *id = json_string_value(json_array_get(ids, index));
        const struct unit *unit = find_unit(campaign, id);
        const struct nation *nation = unit ? find_nation(campaign, unit->nation) : NULL;
        if (nation)
            herald_buffer_print(&choices, "%s\"%s (%s)\", whose id is %s", index ? "; or " : "",
                                unit->name, nation->name, id);
    }
    return misread(reader,
                   "One name fits %zu units. Add its nation in brackets, or use its id: %s.",
                   json_array_size(ids), herald_buffer_text(&choices));
}

static bool settle_party(struct order_reader *reader, const json_t *named, json_t *settled)
{
    size_t index;
    json_t *ids;
    json_array_foreach (named, index, ids) {
        if (json_array_size(ids) > 1)
            return refuse_namesakes(reader, ids);
        const char *id = json_string_value(json_array_get(ids, 0));
        const struct unit *unit = find_unit(reader->act->campaign, id);
        if (unit && herald_json_lists(settled, id))
            return misread(reader, "%s is named twice. To have it act twice, add \": x2\".",
                           unit->name);
        json_array_extend(settled, ids);
    }
    return true;
}

bool read_parties(struct order_reader *reader, const char *line, json_t *order, struct span *parts)
{
    json_auto_t *attackers = json_array();
    json_auto_t *defenders = json_array();
    struct cursor cursor = {reader, line, line + strlen(line)};
    /* The edge of a table's row. */
    cursor.end -= cursor.end[-1] == '|';
    bool named = take_names(&cursor, (json_t *[]){attackers, defenders});
    herald_buffer_free(&cursor.unknown);
    if (!named)
        return false;
    *parts = span_trimmed((struct span){cursor.at, cursor.end});

    int64_t side = narrow((struct likelihood){reader, ATTACKER, NO_SIDE}, attackers);
    side = narrow((struct likelihood){reader, DEFENDER, side}, defenders);
    narrow((struct likelihood){reader, ATTACKER, side}, attackers);
    json_object_update_new(order, json_pack("{s:[], s:[]}", "attackers", "defenders"));
    return settle_party(reader, attackers, json_object_get(order, "attackers")) &&
           settle_party(reader, defenders, json_object_get(order, "defenders"));
}
