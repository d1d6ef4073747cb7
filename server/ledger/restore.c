/* The first start on a backup. */
#include "ledger/restore.h"

#include "campaign/campaign.h"
#include "campaign/types.h"

static bool restore_campaigns(struct directory *directory, const char *actor,
                              struct herald_error *error)
{
    store_run(directory->db, "DELETE FROM seeds");
    json_auto_t *campaigns = campaign_ids_at_war(directory->db);
    size_t index;
    json_t *id;
    json_array_foreach (campaigns, index, id) {
        act_auto act = {directory->db, error, &directory->scribe};
        if (!act_open_as_host(&act, json_string_value(id), actor) ||
            !law_submit(&act, &ENTRY_CAMPAIGN_RESTORED, NULL))
            return false;
    }
    return true;
}

bool restore_if_marked(struct directory *directory, const char *actor, struct herald_error *error)
{
    struct store *db = directory->db;
    /* Looked at first, so that a full disk does not stop a start that has nothing to write. */
    if (!store_exists(db, "SELECT 1 FROM backup_mark"))
        return store_commit(db, error);

    store_begin(db);
    store_run(db, "DELETE FROM backup_mark");
    if (restore_campaigns(directory, actor, error) || store_failed(db, error))
        return store_commit(db, error);
    store_rollback(db);
    return false;
}
