/* Percent-decoding, for paths and queries alike. */
#ifndef SERVER_HTTP_PERCENT_H
#define SERVER_HTTP_PERCENT_H

#include <stdbool.h>
#include <stddef.h>

/* Decodes `length` bytes into a string of at most `size` bytes with its NUL; `out` may be `text`.
 * False for a bad escape, %00, or too little room. */
bool http_percent_decode(const char *text, size_t length, char *out, size_t size);

#endif
