/* A data directory's tables, read and damaged with SQLite alone. Directories are the workspace's.
 */
#ifndef VERIFY_TABLES_H
#define VERIFY_TABLES_H

#include "harness/harness.h"

enum table_class {
    DERIVED = 1,    /* emptied by projection_clear(), as any table must be that is not listed */
    OF_THE_LOG = 2, /* the log itself, or what a rebuild mends in place */
    KEPT = 4,       /* outside every log */
    EVERY_CLASS = DERIVED | OF_THE_LOG | KEPT,
};

enum table_class class_of_table(const char *name);

/* The rows of each table of these classes, in order, by the table's name. */
json_t *tables_of(const char *directory, unsigned classes);

/* `occasion` completes "... differs after". */
void assert_same_tables(const json_t *before, const json_t *after, const char *occasion);

/* Runs SQL with no regard for foreign keys or triggers. */
void tables_damage(const char *directory, const char *sql);

#endif
