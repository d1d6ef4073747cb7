/* The steps of a result as a player wants them: each modifier by name, under the number that it
 * went into, without zeros or bookkeeping. The log has every step. */
#include "reports/outcome.h"

#include <ctype.h>
#include <herald/json.h>
#include <stdlib.h>
#include <string.h>

enum {
    THOUSANDTHS = 1000,
    LARGEST_MODIFIER = 1000,
    LARGEST_FACTOR = 100,
};

/* One of an exchange's values. */
struct sum {
    const char *name; /* "total", "UNIT.morale", "UNIT.morale.2" */
    const json_t *steps;
    json_int_t amount;
    const char *unit_name; /* "" if it is no unit's */
    bool in_millionths;
};

static bool is(const json_t *step, const char *how)
{
    return strcmp(herald_text_at(step, "how"), how) == 0;
}

static double factor_of(const json_t *step)
{
    json_int_t per = herald_integer_at(step, "per");
    return (double)herald_integer_at(step, "value") / (double)(per ? per : 1);
}

/* Its label ends as "(2d6)" does. */
static bool is_throw(const json_t *step)
{
    const char *label = herald_text_at(step, "label");
    const char *die = strrchr(label, 'd');
    return die && die > label && isdigit((unsigned char)die[-1]) &&
           strcmp(die + 1 + strspn(die + 1, "0123456789"), ")") == 0;
}

static bool is_modifier(const json_t *step)
{
    return !is_throw(step) && !json_object_get(step, "from");
}

/* Of a value in millionths only the factors mean anything, and not those that change its scale. */
static bool is_worth_telling(const struct sum *sum, const json_t *step)
{
    json_int_t value = herald_integer_at(step, "value");
    json_int_t per = herald_integer_at(step, "per");
    if (is(step, "multiplies")) {
        double factor = factor_of(step);
        bool modest = per > 1 && factor * LARGEST_FACTOR >= 1 && factor <= LARGEST_FACTOR;
        return value != per && (!sum->in_millionths || per == THOUSANDTHS || modest);
    }
    if (sum->in_millionths)
        return false;
    return is(step, "adds") ? value || is_throw(step) : !(is(step, "divides") && value == 1);
}

static bool ends_in_digit(const char *label)
{
    return *label && isdigit((unsigned char)label[strlen(label) - 1]);
}

static void add_step(struct phrase *line, const struct sum *sum, const json_t *step)
{
    const char *label = herald_text_at(step, "label");
    size_t named = strlen(sum->unit_name);
    if (named && strncmp(label, sum->unit_name, named) == 0 && strncmp(label + named, ": ", 2) == 0)
        label += named + 2;

    json_int_t value = herald_integer_at(step, "value");
    phrase_next(line, "; ");
    if (is(step, "adds"))
        phrase_add(line, "%s%s %+lld", label, ends_in_digit(label) ? ":" : "", value);
    else if (is(step, "multiplies") && herald_integer_at(step, "per") > 1)
        phrase_add(line, "%s ×%.6g%%", label,
                   (double)(long long)(factor_of(step) * 1000 + .5) / 10);
    else if (is(step, "multiplies"))
        phrase_add(line, "%s ×%lld", label, value);
    else if (is(step, "divides"))
        phrase_add(line, "%s ÷%lld", label, value);
    else
        phrase_add(line, "%s, so at %s %lld", label, is(step, "caps") ? "most" : "least", value);
}

/* "Pikes, morale" */
static void add_title(struct phrase *title, const struct sum *sum)
{
    const char *name = *sum->unit_name ? strchr(sum->name, '.') + 1 : sum->name;
    char *own = strndup(name, strcspn(name, "."));
    phrase_add(title, "%s", sum->unit_name);
    phrase_next(title, ", ");
    phrase_add_words(title, own);
    if (!*sum->unit_name)
        phrase_capitalize(title);
    free(own);
}

/* Whether `told` lacked this, which it now has. */
static bool is_news(json_t *told, const char *title, const char *text, bool whatever_its_numbers)
{
    phrase_auto key = {0};
    phrase_add(&key, "%s\n", title);
    for (; *text; text++)
        phrase_append(&key, text, !whatever_its_numbers || !strchr("0123456789+-.", *text));
    bool news = !json_object_get(told, phrase_text(&key));
    json_object_set_new(told, phrase_text(&key), json_true());
    return news;
}

/* After the first exchange, a sum is told only when a modifier of a new kind comes into it, and
 * not if it merely scales one number by another. */
static void tell_sum(struct document *document, const struct sum *sum, size_t exchange,
                     json_t *told)
{
    phrase_auto title = {0};
    phrase_auto line = {0};
    add_title(&title, sum);
    bool modified = false;
    bool newly_modified = false;
    bool scaled = false;
    size_t told_count = 0;
    size_t index;
    json_t *step;
    json_array_foreach (sum->steps, index, step) {
        bool scales = !sum->in_millionths && is(step, "multiplies");
        if (!is_worth_telling(sum, step) || (scales && !told_count))
            continue;
        scaled |= scales;
        told_count++;
        add_step(&line, sum, step);
        if (!is_modifier(step))
            continue;
        modified = true;
        newly_modified |= is_news(told, phrase_text(&title), herald_text_at(step, "label"), true);
    }
    bool news = is_news(told, phrase_text(&title), phrase_text(&line), false);
    if (!(exchange ? newly_modified && !scaled : news && (modified || told_count > 1)))
        return;

    if (exchange)
        phrase_add(&title, " in exchange %zu", exchange + 1);
    if (!sum->in_millionths && told_count > 1)
        phrase_add(&title, " = %lld", sum->amount);
    phrase_add(&title, ":");
    document_add(document, BLOCK_ITEM, TOPIC_MODIFIERS, phrase_text(&title), phrase_text(&line));
}

/* A user's label may say anything, but their modifier is never this large. */
static bool brings_millionths(const json_t *step, const json_t *in_millionths)
{
    return json_object_get(in_millionths, herald_text_at(step, "from")) ||
           (llabs(herald_integer_at(step, "value")) > LARGEST_MODIFIER &&
            strstr(herald_text_at(step, "label"), ", in millionths"));
}

/* Gives each value's steps, in the order in which the values were finished. */
static json_t *steps_by_value(const json_t *exchange, json_t *in_millionths)
{
    json_t *grouped = json_object();
    size_t index;
    json_t *step;
    json_array_foreach (json_object_get(exchange, "steps"), index, step) {
        const char *name = herald_text_at(step, "feeds");
        json_t *earlier = json_object_get(grouped, name);
        json_t *steps = earlier ? json_incref(earlier) : json_array();
        json_array_append(steps, step);
        json_object_del(grouped, name);
        json_object_set_new(grouped, name, steps);
        if (brings_millionths(step, in_millionths))
            json_object_set_new(in_millionths, name, json_true());
    }
    return grouped;
}

static const char *owner_of(const char *value, const json_t *names)
{
    const char *dot = strchr(value, '.');
    const json_t *name = dot ? json_object_getn(names, value, (size_t)(dot - value)) : NULL;
    return name ? json_string_value(name) : "";
}

void outcome_list_modifiers(struct document *document, const struct outcome *outcome)
{
    json_auto_t *told = json_object();
    size_t index;
    json_t *exchange;
    json_array_foreach (json_object_get(outcome->result, "exchanges"), index, exchange) {
        json_auto_t *in_millionths = json_object();
        json_auto_t *grouped = steps_by_value(exchange, in_millionths);
        const char *name;
        json_t *steps;
        json_object_foreach (grouped, name, steps) {
            struct sum sum = {name, steps,
                              herald_integer_at(json_object_get(exchange, "values"), name),
                              owner_of(name, outcome->names), herald_flag_at(in_millionths, name)};
            tell_sum(document, &sum, index, told);
        }
    }
}
