/* A change of key, in three steps: the new key is written beside the old, the logs name it in one
 * transaction, and it takes the old one's place. Which of them the logs name decides the rest. */
#include "datadir/rotation.h"

#include "datadir/key.h"
#include "law/campaign.h"

#include <herald/memory.h>
#include <sodium.h>

static bool hand_over(struct act *act, const struct herald_signer *next)
{
    /* The new key signs for the log as it stands just before, so any upgrade comes first. */
    if (!ledger_upgrade(act, law_version_needed(&ENTRY_KEY_ROTATED, NULL, false)))
        return false;
    size_t size;
    herald_text_auto *bytes = key_acceptance_bytes(act->campaign, &size);
    char acceptance[HERALD_SIGNATURE_SIZE];
    herald_sign(next, bytes, size, acceptance);
    json_auto_t *request =
        json_pack("{s:s, s:s}", "public_key", next->public_key, "acceptance", acceptance);
    return ledger_submit(act, &ENTRY_KEY_ROTATED, request);
}

static bool hand_over_every_log(struct directory *directory, const struct herald_signer *next,
                                struct herald_error *error)
{
    json_auto_t *campaigns =
        store_json(directory->db, "SELECT json_group_array(id) FROM campaigns");
    size_t index;
    json_t *id;
    json_array_foreach (campaigns, index, id) {
        act_auto act = {directory->db, error, &directory->ledger};
        if (!act_open_as_host(&act, json_string_value(id), SERVER_ACTOR) || !hand_over(&act, next))
            return false;
    }
    /* They were found, and locked, by the old key. */
    store_run(directory->db, "DELETE FROM kept_replies");
    return true;
}

bool rotate_key(struct directory *directory, const char *path, struct herald_error *error)
{
    struct herald_signer next;
    bool rotated = key_make_next(path, &next, error);
    if (rotated) {
        store_begin(directory->db);
        rotated =
            store_conclude(directory->db, hand_over_every_log(directory, &next, error), error) &&
            key_promote_next(path, error);
    }
    if (rotated)
        directory->signer = next;
    sodium_memzero(&next, sizeof next);
    return rotated;
}
