/* Counting the faces of a roll, for its director and for the nations that threw them. */
#include "projection/audit.h"

#include "law/forces.h"

#include <herald/memory.h>
#include <stdlib.h>
#include <string.h>

/* A larger die would never be thrown often enough to tell anything. */
enum {
    MOST_SIDES_COUNTED = 1000
};

/* One nation's dice of one size. A roll is sorted into heaps first, so that a salvo of thousands of
 * dice costs the store no more than a single throw. */
struct heap {
    struct heap *next;
    const char *nation; /* "" for nobody's */
    int64_t sides;
    int64_t counts[]; /* by face, from 1 */
};

static struct heap *heap_for(struct heap **link, const char *nation, int64_t sides)
{
    for (; *link; link = &(*link)->next)
        if ((*link)->sides == sides && strcmp((*link)->nation, nation) == 0)
            return *link;
    struct heap *heap =
        herald_allocate_zeroed(1, sizeof *heap + (size_t)(sides + 1) * sizeof *heap->counts);
    heap->nation = nation;
    heap->sides = sides;
    return *link = heap;
}

static const char *sole_nation_of_filer(const struct deed *deed)
{
    const char *sole = "";
    for (size_t index = 0; index < deed->battle->combatant_count; index++) {
        const char *nation = deed->battle->combatants[index].nation;
        if (!nation_is_played_by(deed->campaign, nation, deed->attack->filed_by))
            continue;
        if (sole[0])
            return "";
        sole = nation;
    }
    return sole;
}

/* A throw that names no unit is the first attacker's; or, without attackers, the filer's. */
static const char *nation_of_throw(const struct deed *deed, const json_t *throw)
{
    const json_t *id = json_object_get(throw, "unit");
    if (!id && deed->attack)
        id = json_array_get(json_object_get(deed->attack->filing, "attackers"), 0);
    if (!id)
        return deed->attack ? sole_nation_of_filer(deed) : "";
    const struct unit *unit = find_unit(deed->campaign, json_string_value(id));
    return unit ? unit->nation : "";
}

/* The law has checked the result, so each face is one that its die has. */
static void add_throw(struct heap **heaps, const struct deed *deed, const json_t *throw,
                      const char *thrower)
{
    int64_t sides = herald_integer_at(throw, "sides");
    if (sides > MOST_SIDES_COUNTED)
        return;
    struct heap *heap = heap_for(heaps, thrower ? thrower : nation_of_throw(deed, throw), sides);
    size_t index;
    json_t *face;
    json_array_foreach (json_object_get(throw, "faces"), index, face)
        heap->counts[json_integer_value(face)]++;
}

static struct heap *sort_into_heaps(const struct deed *deed, const json_t *result,
                                    const char *thrower)
{
    struct heap *heaps = NULL;
    size_t exchange_index;
    json_t *exchange;
    json_array_foreach (json_object_get(result, "exchanges"), exchange_index, exchange) {
        size_t index;
        json_t *throw;
        json_array_foreach (json_object_get(exchange, "throws"), index, throw)
            add_throw(&heaps, deed, throw, thrower);
    }
    return heaps;
}

static void add_heap(struct projection *projection, const char *kind, const char *whose,
                     const struct heap *heap)
{
    for (int64_t face = 1; face <= heap->sides; face++)
        if (heap->counts[face])
            store_run(projection->db,
                      "INSERT INTO audit_faces (campaign, kind, whose, sides, face, count)"
                      " VALUES (:campaign, :kind, :whose, :sides, :face, :count)"
                      " ON CONFLICT DO UPDATE SET count = count + :count",
                      IN_CAMPAIGN(projection), BIND(kind, kind), BIND(whose, whose),
                      BIND(sides, heap->sides), BIND(face, face), BIND(count, heap->counts[face]));
}

static bool is_nations_last(const struct heap *heap)
{
    for (const struct heap *later = heap->next; later; later = later->next)
        if (strcmp(later->nation, heap->nation) == 0)
            return false;
    return true;
}

void audit_note_faces(struct projection *projection, const struct deed *deed, const json_t *result,
                      const char *thrower)
{
    for (struct heap *heap = sort_into_heaps(deed, result, thrower), *next; heap; heap = next) {
        add_heap(projection, "director", audit_user_of(deed), heap);
        if (heap->nation[0])
            add_heap(projection, "nation", heap->nation, heap);
        if (heap->nation[0] && is_nations_last(heap))
            store_run(projection->db,
                      "INSERT INTO audit_nations (campaign, nation, rolls)"
                      " VALUES (:campaign, :nation, 1) ON CONFLICT DO UPDATE SET rolls = rolls + 1",
                      IN_CAMPAIGN(projection), BIND(nation, heap->nation));
        next = heap->next;
        free(heap);
    }
}
