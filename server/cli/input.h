/* What a person gives a command that runs rules: files, and their faults. */
#ifndef SERVER_CLI_INPUT_H
#define SERVER_CLI_INPUT_H

#include <herald/buffer.h>
#include <herald/error.h>
#include <jansson.h>
#include <stdio.h>

/* A `path` of NULL or "-" is standard input. */
json_t *input_request(const char *path, struct herald_error *error);
bool input_ruleset(const char *path, struct herald_buffer *text, struct herald_error *error);

/* Each as "FILE:LINE:COLUMN: ", then `kind`, then its detail. */
void print_faults(FILE *out, const char *path, const char *kind, const json_t *faults);

#endif
