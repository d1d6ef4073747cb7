/* Gives a saved log's lines in order, having examined those ahead on every core. */
#ifndef SERVER_LEDGER_READER_H
#define SERVER_LEDGER_READER_H

#include "ledger/line.h"

struct reader;

/* Borrows both until it is closed. */
struct reader *reader_open(struct cutter *cutter, const json_t *shapes);

/* The next line, until the next call; NULL at the end. `key` is the one now in force, or "". */
struct line *reader_next(struct reader *reader, const char *key);

void reader_close(struct reader *reader);

#endif
