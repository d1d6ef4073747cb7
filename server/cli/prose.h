/* Results and odds as text for a person at a terminal. */
#ifndef SERVER_CLI_PROSE_H
#define SERVER_CLI_PROSE_H

#include <jansson.h>

void print_result(const json_t *result);
void print_roll(const json_t *result);
void print_odds(const json_t *odds);

/* For a program instead. */
void print_json(const json_t *answer);

#endif
