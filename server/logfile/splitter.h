/* Splitting a saved log into its lines, however it has been respaced, in bounded memory. */
#ifndef SERVER_LOGFILE_SPLITTER_H
#define SERVER_LOGFILE_SPLITTER_H

#include "verify/line.h"

#include <stdio.h>

/* Start with {file}, and nothing else set. */
struct splitter {
    FILE *file;
    int64_t newlines;
    int failure; /* an errno, once reading has failed */
};

/* False at the end of the file. Spacing and byte order marks between pieces are skipped. */
bool splitter_next(struct splitter *splitter, struct piece *piece);

#endif
