/* What a fight did to each unit, told from the stats that its system marks as changing. */
#include "reports/outcome.h"

#include "campaign/muster.h"

#include <ctype.h>
#include <herald/json.h>

struct toll {
    struct phrase change; /* "ready -3, out +1" */
    struct phrase left;   /* "ready 1, out 1" */
};

static void add_title(struct phrase *phrase, const char *title)
{
    phrase_next(phrase, ", ");
    if (*title)
        phrase_add(phrase, "%c%s", tolower((unsigned char)*title), title + 1);
}

static void add_change(struct phrase *change, const char *title, const json_t *before,
                       const json_t *after)
{
    add_title(change, title);
    if (json_is_integer(after)) {
        phrase_add(change, " %+lld", json_integer_value(after) - json_integer_value(before));
    } else if (json_is_false(after)) {
        phrase_add(change, " no longer");
    } else if (!json_is_true(after)) {
        phrase_add(change, " ");
        phrase_add_value(change, before, NULL);
        phrase_add(change, " → ");
        phrase_add_value(change, after, NULL);
    }
}

static void compare(struct toll *toll, const json_t *schema, const json_t *before,
                    const json_t *after)
{
    const char *title = herald_text_at(schema, "title");
    const char *key;
    json_t *member;
    json_object_foreach (json_object_get(schema, "properties"), key, member)
        compare(toll, member, json_object_get(before, key), json_object_get(after, key));
    if (!after || json_is_object(after))
        return;

    bool changed = !json_equal(before, after);
    if (changed)
        add_change(&toll->change, title, before, after);
    bool usual = json_equal(after, json_object_get(schema, "default")) || json_is_false(after);
    if (usual && !(changed && json_is_integer(after)))
        return;
    add_title(&toll->left, title);
    if (!json_is_true(after)) {
        phrase_add(&toll->left, " ");
        phrase_add_value(&toll->left, after, NULL);
    }
}

typedef void toll_teller(struct document *document, const char *name, const struct toll *toll);

static void tell_unit(struct document *document, const struct outcome *outcome, const json_t *unit,
                      toll_teller *tell)
{
    const char *id = herald_text_at(unit, "id");
    struct herald_error unused;
    json_auto_t *before =
        herald_stats_complete(outcome->rules, json_object_get(unit, "stats"), &unused);
    json_auto_t *after = herald_stats_changing(
        outcome->rules, json_object_get(json_object_get(outcome->result, "after"), id));

    struct toll toll = {0};
    compare(&toll, herald_stats_schema(outcome->rules), before, after);
    tell(document, herald_text_at(outcome->names, id), &toll);
    phrase_free(&toll.change);
    phrase_free(&toll.left);
}

/* Those who only fire are left out: they fought as the round found them, not as they stand. */
static void tell_units(struct document *document, const struct outcome *outcome, toll_teller *tell)
{
    const char *action = herald_text_at(outcome->request, "action");
    bool both = !herald_action_is_one_way(outcome->rules, action);
    for (enum party party = both ? ATTACKER : DEFENDER; party < PARTY_COUNT; party++) {
        size_t index;
        json_t *unit;
        json_array_foreach (json_object_get(outcome->request, PARTY_UNITS[party]), index, unit)
            tell_unit(document, outcome, unit, tell);
    }
}

static void tell_as_row(struct document *document, const char *name, const struct toll *toll)
{
    if (!toll->change.size && !toll->left.size)
        return;
    const char *change = toll->change.size ? phrase_text(&toll->change) : "none";
    document_add_cells(document, BLOCK_ROW, TOPIC_LOSSES,
                       (const char *[]){name, change, phrase_text(&toll->left), NULL});
}

void outcome_tabulate_losses(struct document *document, const struct outcome *outcome)
{
    document_add_cells(document, BLOCK_COLUMNS, TOPIC_LOSSES,
                       (const char *[]){"Unit", "Change", "Left", NULL});
    tell_units(document, outcome, tell_as_row);
}

static void tell_as_item(struct document *document, const char *name, const struct toll *toll)
{
    if (!toll->change.size)
        return;
    phrase_auto text = {0};
    phrase_add(&text, "%s: %s.", name, phrase_text(&toll->change));
    if (toll->left.size)
        phrase_add(&text, " Left: %s.", phrase_text(&toll->left));
    document_add(document, BLOCK_ITEM, TOPIC_LOSSES, "", phrase_text(&text));
}

void outcome_list_losses(struct document *document, const struct outcome *outcome)
{
    tell_units(document, outcome, tell_as_item);
}
