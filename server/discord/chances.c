/* Wording the resource `odds`. */
#include "discord/chances.h"

#include "discord/message.h"

enum {
    MOST_TOTALS_LISTED = 21,
    MOST_UNITS_LISTED = 8,
    TENTHS = 10,
};

/* What can happen is never shown as 0%, nor what can fail as 100%. */
static void print_chance(struct herald_buffer *phrase, double chance)
{
    if (chance > 0 && chance < 0.0005)
        herald_buffer_add_text(phrase, "under 0.1%");
    else if (chance > 0.9995 && chance < 1 - 1e-12)
        herald_buffer_add_text(phrase, "over 99.9%");
    else
        herald_buffer_print(phrase, "%.1f%%", 100 * chance);
}

static bool is_sampled(const json_t *odds)
{
    return json_object_get(odds, "samples") != NULL;
}

void chances_tell_outcomes(struct document *document, const json_t *odds)
{
    herald_buffer_auto list = {0};
    const char *outcome;
    json_t *chance;
    json_object_foreach (json_object_get(odds, "outcomes"), outcome, chance) {
        if (json_number_value(chance) <= 0)
            continue;
        print_separator(&list, ", ");
        herald_print_words(&list, outcome);
        herald_buffer_add_text(&list, " ");
        print_chance(&list, json_number_value(chance));
    }
    if (list.size)
        document_say(document, BLOCK_PARAGRAPH,
                     is_sampled(odds) ? "Odds, estimated:" : "Odds:", "%s.", list.bytes);
}

static double chance_of(const json_t *total)
{
    return json_number_value(json_object_get(total, "p"));
}

/* Less than 1 if the roll can end in a fault. */
static double chance_of_any(const json_t *totals)
{
    double chance = 0;
    size_t index;
    json_t *total;
    json_array_foreach (totals, index, total)
        chance += chance_of(total);
    return chance;
}

static double mean_of(const json_t *totals)
{
    double sum = 0;
    size_t index;
    json_t *total;
    json_array_foreach (totals, index, total)
        sum += chance_of(total) * (double)herald_integer_at(total, "value");
    return sum / chance_of_any(totals);
}

/* Of the numbers that the dice decide. */
static void print_means(struct herald_buffer *phrase, json_t *stats)
{
    const char *stat;
    json_t *spread;
    json_object_foreach (stats, stat, spread) {
        if (json_array_size(spread) < 2 ||
            !json_is_integer(json_object_get(json_array_get(spread, 0), "value")))
            continue;
        print_separator(phrase, ", ");
        herald_print_words(phrase, stat);
        herald_buffer_add_text(phrase, " ");
        herald_print_decimal(phrase, mean_of(spread));
    }
}

void chances_tell_averages(struct document *document, const json_t *odds, const json_t *names)
{
    size_t listed = 0;
    const char *unit;
    json_t *stats;
    json_object_foreach (json_object_get(odds, "after"), unit, stats) {
        herald_buffer_auto means = {0};
        print_means(&means, stats);
        if (means.size && listed++ < MOST_UNITS_LISTED)
            document_say(document, BLOCK_ITEM, herald_text_at(names, unit),
                         "is left with %s, on average.", means.bytes);
    }
    if (listed > MOST_UNITS_LISTED)
        document_say(document, BLOCK_ITEM, "", "The link has the odds of the other units.");
}

static void tell_range(struct document *document, const json_t *totals, bool sampled)
{
    herald_buffer_auto words = {0};
    herald_print_decimal(&words, mean_of(totals));
    document_say(document, BLOCK_PARAGRAPH, sampled ? "Estimated from samples:" : "",
                 "From %lld to %lld, and %s on average.",
                 herald_integer_at(json_array_get(totals, 0), "value"),
                 herald_integer_at(json_array_get(totals, json_array_size(totals) - 1), "value"),
                 words.bytes);
}

static void tell_total(struct document *document, const json_t *total, double at_least)
{
    herald_buffer_auto lead = {0};
    herald_buffer_print(&lead, "%lld:", herald_integer_at(total, "value"));
    herald_buffer_auto text = {0};
    print_chance(&text, chance_of(total));
    herald_buffer_add_text(&text, "; this or more, ");
    print_chance(&text, at_least);
    document_add(document, BLOCK_ITEM, TOPIC_DICE, lead.bytes, text.bytes);
}

void chances_tell_totals(struct document *document, const json_t *odds)
{
    const json_t *totals = json_object_get(json_object_get(odds, "values"), "total");
    if (!json_array_size(totals) || json_object_size(json_object_get(odds, "outcomes")) > 1)
        chances_tell_outcomes(document, odds);
    if (!json_array_size(totals))
        return;
    tell_range(document, totals, is_sampled(odds));

    /* Of many totals, those at which each tenth of the chance is passed. */
    bool lists_all = json_array_size(totals) <= MOST_TOTALS_LISTED;
    double any = chance_of_any(totals);
    double below = 0;
    size_t index;
    json_t *total;
    json_array_foreach (totals, index, total) {
        double through = below + chance_of(total);
        if (lists_all || (int)(through * TENTHS) > (int)(below * TENTHS))
            tell_total(document, total, any - below);
        below = through;
    }
}
