/* A file that is meant to hold lines of a log, and what people save by mistake in its place. */
#ifndef SERVER_LOGFILE_SAVED_FILE_H
#define SERVER_LOGFILE_SAVED_FILE_H

#include "verify/line.h"

#include <stdio.h>

#define file_auto __attribute__((cleanup(saved_file_close))) FILE

/* "-" is standard input. Keep the result in a `file_auto *`. */
FILE *saved_file_open(const char *path, struct herald_error *error);
void saved_file_close(FILE **file);

/* Given a file's first line, or NULL if it has none: fails, saying what the file is instead, unless
 * it is a log. A log whose first line is merely damaged passes. */
bool saved_file_is_log(const struct line *first, struct herald_error *error);

#endif
