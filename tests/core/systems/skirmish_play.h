/* Shorthand for Skirmish requests. */
#ifndef HERALD_TESTS_SKIRMISH_PLAY_H
#define HERALD_TESTS_SKIRMISH_PLAY_H

#include "play.h"

#include <string.h>

#define SYSTEM "skirmish"
#define COUNT(array) (sizeof(array) / sizeof *(array))

#define FIGURE(id, type, more) "{'id':'" id "','stats':{'type':'" type "'" more "}}"
#define MI(id) FIGURE(id, "mi", "")
#define ARCHER(id) FIGURE(id, "mi", ",'missile':'bow'")
#define DEAD(id) FIGURE(id, "mi", ",'status':'dead'")
#define REQUEST(action, attackers, defenders, more)                                                \
    "{'action':'" action "','attackers':[" attackers "],'defenders':[" defenders "]," more "}"

/* A figure's two dice, for a random factor of 0. */
#define EVEN "3,3"

/* House rules by which every factor scores 0, so that nobody is wounded by the way. */
#define BLOODLESS "'rules':{'casualties':[{'total':0}]}"

/* Each of these takes the result, and frees it. */
#define expect_once(result, pointer, ...)                                                          \
    do {                                                                                           \
        json_auto_t *owned = result;                                                               \
        expect_at(owned, pointer, __VA_ARGS__);                                                    \
    } while (0)
#define expect_scored(result, ...) expect_once(result, "/exchanges/0/values", __VA_ARGS__)

static inline void expect_told(const json_t *result, const char *words)
{
    const char *summary = json_string_value(json_at(result, "/exchanges/0/summary"));
    cr_expect(strstr(summary, words), "\"%s\" is not in \"%s\"", words, summary);
}

#endif
