/* Reading and writing cells. */
#include "sheets/table/cell.h"

#include <csv.h>
#include <stdlib.h>
#include <strings.h>

#define DIGITS "0123456789"
#define NO_BREAK_SPACE "\u00a0"

enum {
    MOST_DIGITS = 15
};

static const char *const MINUS_SIGNS[] = {"-", "\u2212", "\u2013", NULL};

static size_t prefix_length(const char *text, const char *const *prefixes)
{
    for (; *prefixes; prefixes++)
        if (strncmp(text, *prefixes, strlen(*prefixes)) == 0)
            return strlen(*prefixes);
    return 0;
}

static size_t space_at(const char *text)
{
    return prefix_length(text, (const char *[]){" ", "\t", "\r", "\n", NO_BREAK_SPACE, NULL});
}

json_t *cell_trimmed(const char *bytes, size_t size)
{
    const char *start = NULL;
    const char *end = NULL;
    for (const char *at = bytes; at < bytes + size;) {
        size_t space = space_at(at);
        if (!space) {
            start = start ? start : at;
            end = at + 1;
        }
        at += space ? space : 1;
    }
    return start ? json_stringn(start, (size_t)(end - start)) : json_string("");
}

bool cell_is_blank(const char *cell)
{
    return !cell[prefix_length(cell, MINUS_SIGNS)] || strcmp(cell, "\u2014") == 0;
}

bool cell_has_sign(const char *text)
{
    return *text == '+' || prefix_length(text, MINUS_SIGNS);
}

/* Takes "1200", "1,200", "1 200" and "1200.00", but not "1.200" or "1,2": each has two readings. */
json_t *cell_number(const char *text, struct herald_error *error)
{
    static const char *const GROUPERS[] = {",", " ", "'", NO_BREAK_SPACE, "\u202f", NULL};
    size_t minus = prefix_length(text, MINUS_SIGNS);
    const char *at = text + (minus ? minus : *text == '+');
    size_t digits = strspn(at, DIGITS);
    bool may_group = digits <= 3 && *at != '0';
    json_int_t number = strtoll(at, NULL, 10);

    for (at += digits; digits && may_group && digits <= MOST_DIGITS; digits += 3) {
        size_t grouper = prefix_length(at, GROUPERS);
        if (!grouper || strspn(at + grouper, DIGITS) != 3)
            break;
        number = 1000 * number + strtoll(at + grouper, NULL, 10);
        at += grouper + 3;
    }
    size_t zeros = *at == '.' || *at == ',' ? strspn(at + 1, "0") : 0;
    if (zeros == 1 || zeros == 2)
        at += 1 + zeros;

    if (digits && digits <= MOST_DIGITS && !*at)
        return json_integer(minus ? -number : number);
    herald_fail(error, HERALD_INVALID, "",
                "\"%.40s\" is not plainly a whole number. Write it in digits alone, such as 1200.",
                text);
    return NULL;
}

json_t *cell_flag(const char *text)
{
    static const char *const WORDS[][2] = {
        {"false", "true"}, {"no", "yes"}, {"n", "y"}, {"0", "1"}};
    for (size_t pair = 0; pair < sizeof WORDS / sizeof *WORDS; pair++)
        for (size_t truth = 0; truth < 2; truth++)
            if (strcasecmp(text, WORDS[pair][truth]) == 0)
                return json_boolean(truth);
    return NULL;
}

/* A spreadsheet that divides at semicolons begins a cell after each, whatever the quotes say. */
static bool needs_guard(const char *text, const char *at)
{
    if (at != text && at[-1] != ';')
        return false;
    const char *first = at + strspn(at, "' ");
    return *first && strchr("=+-@", *first);
}

json_t *cell_text(const char *cell)
{
    herald_buffer_auto plain = {0};
    for (const char *at = cell; *at; at++)
        if (*at != '\'' || !needs_guard(cell, at))
            herald_buffer_add(&plain, at, 1);
    return cell_trimmed(herald_buffer_text(&plain), plain.size);
}

static void write_text(const char *text, struct herald_buffer *out)
{
    herald_buffer_auto guarded = {0};
    for (const char *at = text; *at; at++) {
        if (needs_guard(text, at))
            herald_buffer_add_text(&guarded, "'");
        herald_buffer_add(&guarded, at, 1);
    }
    size_t most = 2 * guarded.size + 2;
    herald_buffer_reserve(out, most);
    out->size +=
        csv_write(out->bytes + out->size, most, herald_buffer_text(&guarded), guarded.size);
    out->bytes[out->size] = '\0';
}

void cell_write(const json_t *value, struct herald_buffer *out)
{
    if (json_is_string(value))
        write_text(json_string_value(value), out);
    else if (json_is_integer(value))
        herald_buffer_print(out, "%lld", json_integer_value(value));
    else if (json_is_boolean(value))
        herald_buffer_add_text(out, json_is_true(value) ? "true" : "false");
}
