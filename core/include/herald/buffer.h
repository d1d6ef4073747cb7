/* Text that grows. Start with {0}. */
#ifndef HERALD_BUFFER_H
#define HERALD_BUFFER_H

#include <stdarg.h>
#include <stddef.h>
#include <string.h>

struct herald_buffer {
    char *bytes; /* NULL until something is added; from then on, followed by a NUL */
    size_t size;
    size_t capacity;
};

#define herald_buffer_auto __attribute__((cleanup(herald_buffer_free))) struct herald_buffer

/* Makes room for `more` bytes and a NUL. */
void herald_buffer_reserve(struct herald_buffer *buffer, size_t more);

/* Inline, as writing JSON calls it for every comma. */
static inline void herald_buffer_add(struct herald_buffer *buffer, const char *bytes, size_t size)
{
    if (!buffer->bytes || size >= buffer->capacity - buffer->size)
        herald_buffer_reserve(buffer, size);
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void herald_buffer_add_text(struct herald_buffer *buffer, const char *text);

__attribute__((format(printf, 2, 3))) void herald_buffer_print(struct herald_buffer *buffer,
                                                               const char *format, ...);
__attribute__((format(printf, 2, 0))) void herald_buffer_vprint(struct herald_buffer *buffer,
                                                                const char *format, va_list values);

/* Its text, borrowed; "" if it is empty. */
const char *herald_buffer_text(const struct herald_buffer *buffer);

/* Drops all but the first `size` bytes. */
void herald_buffer_cut(struct herald_buffer *buffer, size_t size);

/* Hands over its text, which is never NULL and is to be freed, and leaves the buffer empty. */
char *herald_buffer_take(struct herald_buffer *buffer);

void herald_buffer_free(struct herald_buffer *buffer);

#endif
