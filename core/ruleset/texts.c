/* Numbering texts, and finding one in a list. */
#include "ruleset/texts.h"

#include <stdlib.h>

struct choice {
    int text;
    int place;
};

static int first_own(const struct texts *texts)
{
    return texts->inherited ? texts->inherited->count : 0;
}

int texts_number(struct texts *texts, const char *text)
{
    int number = texts->inherited ? place_named(texts->inherited->numbers, text) : NOWHERE;
    if (number == NOWHERE)
        number = place_named(texts->numbers, text);
    if (number != NOWHERE)
        return number;

    number = first_own(texts) + texts->count;
    if (!texts->numbers)
        texts->numbers = json_object();
    json_object_set_new_nocheck(texts->numbers, text, json_integer(number));
    texts->own = arena_extend(&texts->arena, texts->own, texts->count, sizeof *texts->own);
    texts->own[texts->count++] = json_object_iter_key(json_object_iter_at(texts->numbers, text));
    return number;
}

const char *texts_at(const struct texts *texts, int number)
{
    if (texts->inherited && number < first_own(texts))
        return texts_at(texts->inherited, number);
    return texts->own[number - first_own(texts)];
}

void texts_free(struct texts *texts)
{
    json_decref(texts->numbers);
    arena_free(&texts->arena);
}

static int by_text(const void *left, const void *right)
{
    return ((const struct choice *)left)->text - ((const struct choice *)right)->text;
}

const struct choices *choices_new(struct arena *arena, struct texts *texts, const json_t *words)
{
    size_t count = json_array_size(words);
    struct choices *choices = arena_take(arena, 1, sizeof *choices);
    choices->count = (int)count;
    choices->texts = arena_take(arena, count, sizeof *choices->texts);
    choices->sorted = arena_take(arena, count, sizeof *choices->sorted);
    for (size_t i = 0; i < count; i++) {
        choices->texts[i] = texts_number(texts, json_string_value(json_array_get(words, i)));
        choices->sorted[i] = (struct choice){choices->texts[i], (int)i};
    }
    qsort(choices->sorted, count, sizeof *choices->sorted, by_text);
    return choices;
}

int choices_find(const struct choices *choices, int text)
{
    const struct choice *found = bsearch(&(struct choice){text}, choices->sorted,
                                         (size_t)choices->count, sizeof *found, by_text);
    return found ? found->place : NOWHERE;
}

json_t *choices_words(const struct choices *choices, const struct texts *texts)
{
    json_t *words = json_array();
    for (int i = 0; i < choices->count; i++)
        json_array_append_new(words, json_string(texts_at(texts, choices->texts[i])));
    return words;
}
