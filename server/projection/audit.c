/* Counting what users do, and keeping what their rejected attacks would have been rolled with. */
#include "projection/audit.h"

#include "law/attacks.h"
#include "law/types.h"

#include <string.h>

/* This keeps the audit a page, whatever a director rejects. */
enum {
    REJECTIONS_KEPT = 100
};

static bool require_every_secret(struct deed *deed)
{
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        const struct seal *seal = &deed->attack->seals[party];
        if (seal->hash[0] && !seal->secret[0])
            return deny(deed, HERALD_WRONG_STATE, "",
                        "%s sealed it for the %s, and that secret is not in the log.", seal->user,
                        PARTY_NAMES[party]);
    }
    return true;
}

/* As it was approved; or else as it was filed, with its units as they are. Rolling it can take
 * long, so that is left to whoever reads the audit. */
static json_t *unused_roll(struct deed *deed)
{
    const struct attack *attack = deed->attack;
    if (!require_every_secret(deed))
        return NULL;
    json_t *input = attack->input ? json_incref(attack->input)
                                  : attack_input(deed, attack->filing, &(struct lineup){0});
    int64_t rules_entry = attack->input ? attack->rules_entry : deed->campaign->rules_entry;
    return input ? json_pack("{s:o, s:I, s:s}", "input", input, "rules_entry",
                             (json_int_t)rules_entry, "seed", herald_text_at(deed->data, "seed"))
                 : NULL;
}

static json_t *rejection_of(const struct deed *deed)
{
    const struct attack *attack = deed->attack;
    json_t *rejection = json_pack(
        "{s:I, s:I, s:I, s:s, s:s, s:s, s:b, s:O*}", "battle", (json_int_t)deed->battle->id,
        "attack", (json_int_t)attack->id, "entry", (json_int_t)deed->campaign->seq, "time",
        deed->campaign->time, "action", herald_text_at(attack->filing, "action"), "filed_by",
        attack->filed_by, "closing", herald_flag_at(deed->data, "closing"), "withheld",
        json_object_get(deed->data, "withheld"));

    struct herald_error cause = {HERALD_OK};
    struct deed trial = *deed;
    trial.error = &cause;
    json_t *unused = unused_roll(&trial);
    if (unused)
        json_object_set_new(rejection, "unused_roll", unused);
    else
        json_object_update_new(rejection, json_pack("{s:s, s:s}", "would_have_rolled", "unknown",
                                                    "cause", cause.detail));
    return rejection;
}

/* A battle that closes takes all that wait in it. */
static bool will_be_dropped(const struct deed *rejection)
{
    return herald_flag_at(rejection->data, "closing") &&
           rejection->battle->unrolled_count >= REJECTIONS_KEPT;
}

static void note_rejection(struct projection *projection, const struct deed *deed)
{
    json_auto_t *rejection = rejection_of(deed);
    store_run(projection->db,
              "INSERT INTO audit_rejections (campaign, user, entry, view)"
              " VALUES (:campaign, :user, :entry, :view)",
              IN_CAMPAIGN(projection), BIND(user, deed->actor.name),
              BIND(entry, deed->campaign->seq), BIND(view, rejection));
    store_run(projection->db,
              "DELETE FROM audit_rejections WHERE campaign = :campaign AND user = :user AND entry ="
              " (SELECT entry FROM audit_rejections WHERE campaign = :campaign AND user = :user"
              "   ORDER BY entry DESC LIMIT 1 OFFSET :kept)",
              IN_CAMPAIGN(projection), BIND(user, deed->actor.name), BIND(kept, REJECTIONS_KEPT));
}

const char *audit_user_of(const struct deed *deed)
{
    bool opens_a_roll =
        json_object_get(deed->data, "content") && json_object_get(deed->data, "result");
    const struct secret *roll =
        opens_a_roll ? find_secret(deed->campaign, herald_integer_at(deed->data, "secret")) : NULL;
    return roll ? roll->made_by : deed->actor.name;
}

void audit_note(struct projection *projection, const struct deed *deed,
                const struct entry_type *type)
{
    const json_t *data = deed->data;
    /* A player's own roll is no director's, and a secret one counts once it is opened. */
    bool rolls = type == &ENTRY_ATTACK_ROLLED || type == &ENTRY_ROLL_OPENED ||
                 (type == &ENTRY_ROLL_MADE && herald_flag_at(data, "official"));
    bool amends = type == &ENTRY_ATTACK_APPROVED && herald_flag_at(data, "amended");
    bool rejects = type == &ENTRY_ATTACK_REJECTED;
    bool edits = type == &ENTRY_UNIT_EDITED ||
                 (type == &ENTRY_UNIT_REVIEWED &&
                  strcmp(herald_text_at(data, "verdict"), "reclassified") == 0);
    /* Whatever their role just then, or a director could hide an edit by standing down for it. */
    if (rolls || amends || rejects || edits)
        store_run(
            projection->db,
            "INSERT INTO audit_users (campaign, user, rolls, amendments, rejections, unit_edits)"
            " VALUES (:campaign, :user, :rolls, :amends, :rejects, :edits)"
            " ON CONFLICT DO UPDATE"
            " SET rolls = rolls + :rolls, amendments = amendments + :amends,"
            "     rejections = rejections + :rejects, unit_edits = unit_edits + :edits",
            IN_CAMPAIGN(projection), BIND(user, audit_user_of(deed)), BIND(rolls, rolls),
            BIND(amends, amends), BIND(rejects, rejects), BIND(edits, edits));
    if (rolls)
        audit_note_faces(projection, deed, json_object_get(data, "result"), NULL);
    if (rejects && !will_be_dropped(deed))
        note_rejection(projection, deed);
}
