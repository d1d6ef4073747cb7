/* What players saved earlier, which must still stand in the log. */
#ifndef SERVER_LOGFILE_RECEIPTS_H
#define SERVER_LOGFILE_RECEIPTS_H

#include "verify/line.h"

struct receipt {
    int64_t seq;
    char hash[HERALD_HEX_SIZE];
    /* Of a whole saved line, which can prove who wrote it. NULL for a bare SEQ:HASH. */
    char *bytes;
    char signature[HERALD_SIGNATURE_SIZE];
};

/* Start with {0}. */
struct receipts {
    struct receipt *items; /* in order of seq */
    size_t count;
    size_t found;
};

#define receipts_auto __attribute__((cleanup(receipts_free))) struct receipts

/* Adds SEQ:HASH; or a file of log lines, or of any text in which SEQ:HASH appears. */
bool receipts_add(struct receipts *receipts, const char *argument, struct herald_error *error);

/* Fails if a receipt has another entry in this one's place. Give it every entry, in order. */
bool receipts_check(struct receipts *receipts, int64_t seq, const char *hash, const char *key,
                    struct herald_error *error);

/* The seq of the first receipt that no entry has matched, or 0. */
int64_t receipts_first_unfound(const struct receipts *receipts);

void receipts_free(struct receipts *receipts);

#endif
