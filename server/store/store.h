/* A connection to the database, for one thread at a time.
 *
 * Failure is sticky: after one statement fails the rest do nothing and find nothing, until the
 * transaction ends and reports the cause. So callers need not check each statement, and nothing
 * can slip into a transaction that SQLite has already rolled back. */
#ifndef SERVER_STORE_STORE_H
#define SERVER_STORE_STORE_H

#include "store/value.h"

#include <herald/error.h>

struct store;

/* The one connection that writes and checkpoints. Both migrate the file, or refuse it and leave it
 * as it was. To the first, a file that is missing or empty is damaged. */
struct store *store_open_writer(const char *path, struct herald_error *error);
struct store *store_open_or_create(const char *path, struct herald_error *error);

struct store *store_open_reader(const char *path, struct herald_error *error);

/* Copies one snapshot of a database, which may be in use, to a new file, and opens that. The copy
 * is one file, which is on disk once a change to it is committed. */
struct store *store_copy(const char *path, const char *copy_path, struct herald_error *error);

void store_close(struct store *db);

/* On a reader, a transaction is a snapshot. */
void store_begin(struct store *db);

/* Commits; or, if anything has failed, rolls back and gives the cause. Without an open
 * transaction it does nothing. */
bool store_commit(struct store *db, struct herald_error *error);

/* Commits if the caller's work `succeeded`; otherwise rolls back, and leaves the caller's error
 * unless storage failed, which explains more. */
bool store_conclude(struct store *db, bool succeeded, struct herald_error *error);
void store_rollback(struct store *db);

/* A step within a transaction, which is kept or undone as a whole. Steps nest. */
void store_begin_step(struct store *db);
void store_end_step(struct store *db, bool keep);

/* Whether a statement has failed; if so, `error` gets the cause. */
bool store_failed(const struct store *db, struct herald_error *error);

/* Empties the write-ahead log, so that no old copy of an erased row is left on disk. It has to
 * wait for those who read an older snapshot. */
bool store_scrub(struct store *db, struct herald_error *error);
bool store_scrub_within(struct store *db, int milliseconds, struct herald_error *error);

/* How often a step or a transaction has been undone, so that what was cached from one is dropped.
 */
int64_t store_times_undone(const struct store *db);

/* How many rows this connection has inserted, updated or deleted, kept or not. */
int64_t store_rows_changed(const struct store *db);

/* How many bytes of JSON this connection has parsed, by which a page measures its weight. */
size_t store_bytes_parsed(const struct store *db);

/* Each of these takes the connection, SQL, and a BIND() for each parameter. The SQL must be a
 * literal, as its address finds the prepared statement. Values are borrowed until the rows are
 * closed. */

/* Runs a statement, and gives the number of rows that it changed. */
#define store_run(db, ...) store_run_values(db, STORE_STATEMENT(__VA_ARGS__))
#define store_exists(db, ...) store_exists_values(db, STORE_STATEMENT(__VA_ARGS__))

/* The first column of the first row: 0 or NULL if there is none. Text and JSON are owned. */
#define store_integer(db, ...) store_integer_values(db, STORE_STATEMENT(__VA_ARGS__))
#define store_text(db, ...) store_text_values(db, STORE_STATEMENT(__VA_ARGS__))
#define store_json(db, ...) store_json_values(db, STORE_STATEMENT(__VA_ARGS__))

/* Keep the result in a `rows_auto`: one statement left open would grow the log for ever. */
#define store_query(db, ...) store_query_values(db, STORE_STATEMENT(__VA_ARGS__))

struct rows {
    struct store *db;
    struct sqlite3_stmt *statement;
};

#define rows_auto __attribute__((cleanup(rows_close))) struct rows

bool rows_next(struct rows *rows);
void rows_close(struct rows *rows);

int64_t row_integer(const struct rows *rows, int column);
const char *row_text(const struct rows *rows, int column); /* NULL for NULL; until the next row */
json_t *row_json(const struct rows *rows, int column);     /* NULL for NULL */

/* Into an array of char; NULL gives "". */
#define row_copy(rows, column, array) row_copy_into(rows, column, array, sizeof(array))
void row_copy_into(const struct rows *rows, int column, char *text, size_t size);

int64_t store_run_values(struct store *db, const char *sql, const struct store_value *values);
bool store_exists_values(struct store *db, const char *sql, const struct store_value *values);
int64_t store_integer_values(struct store *db, const char *sql, const struct store_value *values);
char *store_text_values(struct store *db, const char *sql, const struct store_value *values);
json_t *store_json_values(struct store *db, const char *sql, const struct store_value *values);
struct rows store_query_values(struct store *db, const char *sql, const struct store_value *values);

#endif
