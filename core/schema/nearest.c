/* Guessing the word that a user meant to type. */
#include <herald/schema.h>

#include "json/each.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* Only this much of a word is compared, so that a huge one costs no more than a long one. */
enum {
    COMPARED_BYTES = 64,
    SHORTEST_STEM = 3,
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

/* How many letters must be added, dropped or swapped with a neighbour, or changed at a cost. */
static size_t distance_between(const char *from, const char *to, size_t change_cost)
{
    uint8_t cost[COMPARED_BYTES + 1][COMPARED_BYTES + 1];
    size_t rows = compared_size(from);
    size_t columns = compared_size(to);
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                size_t change = alike(from[i - 1], to[j - 1]) ? 0 : change_cost;
                size_t add_or_drop = smaller(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = smaller(cost[i - 1][j - 1] + change, add_or_drop);
            }
            if (i > 1 && j > 1 && alike(from[i - 1], to[j - 2]) && alike(from[i - 2], to[j - 1]))
                best = smaller(best, cost[i - 2][j - 2] + 1U);
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[rows][columns];
}

/* A change costs two, so that a word cut short is nearer to its whole than to another short one. */
static void consider(struct guess *best, const char *candidate, const char *word)
{
    size_t distance = candidate ? distance_between(word, candidate, 2) : SIZE_MAX;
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

/* A word in lower case: "Main Battle-Tank" has the letters "mainbattletank", in three parts. */
struct spelling {
    char letters[COMPARED_BYTES + 1];
    char initials[COMPARED_BYTES + 1];
    size_t part_count;
    uint8_t part_starts[COMPARED_BYTES + 1];
};

static struct spelling spelling_of(const char *word)
{
    struct spelling spelling = {0};
    uint8_t length = 0;
    bool between_parts = true;
    for (size_t i = 0; i < COMPARED_BYTES && word[i]; i++) {
        bool joins = strchr(" -_.", word[i]) != NULL;
        if (!joins && between_parts) {
            spelling.initials[spelling.part_count] = (char)folded(word[i]);
            spelling.part_starts[spelling.part_count++] = length;
        }
        if (!joins)
            spelling.letters[length++] = (char)folded(word[i]);
        between_parts = joins;
    }
    spelling.part_starts[spelling.part_count] = length;
    return spelling;
}

struct part {
    const char *letters;
    size_t size;
};

static struct part part_at(const struct spelling *spelling, size_t index)
{
    const uint8_t *start = &spelling->part_starts[index];
    return (struct part){spelling->letters + start[0], (size_t)(start[1] - start[0])};
}

/* Whether it is the same, or its plural, or its beginning. */
static bool stands_for(struct part typed, struct part meant)
{
    size_t shared = smaller(typed.size, meant.size);
    if (memcmp(typed.letters, meant.letters, shared) != 0)
        return false;
    if (shared < SHORTEST_STEM)
        return typed.size == meant.size;
    return typed.size <= meant.size || (typed.size == shared + 1 && typed.letters[shared] == 's');
}

/* Whether all the parts of either are in the other, in order: "tanks", or "heavy infantry". */
static bool shares_parts(const struct spelling *typed, const struct spelling *meant)
{
    bool typed_fewer = typed->part_count <= meant->part_count;
    size_t wanted = smaller(typed->part_count, meant->part_count);
    size_t offered = typed_fewer ? meant->part_count : typed->part_count;
    size_t found = 0;
    for (size_t i = 0; i < offered && found < wanted; i++)
        found += stands_for(part_at(typed, typed_fewer ? found : i),
                            part_at(meant, typed_fewer ? i : found));
    return wanted > 0 && found == wanted;
}

/* A count of slips, or a rank past any such count; SIZE_MAX if it is not near at all. */
static size_t remoteness(const struct spelling *typed, const char *candidate)
{
    struct spelling meant = spelling_of(candidate);
    size_t length = strlen(typed->letters);
    size_t allowed_slips = (size_t)(length >= 3) + (length >= 6) + (length >= 12);
    size_t slips = distance_between(typed->letters, meant.letters, 1);
    if (slips <= allowed_slips)
        return slips;
    bool abbreviates = meant.part_count > 1 && strcmp(typed->letters, meant.initials) == 0;
    return abbreviates || shares_parts(typed, &meant) ? COMPARED_BYTES : SIZE_MAX;
}

struct search {
    struct spelling typed;
    size_t least_remoteness;
    struct herald_near_words near;
};

static void keep_if_near(struct search *search, const char *candidate)
{
    /* A longer one would not fit in the question. */
    if (!candidate || strlen(candidate) > COMPARED_BYTES)
        return;
    size_t found = remoteness(&search->typed, candidate);
    if (found == SIZE_MAX || found > search->least_remoteness)
        return;
    if (found < search->least_remoteness)
        search->near.count = 0;
    search->least_remoteness = found;
    if (search->near.count < HERALD_MOST_NEAR_WORDS)
        search->near.words[search->near.count++] = candidate;
}

static void put_question(struct herald_near_words *near)
{
    for (size_t i = 0; i < near->count; i++) {
        bool last = i + 1 == near->count;
        const char *joiner = last ? " or" : ",";
        size_t length = strlen(near->question);
        snprintf(near->question + length, sizeof near->question - length, "%s \"%s\"%s",
                 i == 0 ? " Did you mean" : joiner, near->words[i], last ? "?" : "");
    }
}

struct herald_near_words herald_near_words(const json_t *words, const char *word)
{
    struct search search = {spelling_of(word), SIZE_MAX};
    for (size_t i = 0; i < json_array_size(words); i++)
        keep_if_near(&search, json_string_value(json_array_get(words, i)));
    for (struct member m = first_member(words); m.key; m = next_member(words, m))
        keep_if_near(&search, m.key);
    put_question(&search.near);
    return search.near;
}
