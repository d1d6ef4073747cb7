/* The near words, or else the first few of them all. */
#include "engine/hint.h"

#include "json/each.h"

#include <herald/schema.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_LISTED_WORDS = 12
};

/* False once the list is as long as it may be. */
static bool list_word(struct phrase *list, int count, const char *word)
{
    size_t used = strlen(list->text);
    bool fits = count < MAX_LISTED_WORDS && used + strlen(word) + 16 < sizeof list->text;
    snprintf(list->text + used, sizeof list->text - used, "%s %s", count ? "," : "",
             fits ? word : "and more");
    return fits;
}

struct phrase words_hint_with(const json_t *words, const char *word, const char *lead)
{
    struct phrase hint = {""};
    if (json_array_size(words) + json_object_size(words) == 0)
        return hint;
    struct herald_near_words near = herald_near_words(words, word);
    snprintf(hint.text, sizeof hint.text, "%s", near.count ? near.question : lead);
    if (near.count || !*lead)
        return hint;

    int count = 0;
    bool room = true;
    for (size_t i = 0; room && i < json_array_size(words); i++)
        room = list_word(&hint, count++, json_string_value(json_array_get(words, i)));
    for (struct member m = first_member(words); room && m.key; m = next_member(words, m))
        room = list_word(&hint, count++, m.key);
    size_t used = strlen(hint.text);
    snprintf(hint.text + used, sizeof hint.text - used, ".");
    return hint;
}

struct phrase words_hint(const json_t *words, const char *word)
{
    return words_hint_with(words, word, " The choices are:");
}
