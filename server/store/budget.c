/* Counting a reader's bytes and time against its budget. */
#include "store/internal.h"

#include "host/clock.h"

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

/* Most reads are over before the first look, and so never ask the costlier clock. */
static bool is_out_of_time(struct store *db)
{
    struct spending *spent = &db->spent;
    int64_t now = microseconds_now();
    if (now < spent->next_look)
        return false;
    spent->next_look = now + ONE_MILLISECOND;
    int64_t worked = microseconds_worked();
    if (!spent->worked_before)
        spent->worked_before = worked;
    return worked - spent->worked_before > db->budget.milliseconds * ONE_MILLISECOND;
}

void store_check_budget(struct store *db)
{
    const struct store_budget *budget = &db->budget;
    if ((budget->milliseconds && is_out_of_time(db)) ||
        (budget->wanted && !budget->wanted(budget->context)))
        store_note_overspent(db);
}

static int check_progress(void *context)
{
    struct store *db = context;
    store_check_budget(db);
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
    db->spent = (struct spending){.next_look = microseconds_now() + ONE_MILLISECOND};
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
