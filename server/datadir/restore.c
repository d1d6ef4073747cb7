/* The first start on a backup. */
#include "datadir/restore.h"

static bool restore_campaigns(struct directory *directory, struct herald_error *error)
{
    /* A closed secret's dice were fixed when it was made, and it can still be opened. */
    store_run(directory->db, "DELETE FROM seeds WHERE (campaign, commitment) NOT IN"
                             " (SELECT campaign, commitment FROM secrets WHERE status = 'closed')");
    json_auto_t *with_seeds = store_json(
        directory->db, "SELECT json_group_array(id) FROM campaigns WHERE version > 1"
                       "    OR key IN (SELECT campaign FROM battles WHERE status = 'open')");
    size_t index;
    json_t *id;
    json_array_foreach (with_seeds, index, id) {
        act_auto act = {directory->db, error, &directory->ledger};
        if (!act_open_as_host(&act, json_string_value(id), SERVER_ACTOR) ||
            !ledger_submit(&act, &ENTRY_CAMPAIGN_RESTORED, NULL))
            return false;
    }
    return true;
}

bool restore_if_marked(struct directory *directory, struct herald_error *error)
{
    struct store *db = directory->db;
    /* Looked at first, so that a full disk does not stop a start that has nothing to write. */
    if (!store_exists(db, "SELECT 1 FROM backup_mark"))
        return store_commit(db, error);

    store_begin(db);
    store_run(db, "DELETE FROM backup_mark");
    return store_conclude(db, restore_campaigns(directory, error), error);
}
