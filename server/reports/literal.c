/* Keeping text literal: no tag, link, mention or new line comes of it. All of it is valid UTF-8. */
#include "reports/dialect.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

struct character {
    uint32_t code;
    size_t size;
};

static struct character character_at(const char *text)
{
    unsigned char first = (unsigned char)text[0];
    struct character read = {first, 1U + (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0)};
    if (read.size > 1)
        read.code &= 0x7FU >> read.size;
    for (size_t index = 1; index < read.size; index++)
        read.code = read.code << 6 | ((unsigned char)text[index] & 0x3FU);
    return read;
}

/* Spaces, control characters and every kind of line break. */
static bool is_blank(uint32_t code)
{
    return code <= ' ' || (code >= 0x7F && code <= 0xA0) || code == 0x2028 || code == 0x2029;
}

/* An override of the direction of writing would turn round the numbers that follow it. */
static bool is_override(uint32_t code)
{
    return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

/* With single spaces between its words, and none around them. */
static struct phrase on_one_line(const char *text, size_t longest)
{
    struct phrase line = {0};
    bool spaced = false;
    size_t length = 0;
    for (struct character next; *text && length < longest; text += next.size) {
        next = character_at(text);
        if (is_blank(next.code)) {
            spaced = length > 0;
        } else if (!is_override(next.code)) {
            phrase_append(&line, " ", spaced);
            phrase_append(&line, text, next.size);
            length += 1U + spaced;
            spaced = false;
        }
    }
    if (*text)
        phrase_add(&line, "…");
    return line;
}

static bool is_digit(char byte)
{
    return isdigit((unsigned char)byte);
}

/* Whether the punctuation at `at` is inside a word, as in an address, but not as in 1.5 or 2:1. */
static bool joins(const char *line, const char *at)
{
    bool in_number = at > line && is_digit(at[-1]) && is_digit(at[1]);
    return at[1] && at[1] != ' ' && !in_number;
}

/* Before the dot of `www.` and the colon of `https:`, which may be followed by anything; and before
 * the slash of `u/name`. */
static bool breaks_before(const char *line, const char *at)
{
    bool after_letter = at > line && isalpha((unsigned char)at[-1]);
    return (*at == '.' || *at == ':' || (*at == '/' && after_letter)) && joins(line, at);
}

/* After what opens a tag, a mention, an entity or the name of a smiley. */
static bool breaks_after(const struct markup *markup, const char *line, const char *at)
{
    if (*at == '[')
        return !markup->backslashed;
    return *at == '@' || (strchr("&:#<", *at) && joins(line, at));
}

/* `- `, `+ ` or `1. ` would begin a list. */
static bool opens_list(const char *line)
{
    size_t digits = strspn(line, "0123456789");
    const char *after = line + digits;
    return *after && strchr(digits ? ".)" : "-+", *after) && !is_digit(after[1]);
}

void literal_add(struct phrase *post, const struct markup *markup, const char *text, size_t longest)
{
    phrase_auto flat = on_one_line(text, longest);
    const char *line = phrase_text(&flat);
    size_t breaker_size = strlen(markup->breaker);
    if (markup->backslashed && opens_list(line))
        phrase_append(post, markup->breaker, breaker_size);
    for (const char *at = line; *at; at++) {
        if (breaks_before(line, at))
            phrase_append(post, markup->breaker, breaker_size);
        if (markup->backslashed && strchr(markup->backslashed, *at))
            phrase_append(post, "\\", 1);
        phrase_append(post, at, 1);
        if (breaks_after(markup, line, at))
            phrase_append(post, markup->breaker, breaker_size);
    }
}

bool literal_looks_like_vote(const char *text)
{
    while (*text && *text != '[' && !isalnum((unsigned char)*text))
        text++;
    return *text == '[';
}
