/* Growing a buffer of text. */
#include <herald/buffer.h>

#include <herald/memory.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LEAST_CAPACITY = 256
};

void herald_buffer_reserve(struct herald_buffer *buffer, size_t more)
{
    size_t needed = buffer->size + more + 1;
    if (buffer->bytes && needed <= buffer->capacity)
        return;
    size_t doubled = buffer->capacity ? 2 * buffer->capacity : LEAST_CAPACITY;
    buffer->capacity = needed > doubled ? needed : doubled;
    buffer->bytes = herald_reallocate(buffer->bytes, buffer->capacity, 1);
    buffer->bytes[buffer->size] = '\0';
}

void herald_buffer_add_text(struct herald_buffer *buffer, const char *text)
{
    herald_buffer_add(buffer, text, strlen(text));
}

void herald_buffer_print(struct herald_buffer *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    herald_buffer_vprint(buffer, format, values);
    va_end(values);
}

void herald_buffer_vprint(struct herald_buffer *buffer, const char *format, va_list values)
{
    va_list measured;
    va_copy(measured, values);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length < 0)
        abort();

    herald_buffer_reserve(buffer, (size_t)length);
    vsnprintf(buffer->bytes + buffer->size, (size_t)length + 1, format, values);
    buffer->size += (size_t)length;
}

const char *herald_buffer_text(const struct herald_buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

void herald_buffer_cut(struct herald_buffer *buffer, size_t size)
{
    if (size >= buffer->size)
        return;
    buffer->size = size;
    buffer->bytes[size] = '\0';
}

char *herald_buffer_take(struct herald_buffer *buffer)
{
    herald_buffer_reserve(buffer, 0);
    char *text = buffer->bytes;
    *buffer = (struct herald_buffer){0};
    return text;
}

void herald_buffer_free(struct herald_buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct herald_buffer){0};
}
