/* Spelling a place in a JSON value, for programs and for people. */
#include "json/place.h"

#include <stdio.h>
#include <string.h>

void herald_place_pointer(const struct place *place, char *pointer, size_t size)
{
    if (!place) {
        pointer[0] = '\0';
        return;
    }
    herald_place_pointer(place->parent, pointer, size);
    size_t used = strlen(pointer);
    if (!place->key) {
        snprintf(pointer + used, size - used, "/%zu", place->index);
        return;
    }
    if (used + 1 < size)
        pointer[used++] = '/';
    for (const char *at = place->key; *at && used + 2 < size; at++) {
        if (*at == '~' || *at == '/') {
            pointer[used++] = '~';
            pointer[used++] = *at == '~' ? '0' : '1';
        } else {
            pointer[used++] = *at;
        }
    }
    pointer[used] = '\0';
}

void herald_place_name(const struct place *place, char *name, size_t size)
{
    if (!place || place->key) {
        snprintf(name, size, "%s", place ? place->key : "");
        return;
    }
    herald_place_name(place->parent, name, size);
    size_t used = strlen(name);
    snprintf(name + used, size - used, "[%zu]", place->index);
}
