/* Fresh commitments, real dates, and closings that close. */
#include "campaign/hindsight.h"

#include "campaign/types.h"

#include <string.h>
#include <time.h>

struct hindsight hindsight_begin(struct act *act)
{
    store_run(act->db, "DROP TABLE IF EXISTS temp.commitments");
    store_run(act->db, "CREATE TEMP TABLE commitments (hash TEXT PRIMARY KEY, entry INTEGER)"
                       " WITHOUT ROWID");
    return (struct hindsight){0};
}

/* Two attacks with one seed would show the dice of the second to anyone who saw the first. */
static bool require_fresh(struct act *act, const json_t *holder)
{
    const char *hash = herald_text_at(holder, "next_commitment");
    if (store_run(act->db, "INSERT OR IGNORE INTO commitments VALUES (?1, ?2)", hash,
                  act_entry(act)))
        return true;
    return refuse(
        act, HERALD_BAD_SEED, "/next_commitment",
        "Entry %lld made the same commitment, so these dice could be known before their attack.",
        (long long)store_integer(act->db, "SELECT entry FROM commitments WHERE hash = ?1", hash));
}

static bool require_fresh_commitments(struct act *act, const struct entry_type *type,
                                      const json_t *data)
{
    size_t index;
    json_t *commitment;
    json_array_foreach (json_object_get(data, "commitments"), index, commitment)
        if (!require_fresh(act, commitment))
            return herald_fail_within(act->error, "/commitments/%zu", index);

    bool opens = type == &ENTRY_BATTLE_ACCEPTED && act->battle.commitment_entry == act_entry(act);
    return !(opens || type == &ENTRY_ATTACK_FILED) || require_fresh(act, data);
}

static bool require_real_time(struct act *act)
{
    struct tm moment = {0};
    if (strptime(act->campaign.time, "%Y-%m-%dT%H:%M:%SZ", &moment)) {
        int day = moment.tm_mday;
        timegm(&moment); /* carries the 30th of February into March */
        if (moment.tm_mday == day)
            return true;
    }
    return refuse(act, HERALD_INVALID, "", "There is no such time as %s.", act->campaign.time);
}

/* An owner may reject attacks only in order to close their battle, so it must then close. */
static bool follow_closing(struct hindsight *hindsight, struct act *act,
                           const struct entry_type *type, const json_t *data)
{
    int64_t begun = hindsight->closing_battle;
    int64_t battle = herald_integer_at(data, "battle");
    bool rejects_to_close = herald_flag_at(data, "closing");
    hindsight->closing_battle = rejects_to_close ? battle : 0;
    if (!begun || (battle == begun && (rejects_to_close || type == &ENTRY_BATTLE_CLOSED)))
        return true;
    return refuse(act, HERALD_WRONG_STATE, "",
                  "The entry before it rejected an attack so as to close battle %lld, which had "
                  "then to close.",
                  (long long)begun);
}

bool hindsight_judge(struct hindsight *hindsight, struct act *act, const struct entry_type *type,
                     const json_t *data)
{
    return require_real_time(act) && require_fresh_commitments(act, type, data) &&
           follow_closing(hindsight, act, type, data);
}
