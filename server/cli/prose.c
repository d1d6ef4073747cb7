/* Printing a result step by step, and odds as bars. */
#include "cli/prose.h"

#include "cli/options.h"

#include <herald/buffer.h>
#include <herald/json.h>
#include <herald/memory.h>

enum {
    EFFECT_WIDTH = 10,
    BAR_WIDTH = 40,
    MOST_BARS = 12,   /* for one stat; more values than this are grouped */
    MOST_TOTALS = 40, /* the same, for a roll */
};

/* A ruleset's words are a stranger's, and must not steer the terminal. */
__attribute__((format(printf, 1, 2))) static void print_line(const char *format, ...)
{
    herald_buffer_auto line = {0};
    va_list values;
    va_start(values, format);
    herald_buffer_vprint(&line, format, values);
    va_end(values);
    print_without_controls(herald_buffer_text(&line), stdout);
    putchar('\n');
}

static void add_bare(struct herald_buffer *text, const json_t *value)
{
    herald_text_auto *dumped = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
    herald_buffer_add_text(text, json_is_string(value) ? json_string_value(value) : dumped);
}

/* What sets an effect to the right of its column, counting characters and not bytes. */
static int padding_of(const char *effect)
{
    int padding = EFFECT_WIDTH;
    for (const char *at = effect; *at; at++)
        padding -= (*at & 0xC0) != 0x80;
    return padding > 0 ? padding : 0;
}

static void print_steps(const json_t *sum)
{
    size_t index;
    json_t *line;
    json_array_foreach (json_object_get(sum, "lines"), index, line) {
        const char *effect = herald_text_at(line, "effect");
        if (strcmp(effect, "0") == 0)
            effect = "+0";
        print_line("  %*s%s  %s (%s)", padding_of(effect), "", effect,
                   herald_text_at(line, "label"), herald_text_at(sum, "name"));
    }
}

static void print_explanation(const json_t *workings)
{
    size_t index;
    json_t *line;
    json_array_foreach (json_object_get(workings, "explanation"), index, line)
        print_line("  %s", json_string_value(line));
}

static void print_exchange(const json_t *exchange, const json_t *workings)
{
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(exchange, "throws"), index, item) {
        herald_text_auto *faces = json_dumps(json_object_get(item, "faces"), 0);
        print_line("  Dice for %s, d%lld: %s", herald_text_at(item, "label"),
                   herald_integer_at(item, "sides"), faces);
    }
    json_array_foreach (json_object_get(workings, "sums"), index, item)
        print_steps(item);
    json_array_foreach (json_object_get(workings, "sums"), index, item)
        print_line("  %s = %s", herald_text_at(item, "name"), herald_text_at(item, "total"));
    print_explanation(workings);
    print_line("  %s", herald_text_at(exchange, "summary"));
}

static void print_stats(const char *owner, json_t *stats)
{
    herald_buffer_auto text = {0};
    const char *stat;
    json_t *value;
    json_object_foreach (stats, stat, value) {
        if (json_is_object(value))
            continue;
        herald_buffer_print(&text, "%s%s ", text.size ? ", " : "", stat);
        add_bare(&text, value);
    }
    if (text.size)
        print_line("%s, afterwards: %s", owner, text.bytes);
}

void print_json(const json_t *answer)
{
    json_dumpf(answer, stdout, JSON_COMPACT | JSON_REAL_PRECISION(15));
    putchar('\n');
}

void print_result(const json_t *result)
{
    printf("An unofficial result under %s: it is in no log.\n", herald_text_at(result, "system"));
    size_t index;
    json_t *exchange;
    json_array_foreach (json_object_get(result, "exchanges"), index, exchange) {
        putchar('\n');
        print_line("Exchange %zu: %s", index + 1, herald_text_at(exchange, "outcome"));
        print_exchange(exchange, json_array_get(json_object_get(result, "workings"), index));
    }

    putchar('\n');
    const char *id;
    json_t *stats;
    json_object_foreach (json_object_get(result, "after"), id, stats)
        print_stats(id, stats);
    json_object_foreach (json_object_get(result, "nations_after"), id, stats)
        print_stats(id, stats);
}

void print_roll(const json_t *result)
{
    const json_t *exchange = json_array_get(json_object_get(result, "exchanges"), 0);
    print_line("%s", herald_text_at(exchange, "summary"));
    print_explanation(exchange);
    puts("This roll is unofficial: it is in no log.");
}

/* What cannot happen is never listed, so only a bar that stands `alone` is certain. */
static void print_bar(const char *label, double chance, bool alone)
{
    static const char BAR[BAR_WIDTH + 1] = "########################################";
    char percent[sizeof ">99.9"];
    snprintf(percent, sizeof percent, "%.1f", 100 * chance);
    const char *shown = percent;
    if (strcmp(percent, "0.0") == 0)
        shown = "<0.1";
    else if (strcmp(percent, "100.0") == 0 && !alone)
        shown = ">99.9";
    print_line("  %-22s %5s%%  %.*s", label, shown, (int)(chance * BAR_WIDTH + 0.5), BAR);
}

static void print_spread(const json_t *spread, size_t most_bars)
{
    size_t count = json_array_size(spread);
    size_t group = (count + most_bars - 1) / most_bars;
    for (size_t first = 0; first < count; first += group) {
        size_t last = first + group < count ? first + group - 1 : count - 1;
        double chance = 0;
        for (size_t index = first; index <= last; index++)
            chance += json_number_value(json_object_get(json_array_get(spread, index), "p"));

        herald_buffer_auto label = {0};
        add_bare(&label, json_object_get(json_array_get(spread, first), "value"));
        if (first < last) {
            herald_buffer_add_text(&label, " to ");
            add_bare(&label, json_object_get(json_array_get(spread, last), "value"));
        }
        print_bar(herald_buffer_text(&label), chance, count == 1);
    }
}

static void print_uncertain_stats(json_t *after)
{
    const char *id;
    json_t *stats;
    json_object_foreach (after, id, stats) {
        const char *stat;
        json_t *spread;
        json_object_foreach (stats, stat, spread) {
            if (json_array_size(spread) < 2)
                continue;
            printf("\n%s: %s, at the end\n", id, stat);
            print_spread(spread, MOST_BARS);
        }
    }
}

void print_odds(const json_t *odds)
{
    if (json_object_get(odds, "samples"))
        printf("Odds sampled from %lld fights; each is within %.1f points, 95 times in 100.\n",
               herald_integer_at(odds, "samples"),
               100 * json_number_value(json_object_get(odds, "margin")));
    else
        puts("Odds, exact.");

    puts("\nThe first exchange");
    const char *name;
    json_t *value;
    json_t *outcomes = json_object_get(odds, "outcomes");
    json_object_foreach (outcomes, name, value)
        print_bar(name, json_number_value(value), json_object_size(outcomes) == 1);
    json_object_foreach (json_object_get(odds, "values"), name, value) {
        printf("\nIts %s\n", name);
        print_spread(value, MOST_TOTALS);
    }
    print_uncertain_stats(json_object_get(odds, "after"));
    print_uncertain_stats(json_object_get(odds, "nations_after"));
}
