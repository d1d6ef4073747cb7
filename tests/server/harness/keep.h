/* Memory that the harness owns until teardown, so that a test frees nothing. Any thread may use it.
 */
#ifndef HARNESS_KEEP_H
#define HARNESS_KEEP_H

#include <stdarg.h>

/* Gives `thing` back, and calls `release` on it at teardown. */
void *keep(void *thing, void (*release)(void *));
void release_kept(void);

/* printf, to a kept string. */
__attribute__((format(printf, 1, 2))) char *text_of(const char *format, ...);
__attribute__((format(printf, 1, 0))) char *text_of_list(const char *format, va_list arguments);

/* `piece`, `count` times over. */
char *repeated(const char *piece, unsigned count);

/* In a variadic function: the kept text of its format and what follows. */
#define FORMAT_ARGUMENTS(format)                                                                   \
    __extension__({                                                                                \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        char *formatted = text_of_list(format, arguments);                                         \
        va_end(arguments);                                                                         \
        formatted;                                                                                 \
    })

#endif
