/* Reading a post as its software would. */
#include "dialects.h"

#include "harness/harness.h"

#include <ctype.h>
#include <regex.h>

const char *const FORMATS[FORMAT_COUNT] = {"text",  "nationstates", "nationstates-rmb", "xenforo",
                                           "phpbb", "markdown",     "discord"};

static bool is_markdown(const char *format)
{
    return strcmp(format, "markdown") == 0 || strcmp(format, "discord") == 0;
}

static bool is_bbcode(const char *format)
{
    return !is_markdown(format) && strcmp(format, "text") != 0;
}

const char *markup_of(const char *post, const char *format)
{
    char *markup = text_of("%s", post);
    char *end = markup;
    bool markdown = is_markdown(format);
    bool bbcode = is_bbcode(format);
    for (const char *at = post; *at; at++) {
        if (markdown && *at == '\\' && ispunct((unsigned char)at[1])) {
            at++;
        } else if (bbcode && *at == '[' && isgraph((unsigned char)at[1])) {
            size_t length = strcspn(at, "]");
            end = mempcpy(end, at, length);
            at += length - 1;
        } else if (strchr(markdown ? "\n\r\v\f*_~`|[]<>" : "\n\r\v\f", *at)) {
            *end++ = *at;
        }
    }
    *end = '\0';
    return markup;
}

const char *as_read(const char *post, const char *format)
{
    char *read = text_of("%s", post);
    char *end = read;
    bool markdown = is_markdown(format);
    for (const char *at = post; *at; at++) {
        if (strncmp(at, "\u200B", 3) == 0 || strncmp(at, "\u200C", 3) == 0)
            at += 2;
        else if (markdown && *at == '\\' && ispunct((unsigned char)at[1]))
            *end++ = *++at;
        else
            *end++ = *at;
    }
    *end = '\0';
    return read;
}

static void assert_nowhere(const char *text, const char *pattern)
{
    regex_t regex;
    cr_assert_eq(regcomp(&regex, pattern, REG_EXTENDED | REG_ICASE | REG_NEWLINE | REG_NOSUB), 0);
    int missing = regexec(&regex, text, 0, NULL, 0);
    regfree(&regex);
    cr_assert(missing, "%s is in:\n%s", pattern, text);
}

void assert_inert(const char *post, const char *format)
{
    char *body = text_of("%s", post);
    char *link = body;
    for (char *gap = body; (gap = strstr(gap, "\n\n")); gap++)
        link = gap;
    *link = '\0';

    /* Each attack's line links to its player's post. */
    for (char *post_link; (post_link = strstr(body, "https://a.example/%5Bi%5D"));)
        memset(post_link, 'x', strlen("https://a.example/"));

    /* A tally sees neither tags nor invisible characters, and a cell is a line to it. */
    assert_nowhere(as_read(body, format), "(^|\\[td])(\\[[bi]]|[-* ]|–|•)*\\[[x1]]");
    assert_nowhere(body, "\u202E|\u2028|\u2029");
    if (strcmp(format, "text") != 0)
        assert_nowhere(body, "://|www\\.|[a-z]\\.[a-z]|@[!-~]|&#[0-9]|<#[0-9]|:[a-z]+:|u/[a-z]");
    if (is_markdown(format))
        assert_nowhere(body, "^(- |> )?(#|\\+ |[0-9]+[.)] )|^(- |> )(- |>)");
}

size_t utf16_length(const char *text)
{
    size_t units = 0;
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        units += byte >= 0xF0 ? 2 : byte < 0x80 || byte >= 0xC0;
    }
    return units;
}
