/* Printing a result step by step, and odds as bars. */
#include "cli/prose.h"

#include <herald/json.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORD_SIZE = 65,
    EFFECT_WIDTH = 10,
    BAR_WIDTH = 40,
    MOST_BARS = 12, /* for one stat; more values than this are grouped */
};

static void print_bare(const json_t *value, char *text, size_t size)
{
    char *dumped = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
    snprintf(text, size, "%s", json_is_string(value) ? json_string_value(value) : dumped);
    free(dumped);
}

/* To the right of a column, counting characters and not bytes. */
static void print_effect(const char *effect)
{
    int padding = EFFECT_WIDTH;
    for (const char *at = effect; *at; at++)
        padding -= (*at & 0xC0) != 0x80;
    printf("  %*s%s", padding > 0 ? padding : 0, "", effect);
}

static void print_lines(const json_t *sum)
{
    size_t index;
    json_t *line;
    json_array_foreach (json_object_get(sum, "lines"), index, line) {
        const char *effect = herald_text_at(line, "effect");
        print_effect(strcmp(effect, "0") == 0 ? "+0" : effect);
        printf("  %s (%s)\n", herald_text_at(line, "label"), herald_text_at(sum, "name"));
    }
}

static void print_exchange(const json_t *exchange, const json_t *workings)
{
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(exchange, "throws"), index, item) {
        char *faces = json_dumps(json_object_get(item, "faces"), 0);
        printf("  Dice for %s, d%lld: %s\n", herald_text_at(item, "label"),
               herald_integer_at(item, "sides"), faces);
        free(faces);
    }
    json_array_foreach (json_object_get(workings, "sums"), index, item)
        print_lines(item);
    json_array_foreach (json_object_get(workings, "sums"), index, item)
        printf("  %s = %s\n", herald_text_at(item, "name"), herald_text_at(item, "total"));
    json_array_foreach (json_object_get(workings, "explanation"), index, item)
        printf("  %s\n", json_string_value(item));
    printf("  %s\n", herald_text_at(exchange, "summary"));
}

void print_result(const json_t *result)
{
    printf("An unofficial result under %s: it is in no log.\n", herald_text_at(result, "system"));
    size_t index;
    json_t *exchange;
    json_array_foreach (json_object_get(result, "exchanges"), index, exchange) {
        printf("\nExchange %zu: %s\n", index + 1, herald_text_at(exchange, "outcome"));
        print_exchange(exchange, json_array_get(json_object_get(result, "workings"), index));
    }

    const char *unit;
    json_t *stats;
    json_object_foreach (json_object_get(result, "after"), unit, stats) {
        printf("\n%s, afterwards:", unit);
        const char *stat;
        json_t *value;
        const char *separator = " ";
        json_object_foreach (stats, stat, value) {
            char text[WORD_SIZE];
            print_bare(value, text, sizeof text);
            if (!json_is_object(value))
                printf("%s%s %s", separator, stat, text);
            separator = ", ";
        }
    }
    putchar('\n');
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
    printf("  %-22s %5s%%  %.*s\n", label, shown, (int)(chance * BAR_WIDTH + 0.5), BAR);
}

static void print_spread(const json_t *spread)
{
    size_t count = json_array_size(spread);
    size_t group = (count + MOST_BARS - 1) / MOST_BARS;
    for (size_t first = 0; first < count; first += group) {
        size_t last = first + group < count ? first + group - 1 : count - 1;
        double chance = 0;
        for (size_t index = first; index <= last; index++)
            chance += json_number_value(json_object_get(json_array_get(spread, index), "p"));

        char low[WORD_SIZE];
        char high[WORD_SIZE];
        char label[2 * WORD_SIZE + 4];
        print_bare(json_object_get(json_array_get(spread, first), "value"), low, sizeof low);
        print_bare(json_object_get(json_array_get(spread, last), "value"), high, sizeof high);
        snprintf(label, sizeof label, "%s%s%s", low, first < last ? " to " : "",
                 first < last ? high : "");
        print_bar(label, chance, count == 1);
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
        print_spread(value);
    }

    const char *unit;
    json_t *stats;
    json_object_foreach (json_object_get(odds, "after"), unit, stats) {
        json_object_foreach (stats, name, value) {
            if (json_array_size(value) < 2)
                continue;
            printf("\n%s: %s, at the end\n", unit, name);
            print_spread(value);
        }
    }
}
