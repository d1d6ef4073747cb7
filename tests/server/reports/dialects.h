/* What a forum or a chat would make of a post, judged apart from the code that wrote it. */
#ifndef REPORTS_DIALECTS_H
#define REPORTS_DIALECTS_H

#include <stddef.h>

enum {
    FORMAT_COUNT = 7
};

extern const char *const FORMATS[FORMAT_COUNT];

/* Every tag, mark of emphasis and line break that would take effect, in order. */
const char *markup_of(const char *post, const char *format);

/* Fails the test if any of it before Herald's own link is a vote, a link or a mention. */
void assert_inert(const char *post, const char *format);

/* Without escapes and invisible characters. */
const char *as_read(const char *post, const char *format);

size_t utf16_length(const char *text);

#endif
