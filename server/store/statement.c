/* Preparing, binding and stepping statements. */
#include "store/internal.h"

#include <errno.h>
#include <herald/json.h>
#include <herald/memory.h>
#include <stdlib.h>
#include <string.h>

struct store_value store_integer_value(const char *name, int64_t integer)
{
    return (struct store_value){name, STORE_INTEGER, .integer = integer};
}

struct store_value store_text_value(const char *name, const char *text)
{
    return (struct store_value){name, STORE_TEXT, .text = text};
}

struct store_value store_json_value(const char *name, const json_t *json)
{
    return (struct store_value){name, STORE_JSON, .json = json};
}

/* SQL that is still being stepped further up the stack gets a second statement. */
static sqlite3_stmt *prepare(struct store *db, const char *sql)
{
    size_t slot = (uintptr_t)sql % STATEMENT_SLOTS;
    for (; db->prepared[slot].sql; slot = (slot + 1) % STATEMENT_SLOTS)
        if (db->prepared[slot].sql == sql && !sqlite3_stmt_busy(db->prepared[slot].statement))
            return db->prepared[slot].statement;

    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v3(db->sqlite, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL) ==
        SQLITE_OK)
        db->prepared[slot] = (struct prepared){sql, statement};
    return statement;
}

static int bind_value(sqlite3_stmt *statement, const struct store_value *value)
{
    int index = sqlite3_bind_parameter_index(statement, value->name);
    if (value->kind == STORE_INTEGER)
        return sqlite3_bind_int64(statement, index, value->integer);
    if (value->kind == STORE_TEXT)
        return sqlite3_bind_text(statement, index, value->text, -1, SQLITE_STATIC);
    if (!value->json)
        return sqlite3_bind_null(statement, index);
    return sqlite3_bind_text(statement, index, herald_json_compact(value->json, NULL), -1, free);
}

struct rows store_query_values(struct store *db, const char *sql, const struct store_value *values)
{
    store_check_budget(db);
    if (db->failure.code != HERALD_OK)
        return (struct rows){db, NULL};

    sqlite3_stmt *statement = prepare(db, sql);
    bool ready = statement != NULL;
    for (const struct store_value *value = values; ready && value->name; value++)
        ready = bind_value(statement, value) == SQLITE_OK;
    if (!ready)
        store_note_failure(db);
    return (struct rows){db, statement};
}

bool rows_next(struct rows *rows)
{
    if (!rows->statement || rows->db->failure.code != HERALD_OK)
        return false;
    errno = 0;
    int status = sqlite3_step(rows->statement);
    if (status == SQLITE_ROW)
        return true;
    if (status != SQLITE_DONE)
        store_note_failure(rows->db);
    rows_close(rows);
    return false;
}

void rows_close(struct rows *rows)
{
    if (!rows->statement)
        return;
    sqlite3_reset(rows->statement);
    sqlite3_clear_bindings(rows->statement);
    rows->statement = NULL;
}

int64_t row_integer(const struct rows *rows, int column)
{
    return sqlite3_column_int64(rows->statement, column);
}

const char *row_text(const struct rows *rows, int column)
{
    const char *text = (const char *)sqlite3_column_text(rows->statement, column);
    store_spend_bytes(rows->db, (size_t)sqlite3_column_bytes(rows->statement, column));
    return text;
}

void row_copy_into(const struct rows *rows, int column, char *text, size_t size)
{
    const char *source = row_text(rows, column);
    size_t length = source ? strnlen(source, size - 1) : 0;
    memcpy(text, source ? source : "", length);
    text[length] = '\0';
}

json_t *row_json(const struct rows *rows, int column)
{
    const char *text = row_text(rows, column);
    if (!text)
        return NULL;
    size_t size = (size_t)sqlite3_column_bytes(rows->statement, column);
    rows->db->bytes_parsed += size;
    json_t *json = json_loadb(text, size, JSON_DECODE_ANY, NULL);
    if (!json && rows->db->failure.code == HERALD_OK)
        herald_fail(&rows->db->failure, HERALD_STORAGE_FAILED, "",
                    "The database is damaged (a record is not JSON). Its host should restore a "
                    "backup.");
    return json;
}

size_t store_bytes_parsed(const struct store *db)
{
    return db->bytes_parsed;
}

int64_t store_run_values(struct store *db, const char *sql, const struct store_value *values)
{
    rows_auto rows = store_query_values(db, sql, values);
    rows_next(&rows);
    return db->failure.code == HERALD_OK ? sqlite3_changes64(db->sqlite) : 0;
}

bool store_exists_values(struct store *db, const char *sql, const struct store_value *values)
{
    rows_auto rows = store_query_values(db, sql, values);
    return rows_next(&rows);
}

int64_t store_integer_values(struct store *db, const char *sql, const struct store_value *values)
{
    rows_auto rows = store_query_values(db, sql, values);
    return rows_next(&rows) ? row_integer(&rows, 0) : 0;
}

char *store_text_values(struct store *db, const char *sql, const struct store_value *values)
{
    rows_auto rows = store_query_values(db, sql, values);
    const char *text = rows_next(&rows) ? row_text(&rows, 0) : NULL;
    return text ? herald_copy_text(text) : NULL;
}

json_t *store_json_values(struct store *db, const char *sql, const struct store_value *values)
{
    rows_auto rows = store_query_values(db, sql, values);
    return rows_next(&rows) ? row_json(&rows, 0) : NULL;
}
