/* Guessing the word that a user meant to type. */
#include <herald/schema.h>

#include "json/each.h"

#include <stdint.h>

/* Only this much of a word is compared, so that a huge one costs no more than a long one. */
enum {
    COMPARED_BYTES = 64
};

struct guess {
    const char *word;
    size_t distance;
};

static size_t compared_size(const char *word)
{
    size_t size = 0;
    while (size < COMPARED_BYTES && word[size])
        size++;
    return size;
}

static int folded(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool alike(char left, char right)
{
    return folded(left) == folded(right);
}

static size_t smaller(size_t left, size_t right)
{
    return left < right ? left : right;
}

/* How many letters must be added, dropped or swapped with a neighbour. Changing one counts as two,
 * so that a word that was cut short is nearer to its whole than to another short word. */
static size_t distance_between(const char *from, const char *to)
{
    uint8_t cost[COMPARED_BYTES + 1][COMPARED_BYTES + 1];
    size_t rows = compared_size(from);
    size_t columns = compared_size(to);
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0)
                best = alike(from[i - 1], to[j - 1]) ? cost[i - 1][j - 1]
                                                     : smaller(cost[i - 1][j], cost[i][j - 1]) + 1;
            if (i > 1 && j > 1 && alike(from[i - 1], to[j - 2]) && alike(from[i - 2], to[j - 1]))
                best = smaller(best, cost[i - 2][j - 2] + 1U);
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[rows][columns];
}

static void consider(struct guess *best, const char *candidate, const char *word)
{
    size_t distance = candidate ? distance_between(word, candidate) : SIZE_MAX;
    if (distance < best->distance)
        *best = (struct guess){candidate, distance};
}

const char *herald_nearest_word(const json_t *words, const char *word)
{
    struct guess best = {NULL, SIZE_MAX};
    for (size_t i = 0; i < json_array_size(words); i++)
        consider(&best, json_string_value(json_array_get(words, i)), word);
    for (struct member m = first_member(words); m.key; m = next_member(words, m))
        consider(&best, m.key, word);
    return best.word;
}
