/* The markup of each forum and chat, and how text stays text in it. */
#ifndef SERVER_REPORTS_DIALECT_H
#define SERVER_REPORTS_DIALECT_H

#include "reports/words.h"

#include <stdbool.h>

/* What goes before and after something. */
struct wrapping {
    const char *open;
    const char *close;
};

struct table_markup {
    struct wrapping table, row, head_cell, cell;
    const char *rule; /* for each column, on a line under the head; NULL if there is no such line */
};

/* One that hides a block has its title between `title.open` and `title.close`. */
struct spoiler_markup {
    struct wrapping title; /* NULL: the title is a heading */
    const char *close;
    struct wrapping line; /* around each item */
};

struct markup {
    struct wrapping bold, quote;
    const char *bullet;
    /* An invisible character that keeps a tag, an address or a mention from being recognised. */
    const char *breaker;
    const char *backslashed; /* the characters that a backslash makes plain; NULL if it has none */
};

struct dialect {
    const char *name;
    const struct markup *markup;
    const struct table_markup *tables; /* NULL: rows become a list */
    const struct spoiler_markup *spoilers;
    struct wrapping link;      /* around an address that is shown */
    struct wrapping post_link; /* around the address of a player's post */
    size_t limit;              /* of a post that is asked for in one piece, in UTF-16 units */
    size_t longest_text;       /* in characters; past it, one text is cut short */
};

/* NULL if there is none of that name. */
const struct dialect *dialect_named(const char *name);

/* Adds `text` so that it reads as it was typed, on one line and cut to `longest` characters. */
void literal_add(struct herald_buffer *post, const struct markup *markup, const char *text,
                 size_t longest);

/* Adds a web address, with whatever could end a link or begin other markup percent-encoded. */
void literal_add_url(struct herald_buffer *post, const char *url);

/* Whether `text`, at the start of a line, would be counted as a vote: `[X] Plan`, `-[1] Plan`. */
bool literal_looks_like_vote(const char *text);

#endif
