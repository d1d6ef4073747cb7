/* herald backup */
#include "datadir/backup.h"
#include "cli/commands.h"
#include "cli/options.h"

#include <signal.h>
#include <stdio.h>

int backup_command(int argc, char **argv)
{
    const char *data = NULL;
    const struct flag flags[] = {
        {"data", "DIR", "the data directory, which a server may be using", .text = &data},
        {0},
    };
    const struct usage usage = {
        "backup",
        "DEST",
        "Copies a data directory, whole, to the new directory DEST. To restore it, serve DEST or\n"
        "a copy of it: unrolled attacks then lapse, and open battles get new commitments.",
        flags,
        .least_operands = 1,
        .most_operands = 1,
        .from_environment = true};
    int status;
    char **operands = options_parse(&usage, argc, argv, &status);
    if (!operands)
        return status;
    if (!data || !data[0] || !operands[0][0]) {
        fputs("herald: Say what to copy, and where to: herald backup --data DIR DEST\n", stderr);
        return 2;
    }

    signal(SIGXFSZ, SIG_IGN);
    struct herald_error error;
    if (!backup_make(data, operands[0], &error)) {
        fprintf(stderr, "herald: No backup of %s was made. %s\n", data, error.detail);
        return 1;
    }
    printf("Backed up %s to %s. It holds the signing key, so keep it private.\n", data,
           operands[0]);
    return 0;
}
