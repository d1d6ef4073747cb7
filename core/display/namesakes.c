/* Telling apart units that have one name. A signed result's prose has bare names, so it is written
 * again by running the rules on the same dice. */
#include <herald/display.h>

#include <herald/json.h>
#include <herald/resolve.h>

static const char *name_of(const json_t *unit)
{
    const char *name = herald_text_at(unit, "name");
    return *name ? name : herald_text_at(unit, "id");
}

static const char *nation_of(const json_t *unit, const json_t *nations)
{
    return herald_text_at(nations, herald_text_at(unit, "id"));
}

static json_t *request_units(const json_t *request)
{
    json_t *units = json_array();
    json_array_extend(units, json_object_get(request, "attackers"));
    json_array_extend(units, json_object_get(request, "defenders"));
    return units;
}

json_t *herald_unit_names(const json_t *request)
{
    json_auto_t *units = request_units(request);
    json_t *names = json_object();
    size_t index;
    json_t *unit;
    json_array_foreach (units, index, unit)
        json_object_set_new(names, herald_text_at(unit, "id"), json_string(name_of(unit)));
    return names;
}

/* With NULL for `nations`, in any nation. */
static bool has_namesake(const json_t *unit, const json_t *units, const json_t *nations)
{
    size_t index;
    json_t *other;
    json_array_foreach (units, index, other)
        if (other != unit && strcmp(name_of(other), name_of(unit)) == 0 &&
            strcmp(nation_of(other, nations), nation_of(unit, nations)) == 0)
            return true;
    return false;
}

bool herald_has_namesakes(const json_t *request)
{
    json_auto_t *units = request_units(request);
    size_t index;
    json_t *unit;
    json_array_foreach (units, index, unit)
        if (has_namesake(unit, units, NULL))
            return true;
    return false;
}

json_t *herald_namesakes_apart(const json_t *request, const json_t *nations)
{
    json_t *copy = json_deep_copy(request);
    json_auto_t *units = request_units(request);
    json_auto_t *renamed = request_units(copy);
    size_t index;
    json_t *unit;
    json_array_foreach (units, index, unit) {
        if (!has_namesake(unit, units, NULL))
            continue;
        const char *mark = has_namesake(unit, units, nations) ? herald_text_at(unit, "id")
                                                              : nation_of(unit, nations);
        json_object_set_new(json_array_get(renamed, index), "name",
                            json_sprintf("%s (%s)", name_of(unit), mark));
    }
    return copy;
}

static json_t *faces_of(const json_t *result)
{
    json_t *faces = json_array();
    size_t number;
    json_t *exchange;
    json_array_foreach (json_object_get(result, "exchanges"), number, exchange) {
        size_t index;
        json_t *thrown;
        json_array_foreach (json_object_get(exchange, "throws"), index, thrown)
            json_array_extend(faces, json_object_get(thrown, "faces"));
    }
    return faces;
}

static bool have_same_exchanges(const json_t *result, const json_t *retold)
{
    json_auto_t *was = json_pack("{s:O}", "exchanges", json_object_get(result, "exchanges"));
    json_auto_t *is = json_pack("{s:O}", "exchanges", json_object_get(retold, "exchanges"));
    struct herald_error differs;
    return herald_results_agree(was, is, &differs);
}

json_t *herald_result_retold(const struct herald_rules *rules, const json_t *request,
                             const json_t *result)
{
    json_auto_t *scripted = json_copy((json_t *)request);
    json_object_set_new(scripted, "dice", faces_of(result));
    struct herald_error refusal;
    json_auto_t *retold = herald_resolve(rules, scripted, NULL, &refusal);
    bool same = retold && have_same_exchanges(result, retold);
    return json_incref(same ? retold : (json_t *)result);
}
