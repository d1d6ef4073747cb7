/* A player's verified copy of a log. */
#ifndef SERVER_CLI_WATCH_COPY_H
#define SERVER_CLI_WATCH_COPY_H

#include "logfile/splitter.h"

#include <herald/verify.h>

#define log_copy_auto __attribute__((cleanup(log_copy_close))) struct log_copy
#define line_reader_auto __attribute__((cleanup(line_reader_close))) struct line_reader

/* Steps through a file's lines, however they are spaced. */
struct line_reader {
    struct splitter splitter;
    struct piece line; /* the latest, which stays at the end of the file */
    int64_t count;
};

/* Starts at the top. A NULL file has no lines. */
struct line_reader line_reader_of(FILE *file);
bool line_reader_next(struct line_reader *reader);
void line_reader_close(struct line_reader *reader);

/* Start with the first two set. */
struct log_copy {
    const char *path;
    const json_t *keys;

    FILE *file; /* what was verified, even if another file takes its name; NULL if there is none */
    int64_t entries;

    /* It has judged the file, and then whatever has been offered since the last save. */
    struct herald_verifier *verifier;
    json_t *redacted; /* an object, whose keys are the seqs of the entries that lose their text */
};

/* Verifies the file, if there is one. */
bool log_copy_open(struct log_copy *copy, struct herald_error *error);
void log_copy_close(struct log_copy *copy);

const struct herald_findings *log_copy_findings(const struct log_copy *copy);

/* Whether the next line is sound. */
bool log_copy_judge(struct log_copy *copy, const struct piece *line);

/* Forgets all that was judged, so as to judge a log from its first line. */
void log_copy_judge_afresh(struct log_copy *copy);

/* Replaces the file with the lines of `first`, which may be NULL, and then of `rest`. Those must be
 * the lines that were judged. */
bool log_copy_save(struct log_copy *copy, FILE *first, FILE *rest, struct herald_error *error);

#endif
