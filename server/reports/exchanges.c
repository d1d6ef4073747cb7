/* The exchanges of a result in words, each with its dice. A long salvo is summed up. */
#include "reports/outcome.h"

#include <herald/json.h>
#include <herald/memory.h>
#include <stdlib.h>
#include <string.h>

bool outcome_is_salvo(const struct outcome *outcome)
{
    enum {
        MOST_EXCHANGES_TOLD = 5
    };
    return json_array_size(json_object_get(outcome->result, "exchanges")) > MOST_EXCHANGES_TOLD;
}

static const json_t *exchanges_of(const struct outcome *outcome)
{
    return json_object_get(outcome->result, "exchanges");
}

static void mark_faces(const char **marks, size_t count, const json_t *places, const char *mark)
{
    size_t index;
    json_t *place;
    json_array_foreach (places, index, place)
        if ((size_t)json_integer_value(place) < count)
            marks[json_integer_value(place)] = mark;
}

/* "6, 5, 1 dropped" */
static void add_faces(struct herald_buffer *phrase, const json_t *throw, const char *separator)
{
    const json_t *faces = json_object_get(throw, "faces");
    size_t count = json_array_size(faces);
    const char **marks = herald_allocate_zeroed(count + 1, sizeof *marks);
    mark_faces(marks, count, json_object_get(throw, "dropped"), " dropped");
    mark_faces(marks, count, json_object_get(throw, "rerolled"), " rerolled");
    for (size_t index = 0; index < count; index++)
        herald_buffer_print(phrase, "%s%lld%s", index ? separator : "",
                            json_integer_value(json_array_get(faces, index)),
                            marks[index] ? marks[index] : "");
    free(marks);
}

/* NULL if the exchange has no one total. */
static const json_t *total_of(const json_t *exchange)
{
    const json_t *total = json_object_get(json_object_get(exchange, "values"), "total");
    return json_is_integer(total) ? total : NULL;
}

static void add_total(struct herald_buffer *phrase, const json_t *exchange, const char *words)
{
    if (!total_of(exchange) || !json_array_size(json_object_get(exchange, "throws")))
        return;
    herald_buffer_add_text(phrase, words);
    herald_print_number(phrase, json_integer_value(total_of(exchange)));
}

/* Such an exchange is in a group's own words: its labels spell out their dice, and its outcome is
 * a text, not an id. */
static bool is_of_ruleset(const json_t *exchange)
{
    return json_is_array(json_object_get(exchange, "explanation"));
}

/* "shot 2d6 (3, 4)" */
static void add_throw(struct herald_buffer *phrase, const json_t *exchange, const json_t *throw)
{
    herald_buffer_print(phrase, "%s ", herald_text_at(throw, "label"));
    if (!is_of_ruleset(exchange))
        herald_buffer_print(phrase, "%zud%lld ", json_array_size(json_object_get(throw, "faces")),
                            herald_integer_at(throw, "sides"));
    herald_buffer_add_text(phrase, "(");
    add_faces(phrase, throw, ", ");
    herald_buffer_add_text(phrase, ")");
}

/* "Pikes, strike 1d100 (52); morale 1d100 (44) · Ghouls, ..." */
static void add_dice(struct herald_buffer *phrase, const json_t *exchange, const json_t *names)
{
    const char *thrower = NULL;
    size_t index;
    json_t *throw;
    json_array_foreach (json_object_get(exchange, "throws"), index, throw) {
        const char *unit = herald_text_at(throw, "unit");
        bool same = thrower && strcmp(thrower, unit) == 0;
        thrower = unit;
        print_separator(phrase, same ? "; " : " · ");
        if (!same && *unit)
            herald_buffer_print(phrase, "%s, ", herald_text_at(names, unit));
        add_throw(phrase, exchange, throw);
    }
    add_total(phrase, exchange, ", for a total of ");
}

static void list_dice_of(struct document *document, const json_t *exchange, const json_t *names)
{
    herald_buffer_auto dice = {0};
    add_dice(&dice, exchange, names);
    if (dice.size)
        document_add(document, BLOCK_ITEM, TOPIC_DICE, "Dice:", herald_buffer_text(&dice));
}

void outcome_add_dice(struct herald_buffer *phrase, const struct outcome *outcome)
{
    const json_t *exchanges = exchanges_of(outcome);
    size_t number;
    json_t *exchange;
    json_array_foreach (exchanges, number, exchange) {
        size_t index;
        json_t *throw;
        json_array_foreach (json_object_get(exchange, "throws"), index, throw) {
            print_separator(phrase, index ? ", " : " · ");
            add_faces(phrase, throw, " ");
        }
        add_total(phrase, exchange, ", total ");
    }
}

/* "Destroyed ×12, damaged ×28." */
static void add_outcome_counts(struct herald_buffer *phrase, const json_t *exchanges)
{
    json_auto_t *counts = json_object();
    size_t index;
    json_t *item;
    json_array_foreach (exchanges, index, item) {
        const char *id = herald_text_at(item, "outcome");
        json_object_set_new(counts, id, json_integer(herald_integer_at(counts, id) + 1));
    }
    bool first = true;
    const char *id;
    json_object_foreach (counts, id, item) {
        herald_buffer_add_text(phrase, first ? "" : ", ");
        if (is_of_ruleset(json_array_get(exchanges, 0)))
            herald_buffer_add_text(phrase, id);
        else
            (first ? herald_print_title : herald_print_words)(phrase, id);
        if (json_array_size(exchanges) > 1)
            herald_buffer_print(phrase, " ×%lld", json_integer_value(item));
        first = false;
    }
    herald_buffer_add_text(phrase, ".");
}

/* "Totals 17, 6 and 11." */
static void add_totals(struct herald_buffer *phrase, const json_t *exchanges)
{
    size_t count = json_array_size(exchanges);
    herald_buffer_add_text(phrase, count > 1 ? "Totals " : "Total ");
    for (size_t index = 0; index < count; index++) {
        herald_buffer_add_text(phrase, list_separator(index, count));
        herald_print_number(phrase, json_integer_value(total_of(json_array_get(exchanges, index))));
    }
    herald_buffer_add_text(phrase, ".");
}

/* It has no units, so its totals are all that there is to tell. */
static bool is_plain_throw(const struct outcome *outcome)
{
    size_t index;
    json_t *exchange;
    json_array_foreach (exchanges_of(outcome), index, exchange)
        if (!total_of(exchange))
            return false;
    return !json_object_size(outcome->names);
}

void outcome_sum_up(struct herald_buffer *phrase, const struct outcome *outcome)
{
    (is_plain_throw(outcome) ? add_totals : add_outcome_counts)(phrase, exchanges_of(outcome));
}

static void tell_salvo(struct document *document, const struct outcome *outcome)
{
    const json_t *exchanges = exchanges_of(outcome);
    size_t count = json_array_size(exchanges);
    herald_buffer_auto lead = {0};
    herald_buffer_auto gist = {0};
    herald_buffer_print(&lead, "%zu exchanges:", count);
    outcome_sum_up(&gist, outcome);
    document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, lead.bytes, gist.bytes);
    if (!is_plain_throw(outcome))
        document_add(document, BLOCK_ITEM, TOPIC_EXCHANGES,
                     "The last:", herald_text_at(json_array_get(exchanges, count - 1), "summary"));

    herald_buffer_auto dice = {0};
    outcome_add_dice(&dice, outcome);
    if (dice.size)
        document_add(document, BLOCK_ITEM, TOPIC_DICE, "Dice, by exchange:", dice.bytes);
}

void outcome_list_exchanges(struct document *document, const struct outcome *outcome,
                            const char *name)
{
    const json_t *exchanges = exchanges_of(outcome);
    size_t index;
    json_t *exchange;
    json_array_foreach (exchanges, index, exchange) {
        herald_buffer_auto lead = {0};
        herald_buffer_add_text(&lead, name);
        if (json_array_size(exchanges) > 1)
            herald_buffer_print(&lead, ", exchange %zu", index + 1);
        herald_buffer_add_text(&lead, ":");

        herald_buffer_auto dice = {0};
        herald_buffer_auto text = {0};
        add_dice(&dice, exchange, outcome->names);
        herald_buffer_add_text(&text, herald_text_at(exchange, "summary"));
        if (dice.size)
            herald_buffer_print(&text, " Dice: %s.", dice.bytes);
        document_add(document, BLOCK_ITEM, TOPIC_DICE, lead.bytes, text.bytes);
    }
}

static void tell_each(struct document *document, const struct outcome *outcome)
{
    const json_t *exchanges = exchanges_of(outcome);
    size_t index;
    json_t *exchange;
    json_array_foreach (exchanges, index, exchange) {
        herald_buffer_auto lead = {0};
        if (json_array_size(exchanges) > 1)
            herald_buffer_print(&lead, "Exchange %zu: ", index + 1);
        else
            herald_buffer_print(&lead, "Result: ");
        (is_of_ruleset(exchange) ? herald_buffer_add_text
                                 : herald_print_words)(&lead, herald_text_at(exchange, "outcome"));
        herald_buffer_print(&lead, ".");
        document_add(document, BLOCK_PARAGRAPH, index ? TOPIC_EXCHANGES : TOPIC_GIST,
                     herald_buffer_text(&lead), herald_text_at(exchange, "summary"));
        list_dice_of(document, exchange, outcome->names);
    }
}

void outcome_tell(struct document *document, const struct outcome *outcome)
{
    size_t count = json_array_size(exchanges_of(outcome));
    (outcome_is_salvo(outcome) ? tell_salvo : tell_each)(document, outcome);

    json_int_t ordered = herald_integer_at(outcome->request, "repeat");
    if ((json_int_t)count >= ordered)
        return;
    herald_buffer_auto text = {0};
    herald_buffer_print(&text, "It could go no further after %zu of the %lld exchanges ordered.",
                        count, ordered);
    document_add(document, BLOCK_PARAGRAPH, TOPIC_EXCHANGES, "", herald_buffer_text(&text));
}
