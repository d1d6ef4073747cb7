/* What a rejected attack would have rolled. It is worked out at once, while its units still stand
 * as they did, and from the seed that the rejection published. */
#include "campaign/audit.h"

#include "campaign/house_rules.h"
#include "campaign/muster.h"
#include "campaign/roll.h"
#include "campaign/seal.h"

/* These keep the audit a page, whatever a director rejects. */
enum {
    REJECTIONS_KEPT = 100,
    THROWS_KEPT = 100,
    FACES_KEPT = 500,
};

static json_t *digest_of(const json_t *result)
{
    json_t *outcomes = json_array();
    json_t *throws = json_array();
    size_t faces = 0;
    json_int_t omitted = 0;
    size_t exchange_index;
    json_t *exchange;
    json_array_foreach (json_object_get(result, "exchanges"), exchange_index, exchange) {
        json_array_append(outcomes, json_object_get(exchange, "outcome"));
        size_t index;
        json_t *throw;
        json_array_foreach (json_object_get(exchange, "throws"), index, throw) {
            faces += json_array_size(json_object_get(throw, "faces"));
            if (faces <= FACES_KEPT && json_array_size(throws) < THROWS_KEPT)
                json_array_append(throws, throw);
            else
                omitted++;
        }
    }
    return json_pack("{s:o, s:o, s:I}", "outcomes", outcomes, "throws", throws, "throws_omitted",
                     omitted);
}

static bool require_every_secret(struct act *act)
{
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        const struct seal *seal = &act->attack.seals[party];
        if (seal->hash[0] && !seal->secret[0])
            return refuse(act, HERALD_WRONG_STATE, "",
                          "%s sealed it for the %s, and that secret is not in the log.", seal->user,
                          PARTY_NAMES[party]);
    }
    return true;
}

/* As it was approved; or else as it was filed, with its units as they are. */
static json_t *roll_as_it_stood(struct act *act, const char *seed)
{
    json_auto_t *input =
        store_json(act->db,
                   "SELECT bytes -> '$.data.input' FROM entries INDEXED BY entries_by_attack"
                   " WHERE campaign = ?1 AND battle = ?2 AND attack = ?3"
                   "   AND type = 'attack.approved'",
                   act->campaign.key, act->battle.id, act->attack.id);
    rules_auto *rules =
        input ? house_rules_as_of(act, act->attack.rules_entry) : house_rules_in_force(act);
    if (!rules)
        return NULL;
    if (!input)
        input = muster_input(act, act->attack.filing, &(struct muster){rules});
    return input ? roll_result(act, rules, input, seed) : NULL;
}

static void foretell(struct act *act, const char *seed, json_t *view)
{
    struct herald_error *kept = act->error;
    struct herald_error cause = {HERALD_OK};
    act->error = &cause;
    json_auto_t *result = require_every_secret(act) ? roll_as_it_stood(act, seed) : NULL;
    act->error = kept;

    json_object_set_new(view, "would_have_rolled",
                        result ? digest_of(result) : json_string("unknown"));
    if (!result)
        json_object_set_new(view, "cause", json_string(cause.detail));
}

void audit_note_rejection(struct act *act, const json_t *data)
{
    json_auto_t *view = json_pack(
        "{s:I, s:I, s:I, s:s, s:s, s:s, s:b, s:O*}", "battle", (json_int_t)act->battle.id, "attack",
        (json_int_t)act->attack.id, "entry", (json_int_t)act_entry(act), "time", act->campaign.time,
        "action", herald_text_at(act->attack.filing, "action"), "filed_by", act->attack.filed_by,
        "closing", herald_flag_at(data, "closing"), "withheld", json_object_get(data, "withheld"));
    foretell(act, herald_text_at(data, "seed"), view);

    store_run(act->db, "INSERT INTO audit_rejections VALUES (?1, ?2, ?3, ?4)", act->campaign.key,
              act->actor.name, act_entry(act), view);
    store_run(act->db,
              "DELETE FROM audit_rejections WHERE campaign = ?1 AND user = ?2 AND entry ="
              " (SELECT entry FROM audit_rejections WHERE campaign = ?1 AND user = ?2"
              "   ORDER BY entry DESC LIMIT 1 OFFSET ?3)",
              act->campaign.key, act->actor.name, REJECTIONS_KEPT);
}
