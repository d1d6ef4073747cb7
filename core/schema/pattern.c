/* Matching a pattern straight from its text, a term at a time. */
#include "schema/pattern.h"

#include "utf8.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_RANGES = 24
};

struct range {
    uint32_t first;
    uint32_t last;
};

struct term {
    struct range ranges[MAX_RANGES];
    size_t range_count;
    bool negated;
    size_t least;
    size_t most;
};

/* Each reader returns the rest of the pattern, or NULL if what it reads is outside the subset. */

static const char *read_code_point(const char *at, uint32_t *character)
{
    char digits[5] = "";
    if (strspn(at, "0123456789abcdefABCDEF") < 4)
        return NULL;
    memcpy(digits, at, 4);
    *character = (uint32_t)strtoul(digits, NULL, 16);
    return at + 4;
}

static const char *read_escape(const char *at, uint32_t *character)
{
    switch (*at) {
    case 'u':
        return read_code_point(at + 1, character);
    case 'n':
        *character = '\n';
        return at + 1;
    case 'r':
        *character = '\r';
        return at + 1;
    case 't':
        *character = '\t';
        return at + 1;
    default:
        *character = (unsigned char)*at;
        return *at && strchr("^$\\.*+?()[]{}|/-", *at) ? at + 1 : NULL;
    }
}

static const char *read_character(const char *at, uint32_t *character)
{
    if (*at == '\\')
        return read_escape(at + 1, character);
    size_t size = utf8_decode(at, character);
    return *at && size ? at + size : NULL;
}

static const char *read_range(const char *at, bool in_class, struct range *range)
{
    if (at[0] == '\\' && at[1] == 'd') {
        *range = (struct range){'0', '9'};
        return at + 2;
    }
    at = read_character(at, &range->first);
    if (!at)
        return NULL;
    range->last = range->first;
    if (in_class && at[0] == '-' && at[1] != ']')
        at = read_character(at + 1, &range->last);
    return range->first <= range->last ? at : NULL;
}

static const char *read_class(const char *at, struct term *term)
{
    term->negated = *at == '^';
    at += term->negated;
    do {
        if (*at == ']' || term->range_count == MAX_RANGES)
            return NULL;
        at = read_range(at, true, &term->ranges[term->range_count++]);
    } while (at && *at != ']');
    return at ? at + 1 : NULL;
}

static const char *read_count(const char *at, size_t *count)
{
    if (*at < '0' || *at > '9')
        return NULL;
    char *end;
    *count = strtoul(at, &end, 10);
    return end;
}

static const char *read_bounds(const char *at, struct term *term)
{
    at = read_count(at, &term->least);
    if (!at)
        return NULL;
    term->most = term->least;
    if (*at == ',') {
        term->most = SIZE_MAX;
        at = at[1] == '}' ? at + 1 : read_count(at + 1, &term->most);
    }
    return at && *at == '}' && term->least <= term->most ? at + 1 : NULL;
}

static const char *read_repeats(const char *at, struct term *term)
{
    if (*at == '{')
        return read_bounds(at + 1, term);
    term->least = *at == '?' || *at == '*' ? 0 : 1;
    term->most = *at == '+' || *at == '*' ? SIZE_MAX : 1;
    return term->least == term->most ? at : at + 1;
}

static const char *read_term(const char *at, struct term *term)
{
    term->range_count = 0;
    term->negated = false;
    if (strchr("^$.*+?()]{}|", *at))
        return NULL;
    if (*at == '[')
        at = read_class(at + 1, term);
    else
        at = read_range(at, false, &term->ranges[term->range_count++]);
    return at ? read_repeats(at, term) : NULL;
}

static bool is_end(const char *at)
{
    return at[0] == '$' && at[1] == '\0';
}

bool herald_pattern_is_sound(const char *pattern)
{
    struct term term;
    const char *at = *pattern == '^' ? pattern + 1 : NULL;
    while (at && !is_end(at))
        at = read_term(at, &term);
    return at != NULL;
}

/* The size of the first character of `text` if the term takes it, and else 0. */
static size_t take(const struct term *term, const char *text)
{
    uint32_t character;
    size_t size = *text ? utf8_decode(text, &character) : 0;
    if (!size)
        return 0;
    bool listed = false;
    for (size_t i = 0; i < term->range_count && !listed; i++)
        listed = character >= term->ranges[i].first && character <= term->ranges[i].last;
    return listed != term->negated ? size : 0;
}

/* Takes all that the first term can, then gives back a character at a time. */
static bool match_terms(const char *pattern, const char *text)
{
    if (is_end(pattern))
        return *text == '\0';
    struct term term;
    const char *rest = read_term(pattern, &term);
    if (!rest)
        return false;

    size_t count = 0;
    for (; count < term.most; count++) {
        size_t size = take(&term, text);
        if (!size)
            break;
        text += size;
    }
    for (; count > term.least; count--) {
        if (match_terms(rest, text))
            return true;
        do
            text--;
        while (utf8_continues(*text));
    }
    return count == term.least && match_terms(rest, text);
}

bool herald_pattern_matches(const char *pattern, const char *text)
{
    return *pattern == '^' && match_terms(pattern + 1, text);
}
