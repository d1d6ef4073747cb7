/* Cutting a line into tokens. */
#ifndef HERALD_RULESET_LEXER_H
#define HERALD_RULESET_LEXER_H

#include "ruleset/syntax.h"

enum token_kind {
    TOKEN_END, /* of the line, or the start of a comment */
    TOKEN_WORD,
    TOKEN_NUMBER,     /* with its percent sign, if one touches it */
    TOKEN_DICE,       /* only the `d`: the parser reads on from there letter by letter */
    TOKEN_QUOTE,      /* only the opening mark, likewise */
    TOKEN_SIGN,       /* see `sign` */
    TOKEN_ASSIGNMENT, /* += and its like; see `sign` */
    TOKEN_MARK,       /* any other character */
};

struct token {
    enum token_kind kind;
    enum sign sign;
    const char *start;
    const char *end;
};

/* The first token at or after `text`, which goes on to a '\n'. */
struct token token_at(const char *text);

/* The same where no dice can stand, as after a dot: `d6` is a word there. */
struct token word_at(const char *text);

/* Whether dice begin at `text`, which directly follows what could be their number. */
bool dice_follow(const char *text);

/* Whether it is a word such as "kh3", which means something only where it touches dice. */
bool token_is_suffixes(struct token token);

/* Whether the token is exactly this word or mark. */
bool token_is(struct token token, const char *spelling);

/* The size of `word` if `text` starts with it in either letter case, and else 0. */
size_t starts_with_letters(const char *text, const char *word);

/* The size of a dash at `text`, of the kind that is typed or that an editor puts in; or 0. */
size_t dash_size(const char *text);

static inline bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline bool is_letter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

static inline bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

#endif
