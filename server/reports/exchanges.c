/* The exchanges of a result in words, each with its dice. A long salvo is summed up. */
#include "reports/outcome.h"

#include <herald/json.h>
#include <string.h>

enum {
    MOST_EXCHANGES_TOLD = 5
};

static const json_t *exchanges_of(const struct outcome *outcome)
{
    return json_object_get(outcome->result, "exchanges");
}

static void add_faces(struct phrase *phrase, const json_t *throw, const char *separator)
{
    size_t index;
    json_t *face;
    json_array_foreach (json_object_get(throw, "faces"), index, face)
        phrase_add(phrase, "%s%lld", index ? separator : "", json_integer_value(face));
}

/* "Pikes: strike d100 (52); morale d100 (44). Ghouls: ..." */
static void add_dice(struct phrase *phrase, const json_t *exchange, const json_t *names)
{
    const char *thrower = NULL;
    size_t index;
    json_t *throw;
    json_array_foreach (json_object_get(exchange, "throws"), index, throw) {
        const char *unit = herald_text_at(throw, "unit");
        bool same = thrower && strcmp(thrower, unit) == 0;
        thrower = unit;
        phrase_next(phrase, same ? "; " : " · ");
        if (!same && *unit)
            phrase_add(phrase, "%s, ", herald_text_at(names, unit));
        phrase_add(phrase, "%s %zud%lld (", herald_text_at(throw, "label"),
                   json_array_size(json_object_get(throw, "faces")),
                   herald_integer_at(throw, "sides"));
        add_faces(phrase, throw, ", ");
        phrase_add(phrase, ")");
    }
    const json_t *total = json_object_get(json_object_get(exchange, "values"), "total");
    if (phrase->size && total)
        phrase_add(phrase, ", for a total of %lld", json_integer_value(total));
}

static void list_dice_of(struct document *document, const json_t *exchange, const json_t *names)
{
    phrase_auto dice = {0};
    add_dice(&dice, exchange, names);
    if (dice.size)
        document_add(document, BLOCK_ITEM, TOPIC_DICE, "Dice:", phrase_text(&dice));
}

void outcome_list_dice(struct document *document, const struct outcome *outcome)
{
    const json_t *exchanges = exchanges_of(outcome);
    if (json_array_size(exchanges) == 1) {
        list_dice_of(document, json_array_get(exchanges, 0), outcome->names);
        return;
    }
    phrase_auto faces = {0};
    size_t number;
    json_t *exchange;
    json_array_foreach (exchanges, number, exchange) {
        size_t index;
        json_t *throw;
        json_array_foreach (json_object_get(exchange, "throws"), index, throw) {
            phrase_next(&faces, index ? ", " : " · ");
            add_faces(&faces, throw, " ");
        }
    }
    if (faces.size)
        document_add(document, BLOCK_ITEM, TOPIC_DICE, "Dice, by exchange:", phrase_text(&faces));
}

/* "destroyed ×12, damaged ×28." */
static void add_tally(struct phrase *phrase, const json_t *exchanges)
{
    json_auto_t *counts = json_object();
    size_t index;
    json_t *item;
    json_array_foreach (exchanges, index, item) {
        const char *id = herald_text_at(item, "outcome");
        json_object_set_new(counts, id, json_integer(herald_integer_at(counts, id) + 1));
    }
    const char *separator = "";
    const char *id;
    json_object_foreach (counts, id, item) {
        phrase_add(phrase, "%s", separator);
        phrase_add_words(phrase, id);
        phrase_add(phrase, " ×%lld", json_integer_value(item));
        separator = ", ";
    }
    phrase_add(phrase, ".");
}

static const char *last_summary(const json_t *exchanges)
{
    return herald_text_at(json_array_get(exchanges, json_array_size(exchanges) - 1), "summary");
}

void outcome_sum_up(struct phrase *phrase, const struct outcome *outcome)
{
    const json_t *exchanges = exchanges_of(outcome);
    if (json_array_size(exchanges) > 1) {
        phrase_add(phrase, "In %zu exchanges: ", json_array_size(exchanges));
        add_tally(phrase, exchanges);
        phrase_add(phrase, " In the last: ");
    }
    phrase_add(phrase, "%s", last_summary(exchanges));
}

static void tell_salvo(struct document *document, const struct outcome *outcome)
{
    const json_t *exchanges = exchanges_of(outcome);
    phrase_auto lead = {0};
    phrase_auto tally = {0};
    phrase_add(&lead, "%zu exchanges:", json_array_size(exchanges));
    add_tally(&tally, exchanges);
    document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, phrase_text(&lead), phrase_text(&tally));
    document_add(document, BLOCK_ITEM, TOPIC_EXCHANGES, "The last:", last_summary(exchanges));
    outcome_list_dice(document, outcome);
}

static void tell_each(struct document *document, const struct outcome *outcome)
{
    const json_t *exchanges = exchanges_of(outcome);
    size_t index;
    json_t *exchange;
    json_array_foreach (exchanges, index, exchange) {
        phrase_auto lead = {0};
        if (json_array_size(exchanges) > 1)
            phrase_add(&lead, "Exchange %zu: ", index + 1);
        else
            phrase_add(&lead, "Result: ");
        phrase_add_words(&lead, herald_text_at(exchange, "outcome"));
        phrase_add(&lead, ".");
        document_add(document, BLOCK_PARAGRAPH, index ? TOPIC_EXCHANGES : TOPIC_GIST,
                     phrase_text(&lead), herald_text_at(exchange, "summary"));
        list_dice_of(document, exchange, outcome->names);
    }
}

void outcome_tell(struct document *document, const struct outcome *outcome)
{
    size_t count = json_array_size(exchanges_of(outcome));
    (count > MOST_EXCHANGES_TOLD ? tell_salvo : tell_each)(document, outcome);

    json_int_t ordered = herald_integer_at(outcome->request, "repeat");
    if ((json_int_t)count >= ordered)
        return;
    phrase_auto text = {0};
    phrase_add(&text, "It could go no further after %zu of the %lld exchanges ordered.", count,
               ordered);
    document_add(document, BLOCK_PARAGRAPH, TOPIC_EXCHANGES, "", phrase_text(&text));
}
