/* The keys or the headings of a table: bands of numbers if they all read as such, or else texts. */
#include "ruleset/parser.h"

struct band {
    struct number start;
    struct number end;  /* if it is written */
    struct number unit; /* of the finest digit written */
    bool has_end;
    bool open_below;
    bool open_above;
};

static bool accept_words(struct span *rest, const char *words)
{
    const char *at = rest->start + strspn(rest->start, " ");
    size_t size = starts_with_letters(at, words);
    if (!size || at + size > rest->end)
        return false;
    at += size + strspn(at + size, " ");
    rest->start = at < rest->end ? at : rest->end;
    return true;
}

static struct number lesser(struct number a, struct number b)
{
    return number_compare(a, b) < 0 ? a : b;
}

static bool to_percent(struct number *number)
{
    return number_divide(*number, number_of(100), number);
}

static bool read_band(struct span rest, struct band *band)
{
    *band = (struct band){.start = number_of(0), .unit = number_of(1)};
    if (accept_words(&rest, "yes"))
        band->start = number_of(1);
    else if (!accept_words(&rest, "no") && !parse_cell_number(&rest, &band->start, &band->unit))
        return false;

    bool starts_in_percent = rest.start[-1] == '%';
    band->end = band->start;
    if (accept_words(&rest, "or less")) {
        band->open_below = band->has_end = true;
    } else if (accept_words(&rest, "or more") || accept_words(&rest, "+")) {
        band->open_above = true;
    } else if (accept_words(&rest, "to") || accept_words(&rest, "-") || accept_words(&rest, "–")) {
        struct number unit;
        if (!parse_cell_number(&rest, &band->end, &unit))
            return false;
        /* One sign serves both ends of "25-49%". */
        if (rest.start[-1] == '%' && !starts_in_percent &&
            !(to_percent(&band->start) && to_percent(&band->unit)))
            return false;
        band->has_end = true;
        band->unit = lesser(band->unit, unit);
    }
    return rest.start == rest.end;
}

/* Whether something that could be written in the table's own digits lies between the two. */
static bool leaves_gap(const struct band *before, const struct band *band)
{
    struct number next;
    return before->has_end && number_add(before->end, lesser(before->unit, band->unit), &next) &&
           number_compare(next, band->start) < 0;
}

static void check_order(struct source *source, const char *at, const struct band *band,
                        const char *key, const char *earlier)
{
    const struct band *before = band - 1;
    if (band->open_below || before->open_above || number_compare(band->start, before->start) <= 0)
        source_fault(
            source, at,
            "Keys must rise, and \"%s\" comes after \"%s\". Put them in order, lowest first.", key,
            earlier);
    else if (number_compare(band->start, before->end) <= 0)
        source_fault(source, at,
                     "\"%s\" overlaps \"%s\". Begin it above that, or write only the number at "
                     "which each band begins.",
                     key, earlier);
    else if (leaves_gap(before, band))
        source_fault(source, at,
                     "There is a gap between \"%s\" and \"%s\". Close it, or write only the number "
                     "at which each band begins.",
                     earlier, key);
}

static const struct choices *read_texts(struct ruleset *ruleset, const struct span *spans,
                                        const struct cell *cells, int count, int stride)
{
    json_auto_t *words = json_array();
    json_auto_t *seen = json_object();
    for (int i = 0; i < count * stride; i += stride) {
        if (json_object_get(seen, cells[i].written))
            source_fault(&ruleset->source, spans[i].start,
                         "The table has \"%s\" twice. Remove one, or rename it.", cells[i].written);
        json_object_set_new(seen, cells[i].written, json_true());
        json_array_append_new(words, json_string(cells[i].written));
    }
    return choices_new(&ruleset->arena, &ruleset->texts, words);
}

struct axis parse_axis(struct parser *parser, const struct span *spans, const struct cell *cells,
                       int count, int stride)
{
    struct ruleset *ruleset = parser->ruleset;
    struct band *bands = arena_take(&ruleset->arena, (size_t)count, sizeof *bands);
    for (int i = 0; i < count; i++)
        if (!read_band(spans[i * stride], &bands[i]))
            return (struct axis){count, read_texts(ruleset, spans, cells, count, stride),
                                 .first_text = cells[i * stride].written};

    struct number *starts = arena_take(&ruleset->arena, (size_t)count, sizeof *starts);
    for (int i = 0; i < count; i++) {
        const char *at = spans[i * stride].start;
        const char *key = cells[i * stride].written;
        if (number_compare(bands[i].end, bands[i].start) < 0)
            source_fault(&ruleset->source, at, "\"%s\" runs backwards. Put the lower number first.",
                         key);
        if (i > 0)
            check_order(&ruleset->source, at, &bands[i], key, cells[(i - 1) * stride].written);
        starts[i] = bands[i].start;
    }
    return (struct axis){count, .starts = starts};
}
