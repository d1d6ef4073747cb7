/* What the files of the store share. */
#ifndef SERVER_STORE_INTERNAL_H
#define SERVER_STORE_INTERNAL_H

#include "store/budget.h"

#include <sqlite3.h>

/* A prime, and more than twice the statements in the program. */
enum {
    STATEMENT_SLOTS = 2039
};

struct prepared {
    const char *sql;
    sqlite3_stmt *statement;
};

struct spending {
    size_t bytes;
    int64_t next_look;     /* by microseconds_now(): the time cannot have run out before it */
    int64_t worked_before; /* microseconds_worked(), at the first look; until then 0 */
    bool too_much;
};

struct store {
    sqlite3 *sqlite;
    bool writes;
    int64_t times_undone;
    size_t bytes_parsed;
    struct store_budget budget;
    struct spending spent;
    struct herald_error failure;
    struct prepared prepared[STATEMENT_SLOTS];
};

/* Makes SQLite's last error the connection's failure, unless it already has one. */
void store_note_failure(struct store *db);

/* budget.c */
void store_spend_bytes(struct store *db, size_t bytes);
void store_check_budget(struct store *db);
void store_note_overspent(struct store *db);

/* Runs statements that have no parameters, and that need not be prepared for another time. */
void store_run_script(struct store *db, const char *sql);

/* Refuses, before anything is written, a file that this program must not touch. */
bool store_check_version(struct store *db, struct herald_error *error);

/* Refuse damage that SQLite would pass over: before the file is opened, and once it is. */
bool store_check_files(const char *path, bool may_be_new, struct herald_error *error);
bool store_check_extent(struct store *db, struct herald_error *error);

bool store_migrate(struct store *db, struct herald_error *error);

#endif
