/* Counting a reader's bytes and steps against its budget. */
#include "store/internal.h"

#include <limits.h>

enum {
    STEPS_BETWEEN_CHECKS = 1000
};

void store_note_overspent(struct store *db)
{
    if (db->failure.code != HERALD_OK)
        return;
    db->spent.too_much = true;
    herald_fail(&db->failure, HERALD_BUSY, "", "This read was stopped before its end.");
}

static int check_progress(void *context)
{
    struct store *db = context;
    const struct store_budget *budget = &db->budget;
    db->spent.steps += STEPS_BETWEEN_CHECKS;
    if ((budget->steps && db->spent.steps > budget->steps) ||
        (budget->wanted && !budget->wanted(budget->context)))
        store_note_overspent(db);
    return db->spent.too_much;
}

void store_spend_bytes(struct store *db, size_t bytes)
{
    db->spent.bytes += bytes;
    if (db->budget.bytes && db->spent.bytes > db->budget.bytes)
        store_note_overspent(db);
}

void store_budget_begin(struct store *db, struct store_budget budget)
{
    db->budget = budget;
    db->spent = (struct spending){0};
    sqlite3_limit(db->sqlite, SQLITE_LIMIT_LENGTH, budget.bytes ? (int)budget.bytes : INT_MAX);
    sqlite3_progress_handler(db->sqlite, STEPS_BETWEEN_CHECKS, check_progress, db);
}

bool store_budget_end(struct store *db)
{
    bool kept = !db->spent.too_much;
    store_budget_begin(db, (struct store_budget){0});
    if (!kept)
        store_rollback(db);
    return kept;
}
