/* Classing tables, and comparing their rows. */
#include "verify/tables.h"

#include <sqlite3.h>

static const struct {
    const char *name;
    enum table_class class;
} NOT_DERIVED[] = {
    /* The log, and what a rebuild mends in place. */
    {"campaigns", OF_THE_LOG},
    {"entries", OF_THE_LOG},
    {"texts", OF_THE_LOG},
    {"text_sizes", OF_THE_LOG},
    /* Outside every log. */
    {"backup_mark", KEPT},
    {"discord_channels", KEPT},
    {"discord_link_offers", KEPT},
    {"discord_links", KEPT},
    {"invites", KEPT},
    {"kept_replies", KEPT},
    {"kept_sizes", KEPT},
    {"links", KEPT},
    {"secret_contents", KEPT},
    {"secret_readers", KEPT},
    {"secret_texts", KEPT},
    {"seeds", KEPT},
    {"stale_campaigns", KEPT},
    {"tokens", KEPT},
    {"users", KEPT},
    {"webhook_reminders", KEPT},
    {"webhooks", KEPT},
    {"write_probe", KEPT},
};

enum table_class class_of_table(const char *name)
{
    for (size_t index = 0; index < sizeof NOT_DERIVED / sizeof *NOT_DERIVED; index++)
        if (strcmp(NOT_DERIVED[index].name, name) == 0)
            return NOT_DERIVED[index].class;
    return DERIVED;
}

static sqlite3 *open_database(const char *directory)
{
    sqlite3 *db;
    const char *path = workspace_path(text_of("%s/herald.db", directory));
    cr_assert_eq(sqlite3_open_v2(path, &db, SQLITE_OPEN_READWRITE, NULL), SQLITE_OK, "%s", path);
    return db;
}

static sqlite3_stmt *query(sqlite3 *db, const char *sql)
{
    sqlite3_stmt *rows;
    cr_assert_eq(sqlite3_prepare_v2(db, sql, -1, &rows, NULL), SQLITE_OK, "%s", sqlite3_errmsg(db));
    return rows;
}

/* JSON counts by its meaning: a request's members come in any order, and a log's are sorted. */
static json_t *cell_of(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    if (!text || sqlite3_column_type(row, column) == SQLITE_BLOB)
        return json_null();
    json_t *json = json_loads(text, 0, NULL);
    return json ? json : json_string(text);
}

/* As an object, so that their order does not count: how often each row is there, by its text. */
static json_t *rows_of(sqlite3 *db, const char *table)
{
    json_t *counts = json_object();
    sqlite3_stmt *row = query(db, text_of("SELECT * FROM %s", table));
    while (sqlite3_step(row) == SQLITE_ROW) {
        json_auto_t *cells = json_object();
        for (int column = 0; column < sqlite3_column_count(row); column++)
            json_object_set_new(cells, sqlite3_column_name(row, column), cell_of(row, column));
        const char *text = keep(json_dumps(cells, JSON_SORT_KEYS), free);
        json_object_set_new(counts, text,
                            json_integer(json_integer_value(json_object_get(counts, text)) + 1));
    }
    sqlite3_finalize(row);
    return counts;
}

static void release_json(void *json)
{
    json_decref(json);
}

json_t *tables_of(const char *directory, unsigned classes)
{
    json_t *tables = keep(json_object(), release_json);
    sqlite3 *db = open_database(directory);
    sqlite3_stmt *row = query(db, "SELECT name FROM sqlite_schema"
                                  " WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
    while (sqlite3_step(row) == SQLITE_ROW) {
        const char *name = (const char *)sqlite3_column_text(row, 0);
        if (class_of_table(name) & classes)
            json_object_set_new(tables, name, rows_of(db, name));
    }
    sqlite3_finalize(row);
    sqlite3_close(db);
    return tables;
}

static const char *first_row_not_in(const json_t *rows, const json_t *others)
{
    const char *row;
    json_t *count;
    json_object_foreach ((json_t *)rows, row, count)
        if (!json_equal(count, json_object_get(others, row)))
            return row;
    return "no such row";
}

void assert_same_tables(const json_t *before, const json_t *after, const char *occasion)
{
    const char *name;
    json_t *rows;
    json_object_foreach ((json_t *)after, name, rows) {
        const json_t *earlier = json_object_get(before, name);
        cr_assert(json_equal(earlier, rows), "%s differs after %s. It had\n%s\nand has\n%s", name,
                  occasion, first_row_not_in(earlier, rows), first_row_not_in(rows, earlier));
    }
}

void tables_damage(const char *directory, const char *sql)
{
    sqlite3 *db = open_database(directory);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    cr_assert_eq(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK, "%s", sqlite3_errmsg(db));
    cr_assert_gt(sqlite3_total_changes(db), 0, "%s changed nothing.", sql);
    sqlite3_close(db);
}
