/* Stretches of a line, and the words and numbers that they spell. */
#include "orders/reader.h"

#include "sheets/name_index.h"

#include <herald/buffer.h>
#include <herald/memory.h>

enum {
    MOST_DIGITS = 12,
    SUGGESTION_WORK = 8, /* for each word that is weighed */
};

bool reader_spend(struct order_reader *reader, size_t work)
{
    reader->work_left -= (int64_t)work;
    return reader->work_left > 0;
}

bool reader_may_suggest(struct order_reader *reader, size_t word_count)
{
    return reader->work_left > READING_WORK / 2 &&
           reader_spend(reader, SUGGESTION_WORK * word_count);
}

size_t span_size(struct span span)
{
    return (size_t)(span.end - span.start);
}

struct span span_of(const char *text)
{
    return (struct span){text, text + strlen(text)};
}

struct span span_trimmed(struct span span)
{
    while (span.start < span.end && *span.start == ' ')
        span.start++;
    while (span.start < span.end && span.end[-1] == ' ')
        span.end--;
    return span;
}

static size_t size_if_first(struct span span, const char *start)
{
    size_t size = strlen(start);
    return size <= span_size(span) && memcmp(span.start, start, size) == 0 ? size : 0;
}

struct span span_unwrapped(struct span span)
{
    static const char *const PAIRS[][2] = {{"\"", "\""}, {"“", "”"}, {"„", "“"}, {"«", "»"},
                                           {"'", "'"},   {"‘", "’"}, {"(", ")"}};
    for (size_t index = 0; index < sizeof PAIRS / sizeof *PAIRS; index++) {
        size_t opening = size_if_first(span, PAIRS[index][0]);
        size_t closing = strlen(PAIRS[index][1]);
        if (opening && opening + closing < span_size(span) &&
            memcmp(span.end - closing, PAIRS[index][1], closing) == 0)
            return span_trimmed((struct span){span.start + opening, span.end - closing});
    }
    return span;
}

char *span_copy(struct span span)
{
    struct herald_buffer text = {0};
    herald_buffer_add(&text, span.start, span_size(span));
    return herald_buffer_take(&text);
}

static bool parts_words(char character)
{
    return character == ' ' || character == '=' || character == ':';
}

bool span_take_word(struct span text, struct span *head, struct span *rest)
{
    if (head->end == text.end)
        return false;
    while (head->end < text.end && parts_words(*head->end))
        head->end++;
    while (head->end < text.end && !parts_words(*head->end))
        head->end++;
    *rest = (struct span){head->end, text.end};
    while (rest->start < rest->end && parts_words(*rest->start))
        rest->start++;
    return true;
}

/* Dots and colons count, unlike in a sheet's headings: "12:1" is not "1.2:1". */
static const char *key_of(struct order_reader *reader, struct span span)
{
    const json_t *known = json_object_getn(reader->keys, span.start, span_size(span));
    if (known)
        return json_string_value(known);
    reader_spend(reader, span_size(span));
    herald_text_auto *word = span_copy(span);
    herald_text_auto *key = name_key(word, NAME_LOOKS_ALIKE);
    for (char *joiner = key + !!*key; (joiner = strpbrk(joiner, "-_"));)
        *joiner = ' ';
    json_t *kept = json_string(key);
    json_object_set_new(reader->keys, word, kept);
    return json_string_value(kept);
}

bool span_spells(struct order_reader *reader, struct span span, const char *word)
{
    return *word && reader_spend(reader, 1) &&
           strcmp(key_of(reader, span), key_of(reader, span_of(word))) == 0;
}

bool span_number(struct span span, json_int_t *number)
{
    size_t minus = size_if_first(span, "-") + size_if_first(span, "−") + size_if_first(span, "–") +
                   size_if_first(span, "—");
    span.start += minus + size_if_first(span, "+");
    if (span_size(span) == 0 || span_size(span) > MOST_DIGITS)
        return false;
    json_int_t amount = 0;
    for (const char *digit = span.start; digit < span.end; digit++) {
        if (*digit < '0' || *digit > '9')
            return false;
        amount = amount * 10 + (*digit - '0');
    }
    *number = minus ? -amount : amount;
    return true;
}
