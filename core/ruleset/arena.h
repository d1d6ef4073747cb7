/* Memory that is taken piece by piece and freed all at once. Start with {0}. */
#ifndef HERALD_RULESET_ARENA_H
#define HERALD_RULESET_ARENA_H

#include <stddef.h>

struct arena {
    struct arena_piece *last;
};

/* Zeroed, and never NULL. */
void *arena_take(struct arena *arena, size_t count, size_t size);

char *arena_text(struct arena *arena, const char *bytes, size_t size);

/* An array of `count` items that has only ever grown by this function, with room for one more. */
void *arena_extend(struct arena *arena, void *items, int count, size_t size);

void arena_free(struct arena *arena);

#endif
