/* Allocating, or else aborting. */
#include <herald/memory.h>

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

void *herald_allocated(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

/* The C library may answer a request for nothing with NULL, so one byte is the least. */
void *herald_allocate(size_t size)
{
    return herald_allocated(malloc(size ? size : 1));
}

void *herald_allocate_zeroed(size_t count, size_t size)
{
    return herald_allocated(calloc(count ? count : 1, size ? size : 1));
}

void *herald_reallocate(void *memory, size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes))
        abort();
    return herald_allocated(realloc(memory, bytes ? bytes : 1));
}

char *herald_copy_text(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(herald_allocate(size), text, size);
}

void herald_memory_cover_json(void)
{
    json_set_alloc_funcs(herald_allocate, free);
}

void herald_free_text(char **text)
{
    free(*text);
}
