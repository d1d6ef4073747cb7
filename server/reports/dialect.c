/* The seven formats. */
#include "reports/dialect.h"

#include <string.h>

#define ZERO_WIDTH_SPACE "\u200B"
#define ZERO_WIDTH_NON_JOINER "\u200C"

static const struct markup PLAIN = {{"", ""}, {"  ", ""}, "- ", .breaker = ""};

static const struct markup MARKDOWN = {
    {"**", "**"}, {"> ", ""}, "- ", ZERO_WIDTH_SPACE, .backslashed = "\\`*_~^|[]<>#&$"};

/* Only tags that every board has. Forum software may strip a zero-width space from a post. */
static const struct markup BBCODE = {{"[b]", "[/b]"}, {"[i]", "[/i]"}, "• ", ZERO_WIDTH_NON_JOINER};

static const struct table_markup NATIONSTATES_TABLES = {
    {"[table]", "[/table]"}, {"[tr]", "[/tr]"}, {"[td][b]", "[/b][/td]"}, {"[td]", "[/td]"}};

static const struct table_markup XENFORO_TABLES = {
    {"[TABLE]", "[/TABLE]"}, {"[TR]", "[/TR]"}, {"[TH]", "[/TH]"}, {"[TD]", "[/TD]"}};

static const struct table_markup MARKDOWN_TABLES = {
    {"", ""}, {"|", ""}, {" ", " |"}, {" ", " |"}, .rule = "---|"};

/* A whole note fits in one text. */
#define ROOMY .limit = 30000, .longest_text = 4200

static const struct spoiler_markup NO_SPOILERS = {.line = {"", ""}};
static const struct spoiler_markup NATIONSTATES_SPOILERS = {
    {"[spoiler=", "]"}, "[/spoiler]", {"", ""}};
static const struct spoiler_markup XENFORO_SPOILERS = {
    {"[SPOILER=\"", "\"]"}, "[/SPOILER]", {"", ""}};
static const struct spoiler_markup DISCORD_SPOILERS = {.line = {"||", "||"}};

static const struct dialect DIALECTS[] = {
    {"text", &PLAIN, NULL, &NO_SPOILERS, {"", ""}, {"", ""}, ROOMY},
    {"nationstates",
     &BBCODE,
     &NATIONSTATES_TABLES,
     &NATIONSTATES_SPOILERS,
     {"[url]", "[/url]"},
     {"[url=", "]post[/url]"},
     ROOMY},
    {"nationstates-rmb", &BBCODE, NULL, &NATIONSTATES_SPOILERS, {"", ""}, {"", ""}, ROOMY},
    {"xenforo",
     &BBCODE,
     &XENFORO_TABLES,
     &XENFORO_SPOILERS,
     {"[URL]", "[/URL]"},
     {"[URL=", "]post[/URL]"},
     ROOMY},
    {"phpbb", &BBCODE, NULL, &NO_SPOILERS, {"[url]", "[/url]"}, {"[url=", "]post[/url]"}, ROOMY},
    {"markdown", &MARKDOWN, &MARKDOWN_TABLES, &NO_SPOILERS, {"<", ">"}, {"[post](", ")"}, ROOMY},
    {"discord",
     &MARKDOWN,
     NULL,
     &DISCORD_SPOILERS,
     {"<", ">"},
     {"[post](<", ">)"},
     .limit = 2000,
     .longest_text = 800},
};

const struct dialect *dialect_named(const char *name)
{
    for (size_t index = 0; index < sizeof DIALECTS / sizeof *DIALECTS; index++)
        if (strcmp(DIALECTS[index].name, name) == 0)
            return &DIALECTS[index];
    return NULL;
}
