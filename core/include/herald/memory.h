/* One policy for running out of memory: the process aborts. Every write is a transaction, so that
 * loses nothing which was acknowledged, and no caller has a failure path that nothing tests. */
#ifndef HERALD_MEMORY_H
#define HERALD_MEMORY_H

#include <stddef.h>

/* None of these gives NULL, and free() frees what they give. */
__attribute__((malloc, returns_nonnull)) void *herald_allocate(size_t size);
__attribute__((malloc, returns_nonnull)) void *herald_allocate_zeroed(size_t count, size_t size);
__attribute__((returns_nonnull)) void *herald_reallocate(void *memory, size_t count, size_t size);
__attribute__((malloc, returns_nonnull)) char *herald_copy_text(const char *text);

/* For what another library allocates: gives `memory`, unless it is NULL. */
__attribute__((returns_nonnull)) void *herald_allocated(void *memory);

/* Puts jansson under the same policy. A program calls this once, before it makes any JSON. */
void herald_memory_cover_json(void);

/* Frees a variable's text as it leaves its scope. */
#define herald_text_auto __attribute__((cleanup(herald_free_text))) char
void herald_free_text(char **text);

#endif
