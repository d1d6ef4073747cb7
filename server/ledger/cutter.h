/* Cutting a saved log into its lines, however it has been respaced, in bounded memory. */
#ifndef SERVER_LEDGER_CUTTER_H
#define SERVER_LEDGER_CUTTER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* The most that one line may hold, less its spacing. The limits on a request keep every entry far
 * below both. Brackets are counted apart, as each costs a hundred times its size once parsed. */
enum {
    LINE_MOST_BYTES = 32 << 20,
    LINE_MOST_BRACKETS = 500000,
};

enum piece_end {
    PIECE_CLOSED,     /* by its last bracket, or by the end of a line of text */
    PIECE_UNFINISHED, /* by the end of the file */
    PIECE_TOO_LARGE,
};

/* What may be a JSON object; or, if it does not begin like one, the rest of that line of text. */
struct piece {
    char *text; /* NUL-terminated, to be freed */
    size_t size;
    int64_t line_number; /* where it begins, from 1 */
    enum piece_end end;
};

/* Start with {file}, and nothing else set. */
struct cutter {
    FILE *file;
    int64_t newlines;
    int failure; /* an errno, once reading has failed */
};

/* False at the end of the file. Spacing and byte order marks between pieces are skipped. */
bool cutter_next(struct cutter *cutter, struct piece *piece);

#endif
