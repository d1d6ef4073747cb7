/* Holding campaigns to their quotas. */
#include "ledger/quota.h"

#include "law/attacks.h"
#include "law/types.h"

enum {
    MIB = 1 << 20,
    UNMEASURED = -1,
    MAX_REMARKS = 100,
    MAX_SPARE_DIRECTORS = 20,
};

/* What a full campaign still takes. Each uses up something that it can no longer be given (an
 * attack, a roll's one dispute, an action, a request, a battle, a place in one, a director, a
 * member, a text, a secret, an older law), so together they are bounded too. */
static const struct entry_type *const WINDING_UP[] = {
    &ENTRY_ATTACK_SEALED,
    &ENTRY_ATTACK_APPROVED,
    &ENTRY_ATTACK_REVEALED,
    &ENTRY_ATTACK_ROLLED,
    &ENTRY_ATTACK_REJECTED,
    &ENTRY_ATTACK_WITHDRAWN,
    &ENTRY_ATTACK_DISPUTED,
    &ENTRY_ATTACK_JUDGED,
    &ENTRY_BATTLE_LEFT,
    &ENTRY_BATTLE_ACCEPTED,
    &ENTRY_BATTLE_DECLINED,
    &ENTRY_BATTLE_CLOSED,
    &ENTRY_DIRECTOR_REVOKED,
    &ENTRY_MEMBER_REMOVED,
    &ENTRY_TEXT_REDACTED,
    &ENTRY_ORDERS_OPENED,
    &ENTRY_NOTE_OPENED,
    &ENTRY_ROLL_OPENED,
    &ENTRY_LAW_UPGRADED,
    &ENTRY_ACTION_ROLLED,
    &ENTRY_ACTION_REJECTED,
    &ENTRY_ACTION_WITHDRAWN,
    &ENTRY_REQUEST_REJECTED,
    &ENTRY_REQUEST_WITHDRAWN,
    NULL,
};

/* Only a director can settle some battles. Designating and revoking could go on for ever, so only
 * so many may be designated without a battle or an attack beginning or ending. */
static bool needs_director(struct act *act)
{
    return store_exists(
        act->db,
        "SELECT 1 FROM battles WHERE campaign = :campaign AND status IN ('requested', 'open')"
        "   AND director IS NULL AND :most >"
        "   (SELECT count(*) FROM entries INDEXED BY entries_by_type"
        "     WHERE campaign = :campaign AND type = 'director.designated' AND seq >"
        "       (SELECT max(seq) FROM entries INDEXED BY entries_by_type WHERE campaign = :campaign"
        "           AND type IN ('battle.requested', 'battle.declined', 'battle.closed',"
        "                        'attack.filed')))",
        IN_CAMPAIGN(act), BIND(most, MAX_SPARE_DIRECTORS));
}

/* The law has applied the entry by now, so the attack is the battle's last. */
static bool files_opened_orders(struct act *act)
{
    const struct attack *filed =
        find_attack(act->campaign, act->battle->id, act->battle->attack_count);
    return filed && herald_flag_at(filed->filing, "secret");
}

static bool winds_up(struct act *act, const struct entry_type *type)
{
    if (type == &ENTRY_ATTACK_FILED)
        return files_opened_orders(act);
    if (type == &ENTRY_DIRECTOR_DESIGNATED)
        return needs_director(act);
    for (const struct entry_type *const *listed = WINDING_UP; *listed; listed++)
        if (*listed == type)
            return true;
    return false;
}

static bool refuse_as_full(struct quota_meter *meter, unsigned quota, const char *unit)
{
    return herald_fail(
        &meter->refusal, HERALD_LIMIT_REACHED, "",
        "This would pass the %u %s that a campaign's log may have here. What waits "
        "can still be settled, and the log exported. Ask the host to raise the quota.",
        quota, unit);
}

static bool allows_campaign(struct quota_meter *meter, struct act *act)
{
    unsigned most = meter->quotas.campaigns;
    if (!most || store_integer(act->db, "SELECT count(*) FROM campaigns WHERE created_by = :user",
                               BIND(user, act->actor.name)) < most)
        return true;
    return herald_fail(&meter->refusal, HERALD_LIMIT_REACHED, "",
                       "You have created the %u campaigns that one user may here. Ask the host to "
                       "raise the quota.",
                       most);
}

/* An attack is shown with all its answers and rulings, so they cannot be paged. */
static bool allows_remark(struct quota_meter *meter, struct act *act)
{
    if (store_integer(act->db,
                      "SELECT count(*) FROM entries INDEXED BY entries_by_attack"
                      " WHERE campaign = :campaign AND battle = :battle AND attack = :attack"
                      "   AND type IN ('attack.answered', 'attack.ruled')",
                      IN_CAMPAIGN(act), BIND(battle, act->battle->id),
                      BIND(attack, act->attack->id)) < MAX_REMARKS)
        return true;
    return herald_fail(
        &meter->refusal, HERALD_LIMIT_REACHED, "",
        "This attack has the %d answers and rulings that one may. Take it to the thread.",
        MAX_REMARKS);
}

static bool allows_bytes(struct quota_meter *meter, struct act *act, const struct entry_type *type)
{
    unsigned mib = meter->quotas.log_mib;
    if (!mib)
        return true;
    if (meter->log_bytes == UNMEASURED)
        meter->log_bytes =
            act->stored->projection.log_bytes +
            store_integer(act->db, "SELECT size FROM text_sizes WHERE campaign = :campaign",
                          IN_CAMPAIGN(act));
    int64_t quota = (int64_t)mib * MIB;
    /* A result can be a thousand times the size of its filing, so rolls need a bound of their own.
     */
    bool rolls = type == &ENTRY_ATTACK_APPROVED || type == &ENTRY_ATTACK_ROLLED ||
                 type == &ENTRY_ACTION_ROLLED;
    bool only_way_out = type == &ENTRY_ATTACK_ROLLED && seals_all_revealed(act->attack);
    if (rolls && !only_way_out && meter->log_bytes >= 2 * quota)
        return herald_fail(&meter->refusal, HERALD_LIMIT_REACHED, "",
                           "This campaign's log is twice the %u MiB that it may have here. Reject "
                           "what waits, or ask the host to raise the quota.",
                           mib);
    return meter->log_bytes < quota || winds_up(act, type) || refuse_as_full(meter, mib, "MiB");
}

static bool allows(struct quota_meter *meter, struct act *act, const struct entry_type *type)
{
    if (type == &ENTRY_CAMPAIGN_CREATED)
        return allows_campaign(meter, act);
    bool remarks = type == &ENTRY_ATTACK_ANSWERED || type == &ENTRY_ATTACK_RULED;
    if (remarks && meter->quotas.log_mib && !allows_remark(meter, act))
        return false;
    unsigned entries = meter->quotas.entries;
    if (entries && act->campaign->seq >= entries && !winds_up(act, type))
        return refuse_as_full(meter, entries, "entries");
    return allows_bytes(meter, act, type);
}

bool quota_allows(struct act *act, const struct entry_type *type)
{
    struct quota_meter *meter = act->meter;
    if (!meter)
        return true;
    if (!allows(meter, act, type)) {
        *act->error = meter->refusal;
        return false;
    }
    meter->public_entries += !act->campaign->is_private;
    return true;
}

struct quota_meter quota_meter_for(struct quotas quotas)
{
    return (struct quota_meter){quotas, .log_bytes = UNMEASURED};
}
