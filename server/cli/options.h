/* A subcommand's flags, declared once for parsing, the environment and --help. */
#ifndef SERVER_CLI_OPTIONS_H
#define SERVER_CLI_OPTIONS_H

#include <herald/error.h>
#include <jansson.h>
#include <stdio.h>

struct flag {
    const char *name;
    const char *value_name; /* NULL for a switch */
    const char *help;

    /* Where the value goes: exactly one of these. */
    const char **text;
    unsigned *number;
    bool *on;
    json_t *list; /* repeatable: appended to this array */

    unsigned least, most; /* of a number; `most` is 0 for no bound */
};

struct usage {
    const char *command;  /* what follows "herald" */
    const char *operands; /* as --help shows them, or NULL */
    const char *summary;
    const struct flag *flags; /* ends with {0} */
    int least_operands, most_operands;
    bool from_environment; /* HERALD_FLAG_NAME stands for a flag that is not given */
};

/* Gives the operands, NULL-terminated; or NULL with `*status` set: 0 after printing --help (which
 * shows each flag's current value as its default), 2 after naming a mistake. */
char **options_parse(const struct usage *usage, int argc, char **argv, int *status);

/* Checks each value of --key, and spells it as a log does. */
bool options_tidy_keys(json_t *keys, struct herald_error *error);

/* For text that may quote a stranger's file: nothing in it can then steer a terminal. */
void print_without_controls(const char *text, FILE *out);

/* Prints "herald: detail" (and the pointer, if any) on standard error, and gives `status`. */
int complain(const struct herald_error *error, int status);

#endif
