/* Reading and writing cells. */
#include "sheets/cell.h"

#include <csv.h>
#include <herald/json.h>
#include <herald/schema.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define NO_BREAK_SPACE "\u00a0"

enum {
    MOST_DIGITS = 15,
    /* Far past any column or listed word, each of which a cell is compared with. */
    LONGEST_SPELLING = 256,
};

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

static const char *skip_joiners(const char *text)
{
    static const char *const JOINERS[] = {" ", "-", "_", ".", NO_BREAK_SPACE, NULL};
    while (prefix_length(text, JOINERS))
        text += prefix_length(text, JOINERS);
    return text;
}

bool cell_spells(const char *typed, const char *word)
{
    if (strnlen(typed, LONGEST_SPELLING + 1) > LONGEST_SPELLING)
        return false;
    for (;; typed++, word++) {
        typed = skip_joiners(typed);
        word = skip_joiners(word);
        if (strncasecmp(typed, word, 1) != 0)
            return false;
        if (!*word)
            return true;
    }
}

/* Takes "1200", "1,200", "1 200" and "1200.00", but not "1.200" or "1,2": each has two readings. */
static json_t *whole_number(const char *text, struct herald_error *error)
{
    static const char *const GROUPERS[] = {",", " ", "'", NO_BREAK_SPACE, "\u202f", NULL};
    size_t minus = prefix_length(text, (const char *[]){"-", "\u2212", NULL});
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

static json_t *yes_or_no(const char *text, struct herald_error *error)
{
    static const char *const WORDS[][2] = {
        {"false", "true"}, {"no", "yes"}, {"n", "y"}, {"0", "1"}};
    for (size_t pair = 0; pair < sizeof WORDS / sizeof *WORDS; pair++)
        for (size_t truth = 0; truth < 2; truth++)
            if (strcasecmp(text, WORDS[pair][truth]) == 0)
                return json_boolean(truth);
    herald_fail(error, HERALD_INVALID, "", "\"%.40s\" is neither yes nor no. Write one of those.",
                text);
    return NULL;
}

/* A word that fits none, or two, is passed on as it was typed, for the schema to name. */
static json_t *listed_word(const json_t *words, const json_t *titles, const char *text)
{
    json_t *found = NULL;
    size_t matches = 0;
    size_t index;
    json_t *word;
    json_array_foreach (words, index, word) {
        const char *id = json_string_value(word);
        const char *title = json_string_value(json_object_get(titles, id));
        if (cell_spells(text, id) || (title && cell_spells(text, title))) {
            found = word;
            matches++;
        }
    }
    return json_string(matches == 1 ? json_string_value(found) : text);
}

/* A spreadsheet that divides at semicolons begins a cell after each, whatever the quotes say. */
static bool needs_guard(const char *text, const char *at)
{
    if (at != text && at[-1] != ';')
        return false;
    const char *first = at + strspn(at, "' ");
    return *first && strchr("=+-@", *first);
}

static json_t *unguarded(const char *text)
{
    char *plain = calloc(strlen(text) + 1, 1);
    char *end = plain;
    for (const char *at = text; *at; at++)
        if (*at != '\'' || !needs_guard(text, at))
            *end++ = *at;
    json_t *value = cell_trimmed(plain, (size_t)(end - plain));
    free(plain);
    return value;
}

json_t *cell_value(const json_t *schema, const char *text, struct herald_error *error)
{
    const char *type = herald_text_at(schema, "type");
    const json_t *words = json_object_get(schema, "enum");
    json_auto_t *value = NULL;
    if (strcmp(type, "integer") == 0)
        value = whole_number(text, error);
    else if (strcmp(type, "boolean") == 0)
        value = yes_or_no(text, error);
    else
        value =
            words ? listed_word(words, json_object_get(schema, "x-titles"), text) : unguarded(text);
    return value && herald_schema_check(schema, NULL, value, error) ? json_incref(value) : NULL;
}

void cell_write(const json_t *value, FILE *out)
{
    const char *text = json_string_value(value);
    if (!text) {
        json_dumpf(value, out, JSON_ENCODE_ANY);
        return;
    }
    char *guarded = malloc(2 * strlen(text) + 1);
    size_t length = 0;
    for (const char *at = text; *at; at++) {
        if (needs_guard(text, at))
            guarded[length++] = '\'';
        guarded[length++] = *at;
    }
    csv_fwrite(out, guarded, length);
    free(guarded);
}
