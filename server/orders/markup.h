/* Knowing the markup of forums and chats when it stands in a post: BBCode, HTML and Markdown. */
#ifndef SERVER_ORDERS_MARKUP_H
#define SERVER_ORDERS_MARKUP_H

#include <stddef.h>

enum token_kind {
    TOKEN_TEXT,
    TOKEN_DECORATION,
    TOKEN_BREAK, /* a tag that begins a new line, such as [*] or <br> */
    TOKEN_NEWLINE,
    TOKEN_QUOTE,
    TOKEN_QUOTE_END,
    TOKEN_STRIKE,
    TOKEN_STRIKE_END,
    TOKEN_STRIKE_EDGE, /* ~~, which both begins and ends one */
};

struct token {
    enum token_kind kind;
    size_t size;  /* in the post */
    char text[8]; /* of TOKEN_TEXT: the one character that it stands for */
};

/* The token at `at`, which is within the valid UTF-8 of `post`, and not at its end. */
struct token markup_token(const char *post, const char *at);

/* Its plain characters alone, to be freed. */
char *markup_removed(const char *text);

#endif
