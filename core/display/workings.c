/* The steps of a result, gathered under the values that they feed, in a person's numbers.
 *
 * A result holds whole numbers alone, so a system may count in fractions of a man. Its display.json
 * says which values do: each `starts` in one scale, and `becomes` another when it multiplies or
 * divides for the given `time`, or else for the last. Values are found by name, which an audit
 * checks. No number depends on a label, which is prose. */
#include <herald/display.h>

#include "engine/system.h"

#include <herald/file.h>
#include <herald/json.h>

extern const struct herald_file herald_system_files[];

struct scale {
    int64_t per;
    bool percent;
};

/* What holds for every value of one result. */
struct reading {
    json_t *display; /* NULL if all its values are plain */
    json_t *unit_names;
};

static json_t *display_of(const json_t *result)
{
    struct herald_error unknown;
    const struct herald_system *system = herald_system_find(
        herald_text_at(result, "system"), herald_integer_at(result, "rules_version"), &unknown);
    if (!system)
        return NULL;
    herald_buffer_auto path = {0};
    herald_buffer_print(&path, "%s/display.json", system->folder);
    const struct herald_file *file = herald_file_find(herald_system_files, path.bytes);
    return file ? json_loadb(file->bytes, file->size, 0, NULL) : NULL;
}

static struct scale scale_at(const json_t *scaling, const char *key)
{
    const json_t *scale = json_object_get(scaling, key);
    return (struct scale){scale ? herald_integer_at(scale, "per") : 1,
                          herald_flag_at(scale, "percent")};
}

static const json_t *scaling_of(const struct reading *reading, const char *own_name)
{
    size_t index;
    json_t *scaling;
    json_array_foreach (json_object_get(reading->display, "scaled_values"), index, scaling)
        if (herald_json_lists(json_object_get(scaling, "names"), own_name))
            return scaling;
    return NULL;
}

static bool does(const json_t *step, const char *how)
{
    return strcmp(herald_text_at(step, "how"), how) == 0;
}

/* The step that takes a value from one scale to the other, or NULL. */
static const json_t *rescaling_step(const json_t *scaling, const json_t *steps)
{
    const json_t *becomes = json_object_get(scaling, "becomes");
    const json_t *found = NULL;
    json_int_t times = 0;
    size_t index;
    json_t *step;
    json_array_foreach (steps, index, step) {
        if (!does(step, herald_text_at(becomes, "when_it")))
            continue;
        found = step;
        if (++times == herald_integer_at(becomes, "time"))
            break;
    }
    return found;
}

static void print_amount(struct herald_buffer *text, int64_t amount, struct scale scale)
{
    if (scale.per == 1)
        herald_print_number(text, amount);
    else
        herald_print_decimal(text, (double)amount / (double)scale.per * (scale.percent ? 100 : 1));
    herald_buffer_add_text(text, scale.percent ? "%" : "");
}

/* What a step multiplies by, once the change of scale is taken out. */
static double factor_of(const json_t *step, struct scale before, struct scale after)
{
    double value = (double)herald_integer_at(step, "value");
    double per = json_object_get(step, "per") ? (double)herald_integer_at(step, "per") : 1;
    bool divides = does(step, "divides");
    return (divides ? 1 : value) * (double)before.per /
           ((divides ? value : per) * (double)after.per);
}

/* Gives whether the step is neutral: whether it would leave any amount as it was. */
static bool print_effect(struct herald_buffer *text, const json_t *step, struct scale before,
                         struct scale after)
{
    int64_t value = herald_integer_at(step, "value");
    if (does(step, "adds")) {
        herald_buffer_add_text(text, value > 0 ? "+" : "");
        print_amount(text, value, before);
        return value == 0;
    }
    if (does(step, "caps") || does(step, "floors")) {
        herald_buffer_add_text(text, does(step, "caps") ? "at most " : "at least ");
        print_amount(text, value, before);
        return false;
    }
    double factor = factor_of(step, before, after);
    if (factor == 1 && after.per < before.per && !before.percent) {
        herald_buffer_add_text(text, "rounded");
        return true;
    }
    bool as_division = factor > 0 && (does(step, "divides") || after.per > before.per);
    herald_buffer_add_text(text, as_division ? "÷" : "×");
    herald_print_decimal(text, as_division ? 1 / factor : factor);
    return factor == 1;
}

/* The label of a step that brings in a scale ends by naming it, which is no longer true here. */
static json_t *label_without_scale(const struct reading *reading, const char *label)
{
    size_t length = strlen(label);
    size_t index;
    json_t *words;
    json_array_foreach (json_object_get(reading->display, "scale_words"), index, words) {
        size_t size = json_string_length(words);
        if (size < length && strcmp(label + length - size, json_string_value(words)) == 0)
            return json_stringn(label, length - size);
    }
    return json_string(label);
}

/* Under a unit's own sum, a label need not begin by naming it. */
static json_t *label_without_unit(const json_t *label, const char *unit)
{
    const char *text = json_string_value(label);
    size_t size = unit ? strlen(unit) : 0;
    bool named = unit && strncmp(text, unit, size) == 0 && strncmp(text + size, ": ", 2) == 0;
    return json_string(named ? text + size + 2 : text);
}

/* Leaves in `scale` the one that the value ends in. */
static json_t *lines_of(const struct reading *reading, const json_t *scaling, const json_t *steps,
                        const char *unit, struct scale *scale)
{
    const json_t *rescaling = rescaling_step(scaling, steps);
    herald_buffer_auto effect = {0};
    json_t *lines = json_array();
    size_t index;
    json_t *step;
    json_array_foreach (steps, index, step) {
        struct scale before = *scale;
        if (step == rescaling)
            *scale = scale_at(scaling, "becomes");
        herald_buffer_cut(&effect, 0);
        bool neutral = print_effect(&effect, step, before, *scale);

        bool brings_scale =
            scale->per > 1 && (index == 0 || step == rescaling) && !json_object_get(step, "from");
        json_auto_t *label = brings_scale
                                 ? label_without_scale(reading, herald_text_at(step, "label"))
                                 : json_incref(json_object_get(step, "label"));
        json_array_append_new(lines,
                              json_pack("{s:o, s:s, s:b}", "label", label_without_unit(label, unit),
                                        "effect", effect.bytes, "neutral", neutral));
    }
    return lines;
}

/* A value's name is [UNIT.]OWN[.NUMBER], where a number tells it from an earlier one. */
struct value_name {
    const char *unit; /* its name, or NULL */
    struct herald_buffer own;
    const char *number; /* or NULL */
};

static struct value_name read_value_name(const char *name, const json_t *unit_names)
{
    struct value_name read = {0};
    const char *end = strrchr(name, '.');
    if (end && end[1] >= '0' && end[1] <= '9')
        read.number = end + 1;
    else
        end = name + strlen(name);

    const char *dot = memchr(name, '.', (size_t)(end - name));
    if (dot)
        read.unit = json_string_value(json_object_getn(unit_names, name, (size_t)(dot - name)));
    const char *start = read.unit ? dot + 1 : name;
    herald_buffer_add(&read.own, start, (size_t)(end - start));
    return read;
}

/* "Attacker losses", or "Pikes, morale (2)" */
static json_t *title_of(const struct value_name *name)
{
    herald_buffer_auto title = {0};
    if (name->unit)
        herald_buffer_print(&title, "%s, ", name->unit);
    size_t start = title.size;
    (name->unit ? herald_print_words : herald_print_title)(&title, name->own.bytes);
    for (size_t at = start; at < title.size; at++)
        if (title.bytes[at] == '.')
            title.bytes[at] = ' ';
    if (name->number)
        herald_buffer_print(&title, " (%s)", name->number);
    return json_string(herald_buffer_text(&title));
}

static json_t *sum_of(const struct reading *reading, const char *name, const json_t *steps,
                      int64_t amount)
{
    struct value_name parts = read_value_name(name, reading->unit_names);
    const json_t *scaling = scaling_of(reading, parts.own.bytes);
    json_t *title = title_of(&parts);
    herald_buffer_free(&parts.own);

    struct scale scale = scale_at(scaling, "starts");
    json_t *lines = lines_of(reading, scaling, steps, parts.unit, &scale);
    herald_buffer_auto total = {0};
    print_amount(&total, amount, scale);
    return json_pack("{s:s, s:o, s:o, s:s}", "name", name, "title", title, "lines", lines, "total",
                     total.bytes);
}

/* Each value's steps, with the values in the order in which they were finished. */
static json_t *steps_by_value(const json_t *exchange)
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
    }
    return grouped;
}

static json_t *sums_of(const struct reading *reading, const json_t *exchange)
{
    const json_t *values = json_object_get(exchange, "values");
    json_auto_t *grouped = steps_by_value(exchange);
    json_t *sums = json_array();
    const char *name;
    json_t *steps;
    json_object_foreach (grouped, name, steps)
        json_array_append_new(sums, sum_of(reading, name, steps, herald_integer_at(values, name)));
    return sums;
}

/* A group's own rules explain themselves in sentences, and then sums would add nothing. */
static json_t *workings_of(const struct reading *reading, const json_t *exchange, size_t number)
{
    json_t *explanation = json_object_get(exchange, "explanation");
    return json_pack("{s:I, s:s, s:o, s:o}", "exchange", (json_int_t)number, "summary",
                     herald_text_at(exchange, "summary"), "sums",
                     explanation ? json_array() : sums_of(reading, exchange), "explanation",
                     explanation ? json_incref(explanation) : json_array());
}

json_t *herald_workings(const json_t *request, const json_t *result, size_t first,
                        size_t most_steps)
{
    json_auto_t *display = display_of(result);
    json_auto_t *unit_names = herald_unit_names(request);
    struct reading reading = {display, unit_names};

    const json_t *exchanges = json_object_get(result, "exchanges");
    json_t *workings = json_array();
    size_t steps = 0;
    for (size_t index = first; index < json_array_size(exchanges) && steps <= most_steps; index++) {
        const json_t *exchange = json_array_get(exchanges, index);
        json_array_append_new(workings, workings_of(&reading, exchange, index + 1));
        steps += json_array_size(json_object_get(exchange, "steps")) +
                 json_array_size(json_object_get(exchange, "explanation"));
    }
    return workings;
}
