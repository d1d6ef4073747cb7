/* The lexer keeps no state: any token can be had from its place in the text. */
#include "ruleset/lexer.h"

#include <utf8proc.h>

/* Longer spellings come first. */
static const struct {
    const char *spelling;
    enum token_kind kind;
    enum sign sign;
} SYMBOLS[] = {
    {"+=", TOKEN_ASSIGNMENT, SIGN_PLUS},  {"-=", TOKEN_ASSIGNMENT, SIGN_MINUS},
    {"–=", TOKEN_ASSIGNMENT, SIGN_MINUS}, {"*=", TOKEN_ASSIGNMENT, SIGN_TIMES},
    {"/=", TOKEN_ASSIGNMENT, SIGN_OVER},  {"==", TOKEN_SIGN, SIGN_EQUAL},
    {"!=", TOKEN_SIGN, SIGN_UNEQUAL},     {"<>", TOKEN_SIGN, SIGN_UNEQUAL},
    {"≠", TOKEN_SIGN, SIGN_UNEQUAL},      {"<=", TOKEN_SIGN, SIGN_AT_MOST},
    {"≤", TOKEN_SIGN, SIGN_AT_MOST},      {">=", TOKEN_SIGN, SIGN_AT_LEAST},
    {"≥", TOKEN_SIGN, SIGN_AT_LEAST},     {"=", TOKEN_SIGN, SIGN_EQUAL},
    {"<", TOKEN_SIGN, SIGN_BELOW},        {">", TOKEN_SIGN, SIGN_ABOVE},
    {"+", TOKEN_SIGN, SIGN_PLUS},         {"-", TOKEN_SIGN, SIGN_MINUS},
    {"–", TOKEN_SIGN, SIGN_MINUS},        {"*", TOKEN_SIGN, SIGN_TIMES},
    {"/", TOKEN_SIGN, SIGN_OVER},         {"^", TOKEN_SIGN, SIGN_POWER},
    {"\"", TOKEN_QUOTE, SIGN_NONE},
};

/* With `r`, which is refused, but as a suffix. */
static const char *const SUFFIXES[] = {"min", "max", "ro", "rr", "mi", "ma", "kh", "kl",
                                       "dh",  "dl",  "cs", "cf", "e",  "k",  "r"};

size_t starts_with_letters(const char *text, const char *word)
{
    size_t size = 0;
    for (; word[size]; size++)
        if (text[size] != word[size] &&
            !(is_letter(text[size]) && (text[size] | ' ') == word[size]))
            return 0;
    return size;
}

size_t dash_size(const char *text)
{
    return *text == '-' ? 1 : starts_with_letters(text, "–");
}

static const char *past_digits(const char *text)
{
    while (is_digit(*text))
        text++;
    return text;
}

static const char *past_word(const char *text)
{
    while (is_letter(*text) || is_digit(*text) || *text == '_')
        text++;
    return text;
}

static size_t suffix_size(const char *text)
{
    size_t size = 0;
    for (size_t i = 0; !size && i < sizeof SUFFIXES / sizeof *SUFFIXES; i++)
        size = starts_with_letters(text, SUFFIXES[i]);
    return size;
}

static const char *past_suffixes(const char *text)
{
    for (size_t size; (size = suffix_size(text));)
        text = past_digits(text + size);
    return text;
}

bool token_is_suffixes(struct token token)
{
    return token.kind == TOKEN_WORD && past_suffixes(token.start) == token.end;
}

/* `d6kh1` is dice, and `d6_bonus` and `dfactor` are names. */
static bool is_dice(const char *text, bool after_count)
{
    if (!starts_with_letters(text++, "d"))
        return false;
    if (*text == '%' || *text == '{' || *text == '(')
        return true;
    size_t fudge = starts_with_letters(text, "f");
    if (!fudge && !is_digit(*text))
        return false;
    return after_count || past_suffixes(past_digits(text + fudge)) == past_word(text);
}

static struct token number_at(const char *text)
{
    const char *end = past_digits(text);
    if (*end == '.' && is_digit(end[1]))
        end = past_digits(end + 1);
    return (struct token){TOKEN_NUMBER, SIGN_NONE, text, end + (*end == '%')};
}

static struct token symbol_at(const char *text)
{
    for (size_t i = 0; i < sizeof SYMBOLS / sizeof *SYMBOLS; i++) {
        size_t size = starts_with_letters(text, SYMBOLS[i].spelling);
        if (size)
            return (struct token){SYMBOLS[i].kind, SYMBOLS[i].sign, text, text + size};
    }
    int32_t character;
    return (struct token){TOKEN_MARK, SIGN_NONE, text,
                          text + utf8proc_iterate((const uint8_t *)text, -1, &character)};
}

struct token token_at(const char *text)
{
    while (is_blank(*text))
        text++;
    if (*text == '\n' || *text == '#')
        return (struct token){TOKEN_END, SIGN_NONE, text, text};
    if (is_digit(*text) || (*text == '.' && is_digit(text[1])))
        return number_at(text);
    if (is_dice(text, false))
        return (struct token){TOKEN_DICE, SIGN_NONE, text, text + 1};
    if (!is_letter(*text))
        return symbol_at(text);

    struct token word = {TOKEN_WORD, SIGN_NONE, text, past_word(text)};
    if (token_is(word, "or"))
        word.sign = SIGN_OR;
    if (token_is(word, "and"))
        word.sign = SIGN_AND;
    return word;
}

struct token word_at(const char *text)
{
    struct token token = token_at(text);
    if (token.kind == TOKEN_DICE)
        return (struct token){TOKEN_WORD, SIGN_NONE, token.start, past_word(token.start)};
    return token;
}

bool dice_follow(const char *text)
{
    return is_dice(text, true);
}

bool token_is(struct token token, const char *spelling)
{
    size_t size = strlen(spelling);
    return (size_t)(token.end - token.start) == size && memcmp(token.start, spelling, size) == 0;
}
