/* Only tags that forums really have are markup, so that "[Elite] Guards" stays a name. */
#include "orders/markup.h"

#include <ctype.h>
#include <herald/buffer.h>
#include <stdbool.h>
#include <stdlib.h>
#include <strings.h>
#include <utf8proc.h>

enum {
    MOST_TAG_BYTES = 512
};

static const struct {
    const char *names; /* each followed by a space */
    enum token_kind opening;
    enum token_kind closing;
} TAGS[] = {
    {"quote blockquote ", TOKEN_QUOTE, TOKEN_QUOTE_END},
    {"s strike del ", TOKEN_STRIKE, TOKEN_STRIKE_END},
    {"* li br hr p div tr list ul ol center centre left right align justify indent spoiler box "
     "code pre table heading h1 h2 h3 h4 h5 h6 details summary blocktext floatleft floatright "
     "hide collapse sidebar ooc h ",
     TOKEN_BREAK, TOKEN_BREAK},
    {"a b i u em strong span color colour size font url plain noparse nobbc icode ispoiler tt sub "
     "sup small big mark highlight background-block glow shadow td th tbody thead tab img user "
     "nation region anchor background bgcolor c ",
     TOKEN_DECORATION, TOKEN_DECORATION},
};

static const struct {
    const char *name;
    utf8proc_int32_t character;
} ENTITIES[] = {
    {"&gt;", '>'},     {"&lt;", '<'},     {"&amp;", '&'},    {"&quot;", '"'},   {"&apos;", '\''},
    {"&nbsp;", ' '},   {"&rarr;", U'→'},  {"&rArr;", U'⇒'},  {"&times;", U'×'}, {"&minus;", U'−'},
    {"&ndash;", U'–'}, {"&mdash;", U'—'}, {"&lsquo;", U'‘'}, {"&rsquo;", U'’'}, {"&ldquo;", U'“'},
    {"&rdquo;", U'”'}, {"&bull;", U'•'},
};

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool lists_name(const char *names, const char *name, size_t size)
{
    for (; *names; names = strchr(names, ' ') + 1)
        if (strncasecmp(names, name, size) == 0 && names[size] == ' ')
            return true;
    return false;
}

/* The size up to and with `closer`, if that comes soon and on this line; else 0. One within
 * quotation marks counts only if there is no other. */
static size_t size_through(const char *at, char closer)
{
    bool in_quotes = false;
    size_t first = 0;
    for (size_t size = 0; size < MOST_TAG_BYTES && at[size] && at[size] != '\n'; size++) {
        in_quotes ^= at[size] == '"';
        if (at[size] == closer && !in_quotes)
            return size + 1;
        if (at[size] == closer && !first)
            first = size + 1;
    }
    return first;
}

static struct token tag_at(const char *at)
{
    bool closes = at[1] == '/';
    const char *name = at + 1 + closes;
    size_t name_size = strcspn(name, " =:/[]<>\n");
    size_t size = size_through(at, *at == '[' ? ']' : '>');
    /* "[A Company]" is no tag: what follows a tag's name has an equals sign, or is a slash. */
    bool is_prose = name[name_size] == ' ' && name[name_size + 1] != '/' && !memchr(at, '=', size);
    for (size_t index = 0; name_size && index < sizeof TAGS / sizeof *TAGS; index++) {
        bool may_be_tag = !is_prose || TAGS[index].opening == TOKEN_QUOTE;
        if (may_be_tag && lists_name(TAGS[index].names, name, name_size))
            return (struct token){closes ? TAGS[index].closing : TAGS[index].opening, size};
    }
    return (struct token){0};
}

/* The size up to and with `closer`, in any letter case, if `at` begins with `opener` and that comes
 * soon and on this line; else 0. */
static size_t size_between(const char *at, const char *opener, const char *closer)
{
    if (strncasecmp(at, opener, strlen(opener)) != 0)
        return 0;
    for (size_t size = strlen(opener); size < MOST_TAG_BYTES && at[size] && at[size] != '\n';
         size++)
        if (strncasecmp(at + size, closer, strlen(closer)) == 0)
            return size + strlen(closer);
    return 0;
}

/* A picture or a comment, which goes with all that is in it. */
static size_t wordless_size(const char *at)
{
    static const char *const EDGES[][2] = {
        {"[img", "[/img]"}, {"[attach", "[/attach]"}, {"<!--", "-->"}, {"<:", ">"}, {"<a:", ">"}};
    size_t size = 0;
    for (size_t index = 0; !size && index < sizeof EDGES / sizeof *EDGES; index++)
        size = size_between(at, EDGES[index][0], EDGES[index][1]);
    return size;
}

static struct token character_token(utf8proc_int32_t character, size_t size)
{
    utf8proc_category_t category = utf8proc_category(character);
    if (character == '\t' || category == UTF8PROC_CATEGORY_ZS)
        character = ' ';
    else if (category == UTF8PROC_CATEGORY_CC || utf8proc_get_property(character)->ignorable)
        return (struct token){TOKEN_DECORATION, size};
    struct token token = {TOKEN_TEXT, size};
    utf8proc_encode_char(character, (utf8proc_uint8_t *)token.text);
    return token;
}

static struct token entity_at(const char *at)
{
    for (size_t index = 0; index < sizeof ENTITIES / sizeof *ENTITIES; index++)
        if (begins(at, ENTITIES[index].name))
            return character_token(ENTITIES[index].character, strlen(ENTITIES[index].name));
    if (at[1] != '#')
        return (struct token){0};

    bool hex = at[2] == 'x' || at[2] == 'X';
    const char *digits = at + 2 + hex;
    char *end = NULL;
    long code = isxdigit((unsigned char)*digits) ? strtol(digits, &end, hex ? 16 : 10) : 0;
    if (code <= 0 || code > 0x10FFFF || *end != ';' || !utf8proc_codepoint_valid((int32_t)code))
        return (struct token){0};
    return character_token((utf8proc_int32_t)code, (size_t)(end + 1 - at));
}

/* Of a Markdown link, "[text](address)", all but the text is decoration. */
static struct token bracket_at(const char *at)
{
    if (*at == ']')
        return (struct token){TOKEN_DECORATION, at[1] == '(' ? size_through(at, ')') : 0};
    size_t text_size = size_through(at, ']');
    if (text_size && at[text_size] == '(' && size_through(at + text_size - 1, ')'))
        return (struct token){TOKEN_DECORATION, 1};
    return tag_at(at);
}

/* Markdown's marks stand at the edges of words: "dug_in" and "2*3" have none. */
static bool is_within_word(const char *post, const char *at)
{
    return at > post && isalnum((unsigned char)at[-1]) && isalnum((unsigned char)at[1]);
}

/* Reddit's ">!spoiler!<" must not pass for a quotation. */
static size_t spoiler_edge_size(const char *post, const char *at)
{
    bool closes = at[1] == '<' && strchr(" \r\n", at[2]);
    bool ends_arrow = at > post && (at[-1] == '-' || at[-1] == '=');
    return (*at == '!' ? closes : !ends_arrow && size_between(at, ">!", "!<")) ? 2 : 0;
}

/* Its size is 0 if there is none. */
static struct token markup_at(const char *post, const char *at)
{
    switch (*at) {
    case '\r':
    case '\n':
        return (struct token){TOKEN_NEWLINE, begins(at, "\r\n") ? 2 : 1};
    case '[':
    case '<':
        if (wordless_size(at))
            return (struct token){TOKEN_DECORATION, wordless_size(at)};
        return *at == '[' ? bracket_at(at) : tag_at(at);
    case ']':
        return bracket_at(at);
    case '>':
    case '!':
        return (struct token){TOKEN_DECORATION, spoiler_edge_size(post, at)};
    case '&':
        return entity_at(at);
    case '\\':
        return ispunct((unsigned char)at[1]) ? character_token(at[1], 2) : (struct token){0};
    case '~':
        return (struct token){TOKEN_STRIKE_EDGE, at[1] == '~' ? 2 : 0};
    case '|':
        return at[1] == '|' ? (struct token){TOKEN_DECORATION, 2} : (struct token){0};
    case '*':
    case '_':
    case '`':
        return (struct token){TOKEN_DECORATION, !is_within_word(post, at)};
    default:
        return (struct token){0};
    }
}

struct token markup_token(const char *post, const char *at)
{
    struct token token = markup_at(post, at);
    if (token.size)
        return token;
    utf8proc_int32_t character;
    size_t size = (size_t)utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &character);
    utf8proc_category_t category = utf8proc_category(character);
    if (category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP)
        return (struct token){TOKEN_BREAK, size};
    return character_token(character, size);
}

char *markup_removed(const char *text)
{
    struct herald_buffer plain = {0};
    for (const char *at = text; *at;) {
        struct token token = markup_token(text, at);
        herald_buffer_add_text(&plain, token.text);
        at += token.size;
    }
    return herald_buffer_take(&plain);
}
