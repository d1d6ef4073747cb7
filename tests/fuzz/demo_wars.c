/* Staging each system's demo war in the fuzzers' database. */
#include "demo_wars.h"

#include "fuzz.h"

#include <string.h>

static struct herald_signer signer;
static struct ledger ledger;

static void submit_each(struct act *act, const struct entry_type *type, const json_t *requests)
{
    size_t index;
    json_t *request;
    json_array_foreach (requests, index, request)
        require(type ? ledger_submit(act, type, request) : ledger_acquire_technology(act, request),
                "%s", act->error->detail);
}

/* The campaign takes its system's id. */
static void stage_war(struct store *db, const struct herald_system *system)
{
    struct herald_error error;
    act_auto act = {db, &error, &ledger};
    const char *id = herald_system_id(system);
    json_auto_t *campaigns = json_pack("[{s:s, s:s, s:s}]", "id", id, "name", id, "system", id);
    json_auto_t *war = herald_system_demo(system);
    json_auto_t *sample_nations = json_pack("[{s:s}, {s:s}]", "name", "North", "name", "South");
    act_become(&act, DEMO_OWNER);
    submit_each(&act, &ENTRY_CAMPAIGN_CREATED, campaigns);
    submit_each(&act, &ENTRY_NATION_CREATED, json_object_get(war, "nations"));
    submit_each(&act, &ENTRY_NATION_CREATED, sample_nations);
    submit_each(&act, &ENTRY_TECHNOLOGY_CREATED, json_object_get(war, "technologies"));
    submit_each(&act, NULL, json_object_get(war, "holdings"));
    submit_each(&act, &ENTRY_UNIT_RAISED, json_object_get(war, "units"));
}

static struct store *staged_store(void)
{
    static struct store *db;
    if (db)
        return db;
    struct herald_error error;
    herald_signer_init(&signer, (unsigned char[32]){1});
    db = fuzz_store();
    ledger = (struct ledger){&signer, .cache = {db}};
    store_begin(db);
    for (size_t index = 0; herald_system_at(index); index++)
        stage_war(db, herald_system_at(index));
    require(store_commit(db, &error), "%s", error.detail);
    return db;
}

bool fuzz_in_demo_war(const char *text, size_t size,
                      bool (*try_input)(struct act *act, const char *text, size_t size))
{
    const char *newline = memchr(text, '\n', size);
    if (!newline)
        return false;
    char id[ID_SIZE];
    snprintf(id, sizeof id, "%.*s", (int)(newline - text), text);

    struct herald_error error = {0};
    struct store *db = staged_store();
    store_begin(db);
    act_auto act = {db, &error, &ledger};
    bool accepted = act_open(&act, id, DEMO_OWNER) &&
                    try_input(&act, newline + 1, (size_t)(text + size - newline - 1));
    store_rollback(db);
    return accepted;
}
