/* Counting the faces of a roll, for its director and for the nations that threw them. */
#include "campaign/audit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One nation's dice of one size. A roll is sorted into heaps first, so that a salvo of thousands of
 * dice costs the store no more than a single throw. */
struct heap {
    struct heap *next;
    char nation[ID_SIZE]; /* "" for nobody's */
    int64_t sides;
    int64_t counts[]; /* by face, from 1 */
};

static struct heap *heap_for(struct heap **link, const char *nation, int64_t sides)
{
    for (; *link; link = &(*link)->next)
        if ((*link)->sides == sides && strcmp((*link)->nation, nation) == 0)
            return *link;
    struct heap *heap = calloc(1, sizeof *heap + (size_t)(sides + 1) * sizeof *heap->counts);
    snprintf(heap->nation, sizeof heap->nation, "%s", nation);
    heap->sides = sides;
    return *link = heap;
}

static struct rows nation_of_unit(struct act *act, const char *unit)
{
    return store_query(act->db, "SELECT nation FROM units WHERE campaign = ?1 AND id = ?2",
                       act->campaign.key, unit);
}

static struct rows sole_nation_of_filer(struct act *act)
{
    return store_query(
        act->db,
        "SELECT min(c.nation) FROM combatants c JOIN players p"
        "    ON p.campaign = ?1 AND p.nation = c.nation AND p.user = ?3"
        " WHERE c.campaign = ?1 AND c.battle = ?2 GROUP BY c.battle HAVING count(*) = 1",
        act->campaign.key, act->battle.id, act->attack.filed_by);
}

/* A throw that names no unit is the first attacker's; or, without attackers, the filer's. `known`
 * keeps the answers, by unit. */
static const char *nation_of_throw(struct act *act, const json_t *throw, json_t *known)
{
    const json_t *unit = json_object_get(throw, "unit");
    if (!unit)
        unit = json_array_get(json_object_get(act->attack.filing, "attackers"), 0);
    const char *id = unit ? json_string_value(unit) : "";
    if (!json_object_get(known, id)) {
        rows_auto rows = unit ? nation_of_unit(act, id) : sole_nation_of_filer(act);
        json_object_set_new(known, id, json_string(rows_next(&rows) ? row_text(&rows, 0) : ""));
    }
    return herald_text_at(known, id);
}

/* The law has checked the result, so each face is one that its die has. */
static void add_throw(struct heap **heaps, const char *nation, const json_t *throw)
{
    struct heap *heap = heap_for(heaps, nation, herald_integer_at(throw, "sides"));
    size_t index;
    json_t *face;
    json_array_foreach (json_object_get(throw, "faces"), index, face)
        heap->counts[json_integer_value(face)]++;
}

static struct heap *sort_into_heaps(struct act *act, const json_t *result)
{
    struct heap *heaps = NULL;
    json_auto_t *known = json_object();
    size_t exchange_index;
    json_t *exchange;
    json_array_foreach (json_object_get(result, "exchanges"), exchange_index, exchange) {
        size_t index;
        json_t *throw;
        json_array_foreach (json_object_get(exchange, "throws"), index, throw)
            add_throw(&heaps, nation_of_throw(act, throw, known), throw);
    }
    return heaps;
}

static void add_heap(struct act *act, const char *kind, const char *whose, const struct heap *heap)
{
    for (int64_t face = 1; face <= heap->sides; face++)
        if (heap->counts[face])
            store_run(act->db,
                      "INSERT INTO audit_faces VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
                      " ON CONFLICT DO UPDATE SET count = count + ?6",
                      act->campaign.key, kind, whose, heap->sides, face, heap->counts[face]);
}

static bool is_nations_last(const struct heap *heap)
{
    for (const struct heap *later = heap->next; later; later = later->next)
        if (strcmp(later->nation, heap->nation) == 0)
            return false;
    return true;
}

void audit_note_faces(struct act *act, const json_t *result)
{
    for (struct heap *heap = sort_into_heaps(act, result), *next; heap; heap = next) {
        add_heap(act, "director", act->actor.name, heap);
        if (heap->nation[0])
            add_heap(act, "nation", heap->nation, heap);
        if (heap->nation[0] && is_nations_last(heap))
            store_run(act->db,
                      "INSERT INTO audit_nations VALUES (?1, ?2, 1)"
                      " ON CONFLICT DO UPDATE SET rolls = rolls + 1",
                      act->campaign.key, heap->nation);
        next = heap->next;
        free(heap);
    }
}
