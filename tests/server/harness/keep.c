/* Memory that the harness owns until teardown. */
#include "harness/keep.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct kept {
    void *thing;
    void (*release)(void *);
    struct kept *earlier;
};

static struct kept *_Atomic latest;

void *keep(void *thing, void (*release)(void *))
{
    struct kept *kept = malloc(sizeof *kept);
    *kept = (struct kept){thing, release, latest};
    while (!atomic_compare_exchange_weak(&latest, &kept->earlier, kept))
        continue;
    return thing;
}

void release_kept(void)
{
    for (struct kept *kept = atomic_exchange(&latest, NULL); kept;) {
        struct kept *earlier = kept->earlier;
        kept->release(kept->thing);
        free(kept);
        kept = earlier;
    }
}

char *text_of_list(const char *format, va_list arguments)
{
    char *text = NULL;
    if (vasprintf(&text, format, arguments) < 0)
        abort();
    return keep(text, free);
}

char *text_of(const char *format, ...)
{
    return FORMAT_ARGUMENTS(format);
}

char *repeated(const char *piece, unsigned count)
{
    size_t length = strlen(piece);
    char *text = calloc(length * count + 1, 1);
    for (size_t at = 0; at < length * count; at++)
        text[at] = piece[at % length];
    return keep(text, free);
}
