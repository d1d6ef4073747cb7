/* Several threads that file and roll attacks in the harness's war, and remember every answer. */
#ifndef TESTS_DURABILITY_PLAY_H
#define TESTS_DURABILITY_PLAY_H

#include <jansson.h>

/* Returns once so many more writes have been answered. One whose answer was lost is sent again. */
void play_start(const char *battle, size_t writes);
void play_stop(void);

/* How many writes have been answered so far. */
size_t play_answers(void);

/* Fails unless the running daemon's log verifies, holds the first `count` answers as they were
 * given, and rolls no attack twice. */
void assert_play_stands(size_t count);

#endif
