/* An arena is a chain of allocations, so that the sanitizers see the bounds of each. */
#include "ruleset/arena.h"

#include <herald/memory.h>
#include <stdlib.h>
#include <string.h>

struct arena_piece {
    struct arena_piece *previous;
    _Alignas(max_align_t) char bytes[];
};

void *arena_take(struct arena *arena, size_t count, size_t size)
{
    struct arena_piece *piece = herald_allocate_zeroed(1, sizeof *piece + count * size);
    piece->previous = arena->last;
    arena->last = piece;
    return piece->bytes;
}

char *arena_text(struct arena *arena, const char *bytes, size_t size)
{
    return memcpy(arena_take(arena, size + 1, 1), bytes, size);
}

void *arena_extend(struct arena *arena, void *items, int count, size_t size)
{
    if (count == 0)
        return arena_take(arena, 1, size);
    if (count & (count - 1)) /* it is full at each power of two */
        return items;
    return memcpy(arena_take(arena, 2 * (size_t)count, size), items, (size_t)count * size);
}

void arena_free(struct arena *arena)
{
    while (arena->last) {
        struct arena_piece *piece = arena->last;
        arena->last = piece->previous;
        free(piece);
    }
}
