/* Percent-decoding, for paths and queries alike. */
#include "http/percent.h"

#include <sodium.h>

bool http_percent_decode(const char *text, size_t length, char *out, size_t size)
{
    size_t used = 0;
    for (size_t at = 0; at < length; at++) {
        unsigned char byte = (unsigned char)text[at];
        if (byte == '%') {
            if (length - at < 3 || sodium_hex2bin(&byte, 1, text + at + 1, 2, NULL, NULL, NULL))
                return false;
            at += 2;
        }
        if (byte == '\0' || used + 1 >= size)
            return false;
        out[used++] = (char)byte;
    }
    out[used] = '\0';
    return true;
}
