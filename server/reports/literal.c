/* Keeping text literal: no tag, link, mention, smiley or new line comes of it. All of it is valid
 * UTF-8. */
#include "reports/dialect.h"

#include <ctype.h>
#include <utf8proc.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF
};

/* Spaces of every width, control characters and line breaks. Beside one, `**` is not bold. */
static bool is_blank(utf8proc_int32_t code)
{
    utf8proc_category_t category = utf8proc_category(code);
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || category == UTF8PROC_CATEGORY_CC ||
           code == BYTE_ORDER_MARK;
}

/* An override of the direction of writing would turn round the numbers that follow it. */
static bool is_override(utf8proc_int32_t code)
{
    return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

/* With single spaces between its words, and none around them. */
static struct herald_buffer on_one_line(const char *text, size_t longest)
{
    struct herald_buffer line = {0};
    bool spaced = false;
    size_t length = 0;
    while (*text && length < longest) {
        utf8proc_int32_t code;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code);
        if (size < 0)
            break;
        if (is_blank(code)) {
            spaced = length > 0;
        } else if (!is_override(code)) {
            herald_buffer_add(&line, " ", spaced);
            herald_buffer_add(&line, text, (size_t)size);
            length += 1U + spaced;
            spaced = false;
        }
        text += size;
    }
    if (*text)
        herald_buffer_add_text(&line, "…");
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

static bool is_letter(char byte)
{
    return isalpha((unsigned char)byte);
}

/* Before the dot of `www.` and the colon of `https:`, which may be followed by anything; before the
 * slash of `u/name`; within `//`; and before the `@` of an e-mail address. */
static bool breaks_address(const char *line, const char *at)
{
    if (at > line && ((*at == '/' && at[-1] == '/') || (*at == '@' && at[-1] != ' ')))
        return true;
    bool after_letter = at > line && is_letter(at[-1]);
    return (*at == '.' || *at == ':' || (*at == '/' && after_letter)) && joins(line, at);
}

/* Within the smileys that have no colon: `8)`, `;)`, `;D`, `???`, `^-^`, `O0`, `o_O` and `(c)`. A
 * forum stores a quotation mark as `&quot;`, so `")` can wink too. */
static bool breaks_smiley(const char *line, const char *at)
{
    if (at == line)
        return false;
    char before = at[-1];
    if (*at == ')' && strchr("8B-=\"'<>&", before))
        return true;
    if (before == '(')
        return is_letter(*at) && (at[1] == ')' || (is_letter(at[1]) && at[2] == ')'));
    if (before == ';' || before == '^')
        return *at != ' ';
    return (before == '?' && *at == '?') || (before == 'O' && *at == '0') ||
           (*at == '_' && strchr("oO", before));
}

/* After what opens a tag, a mention, an entity or a smiley; and after a dot, as some parsers take
 * an invisible character before it for a letter of a host's name. */
static bool breaks_after(const struct markup *markup, const char *line, const char *at)
{
    if (*at == '[')
        return !markup->backslashed;
    return *at == '@' || (strchr("&:#<.", *at) && joins(line, at));
}

/* `- `, `+ ` or `1. ` would begin a list. */
static bool opens_list(const char *line)
{
    size_t digits = strspn(line, "0123456789");
    const char *after = line + digits;
    return *after && strchr(digits ? ".)" : "-+", *after) && !is_digit(after[1]);
}

void literal_add(struct herald_buffer *post, const struct markup *markup, const char *text,
                 size_t longest)
{
    herald_buffer_auto flat = on_one_line(text, longest);
    const char *line = herald_buffer_text(&flat);
    size_t breaker_size = strlen(markup->breaker);
    if (markup->backslashed && opens_list(line))
        herald_buffer_add(post, markup->breaker, breaker_size);
    for (const char *at = line; *at; at++) {
        if (breaks_address(line, at) || breaks_smiley(line, at))
            herald_buffer_add(post, markup->breaker, breaker_size);
        if (markup->backslashed && strchr(markup->backslashed, *at))
            herald_buffer_add(post, "\\", 1);
        herald_buffer_add(post, at, 1);
        if (breaks_after(markup, line, at))
            herald_buffer_add(post, markup->breaker, breaker_size);
    }
}

void literal_add_url(struct herald_buffer *post, const char *url)
{
    for (const unsigned char *at = (const unsigned char *)url; *at; at++) {
        if (isalnum(*at) || strchr("-._~:/?#&=%+,", *at))
            herald_buffer_add(post, (const char *)at, 1);
        else
            herald_buffer_print(post, "%%%02X", *at);
    }
}

bool literal_looks_like_vote(const char *text)
{
    while (*text && *text != '[' && !isalnum((unsigned char)*text))
        text++;
    return *text == '[';
}
