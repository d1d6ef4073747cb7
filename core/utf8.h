/* Stepping through UTF-8 by characters, whatever the locale. */
#ifndef HERALD_UTF8_H
#define HERALD_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool utf8_continues(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Reads the first character of the NUL-terminated `text`. Returns its size, or 0 if malformed. */
static inline size_t utf8_decode(const char *text, uint32_t *character)
{
    static const uint32_t LEAST_OF_SIZE[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};

    uint32_t code = *character = (unsigned char)text[0];
    if (code < 0x80)
        return 1;
    if (code < 0xC0 || code >= 0xF8)
        return 0;

    size_t size = 2U + (code >= 0xE0) + (code >= 0xF0);
    code &= 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if (!utf8_continues(text[i]))
            return 0;
        code = code << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < LEAST_OF_SIZE[size] || code > 0x10FFFF || surrogate)
        return 0;
    *character = code;
    return size;
}

static inline size_t utf8_length(const char *text, size_t size)
{
    size_t length = 0;
    for (size_t i = 0; i < size; i++)
        length += !utf8_continues(text[i]);
    return length;
}

#endif
