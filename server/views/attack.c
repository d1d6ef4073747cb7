/* An attack as its reader sees it: told from its entries, so that the two cannot differ. */
#include "views/attack.h"

#include "law/attacks.h"
#include "ledger/ledger.h"
#include "views/blockage.h"
#include "views/log.h"
#include "views/revision.h"
#include "views/verbs.h"
#include "views/warnings.h"
#include "views/workings.h"

#include <string.h>

enum column {
    SEQ,
    TYPE,
    ACTOR,
    TIME,
    HAS_TEXT,
    TEXT
};

static json_t *at(const json_t *object, const char *field)
{
    return json_object_get(object, field);
}

static void set_text(json_t *object, const char *field, const char *entry_field,
                     const struct rows *entry)
{
    const char *text = row_text(entry, TEXT);
    json_object_set_new(object, field, text ? json_string(text) : json_null());
    json_object_set_new(object, entry_field,
                        row_integer(entry, HAS_TEXT) ? json_integer(row_integer(entry, SEQ))
                                                     : json_null());
}

/* What this act has just written need not be parsed again. */
static json_t *data_of(struct act *act, const struct rows *entry)
{
    json_t *fresh = json_object_get(act->fresh, row_text(entry, SEQ));
    return fresh ? json_incref(fresh) : log_data(act, row_integer(entry, SEQ));
}

/* Who made an entry, and when. */
static json_t *stamp(const struct rows *entry)
{
    return json_pack("{s:I, s:s, s:s}", "entry", (json_int_t)row_integer(entry, SEQ), "by",
                     row_text(entry, ACTOR), "time", row_text(entry, TIME));
}

/* A set of orders takes one commitment and publishes one, for all its attacks. */
static void tell_orders(struct act *act, json_t *view, int64_t orders)
{
    json_object_update_new(
        view,
        store_json(act->db,
                   "SELECT json_object('next_commitment', bytes ->> '$.data.next_commitment',"
                   "  'ordered_at', time) FROM entries WHERE campaign = :campaign AND seq = :seq",
                   IN_CAMPAIGN(act), BIND(seq, orders)));
}

static void tell_filing(struct act *act, json_t *view, const struct rows *entry)
{
    json_object_update(view, act->attack->filing);
    int64_t orders = herald_integer_at(view, "orders");
    if (orders)
        tell_orders(act, view, orders);
    json_object_set_new(view, "filed_at", json_string(row_text(entry, TIME)));
    json_object_set_new(view, "filed_entry", json_integer(row_integer(entry, SEQ)));
    set_text(view, "note", "note_entry", entry);
}

static void tell_answer(struct act *act, json_t *view, const struct rows *entry)
{
    json_auto_t *data = data_of(act, entry);
    json_t *situation = at(data, "situation");
    json_t *answer = stamp(entry);
    json_object_set(answer, "situation", situation ? situation : json_null());
    set_text(answer, "note", "note_entry", entry);
    json_array_append_new(at(view, "answers"), answer);
}

static void tell_approval(struct act *act, json_t *view, const struct rows *entry)
{
    json_auto_t *data = data_of(act, entry);
    json_t *input = at(data, "input");
    json_t *approval = stamp(entry);
    json_object_set(approval, "rules_entry", at(data, "rules_entry"));
    json_object_set_new(approval, "amended_from",
                        herald_flag_at(data, "amended")
                            ? json_pack("{s:O, s:O}", "situation", at(view, "situation"), "repeat",
                                        at(view, "repeat"))
                            : json_null());
    set_text(approval, "reason", "reason_entry", entry);
    json_object_set_new(view, "approval", approval);
    json_object_set(view, "input", input);
    json_object_set(view, "situation", at(input, "situation"));
    json_object_set(view, "repeat", at(input, "repeat"));
}

/* A roll, a rejection or a withdrawal. */
static void tell_end(struct act *act, json_t *view, const struct rows *entry)
{
    json_auto_t *data = data_of(act, entry);
    json_object_update(view, data);
    json_object_set_new(view, "entry", json_integer(row_integer(entry, SEQ)));
    json_object_set_new(view, "ended_by", json_string(row_text(entry, ACTOR)));
    json_object_set_new(view, "ended_at", json_string(row_text(entry, TIME)));
    if (row_integer(entry, HAS_TEXT))
        set_text(view, "reason", "reason_entry", entry);
}

static void tell_ruling(struct act *act, json_t *view, const struct rows *entry)
{
    (void)act;
    json_t *ruling = stamp(entry);
    json_object_set(ruling, "id", at(ruling, "entry"));
    set_text(ruling, "text", "text_entry", entry);
    json_array_append_new(at(view, "rulings"), ruling);
}

static void tell_dispute(struct act *act, json_t *view, const struct rows *entry)
{
    (void)act;
    json_t *dispute = stamp(entry);
    set_text(dispute, "reason", "reason_entry", entry);
    json_object_set_new(view, "dispute", dispute);
}

static void tell_verdict(struct act *act, json_t *view, const struct rows *entry)
{
    json_t *verdict = stamp(entry);
    json_object_set_new(verdict, "verdict", json_string(DISPUTE_NAMES[act->attack->dispute]));
    set_text(verdict, "reason", "reason_entry", entry);
    json_object_set_new(view, "verdict", verdict);
}

static const struct {
    const struct entry_type *type;
    void (*tell)(struct act *act, json_t *view, const struct rows *entry);
} TELLERS[] = {
    {&ENTRY_ATTACK_FILED, tell_filing},      {&ENTRY_ATTACK_ANSWERED, tell_answer},
    {&ENTRY_ATTACK_APPROVED, tell_approval}, {&ENTRY_ATTACK_ROLLED, tell_end},
    {&ENTRY_ATTACK_REJECTED, tell_end},      {&ENTRY_ATTACK_WITHDRAWN, tell_end},
    {&ENTRY_ATTACK_RULED, tell_ruling},      {&ENTRY_ATTACK_DISPUTED, tell_dispute},
    {&ENTRY_ATTACK_JUDGED, tell_verdict},
};

static void tell_entries(struct act *act, json_t *view)
{
    rows_auto entry =
        store_query(act->db,
                    "SELECT e.seq, type, actor, time, t.seq NOT NULL, t.body"
                    "  FROM entries e INDEXED BY entries_by_attack"
                    "  LEFT JOIN texts t ON t.campaign = :campaign AND t.seq = e.seq"
                    " WHERE e.campaign = :campaign AND battle = :battle AND attack = :attack"
                    " ORDER BY e.seq",
                    IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(attack, act->attack->id));
    while (rows_next(&entry)) {
        const struct entry_type *type = law_type(HERALD_LOG_VERSION, row_text(&entry, TYPE));
        for (size_t index = 0; index < sizeof TELLERS / sizeof *TELLERS; index++)
            if (TELLERS[index].type == type)
                TELLERS[index].tell(act, view, &entry);
    }
}

static json_t *seals_view(const struct attack *attack)
{
    json_t *seals = json_array();
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        const struct seal *seal = &attack->seals[party];
        if (seal->hash[0])
            json_array_append_new(seals,
                                  json_pack("{s:s, s:s, s:s, s:s?}", "side", PARTY_NAMES[party],
                                            "by", seal->user, "hash", seal->hash, "secret",
                                            seal->secret[0] ? seal->secret : NULL));
    }
    return seals;
}

json_t *attack_view_without_workings(struct act *act)
{
    const struct attack *attack = act->attack;
    json_t *view = json_pack(
        "{s:I, s:s, s:I, s:s, s:[], s:[], s:{}, s:i, s:n, s:[], s:o, s:[]}", "id",
        (json_int_t)attack->id, "status", ATTACK_STATUS_NAMES[attack->status], "round",
        (json_int_t)attack->round, "filed_by", attack->filed_by, "attackers", "defenders",
        "situation", "repeat", 1, "post_url", "answers", "seals", seals_view(attack), "rulings");
    tell_entries(act, view);
    json_object_del(view, "attack");
    json_object_del(view, "closing");
    json_object_set_new(view, "modifiers", modifiers_of_attack(act, view));
    const char *given_at = herald_text_at(view, at(view, "ordered_at") ? "ordered_at" : "filed_at");
    json_object_set_new(view, "warnings", warnings_of_attack(act, given_at));
    json_object_set_new(view, "verbs", verbs_of_attack(act));
    json_t *blocked = blockage_of_attack(act);
    json_object_set_new(view, "blocked", blocked ? blocked : json_null());
    return with_revision(view, revision_of_attack(act));
}

json_t *attack_view(struct act *act)
{
    json_t *view = attack_view_without_workings(act);
    namesakes_auto namesakes = namesakes_of(act, view);
    workings_add(view, &namesakes);
    return view;
}

struct attack_page {
    struct act *act;
    const struct listing *listing;
};

/* The SQL for all attacks, and for the unrolled alone: oldest first, and newest first. */
static struct rows candidates(struct act *act, const struct listing *listing)
{
    static const char *const SQL[2][2] = {
        {"SELECT id, status, round FROM attacks"
         " WHERE campaign = :campaign AND battle = :battle AND id > :after ORDER BY id",
         "SELECT id, status, round FROM attacks"
         " WHERE campaign = :campaign AND battle = :battle AND id < :after ORDER BY id DESC"},
        {"SELECT id, status, round FROM attacks INDEXED BY attacks_unrolled"
         " WHERE campaign = :campaign AND battle = :battle AND status IN ('pending', 'approved')"
         "   AND id > :after ORDER BY id",
         "SELECT id, status, round FROM attacks INDEXED BY attacks_unrolled"
         " WHERE campaign = :campaign AND battle = :battle AND status IN ('pending', 'approved')"
         "   AND id < :after ORDER BY id DESC"},
    };
    json_auto_t *waiting = json_pack("[s, s, s]", "pending", "approved", "unrolled");
    bool unrolled = listing->status && herald_json_lists(waiting, listing->status);
    return store_query(act->db, SQL[unrolled][listing->descending], IN_CAMPAIGN(act),
                       BIND(battle, act->battle->id), BIND(after, listing_after_number(listing)));
}

static bool involves_nation(struct act *act, int64_t attack, const char *nation)
{
    return store_exists(act->db,
                        "SELECT 1 FROM attacks a, json_tree(a.filing) j CROSS JOIN units u"
                        " WHERE a.campaign = :campaign AND battle = :battle AND a.id = :attack"
                        "   AND j.path IN ('$.attackers', '$.defenders')"
                        "   AND u.campaign = :campaign AND u.id = j.atom AND u.nation = :nation",
                        IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(attack, attack),
                        BIND(nation, nation));
}

static bool passes_every_filter(void *context, const struct rows *row)
{
    const struct attack_page *page = context;
    const struct listing *listing = page->listing;
    const char *status = listing->status;
    return (!status || strcmp(status, "unrolled") == 0 || strcmp(status, row_text(row, 1)) == 0) &&
           (!listing->round || listing->round == row_integer(row, 2)) &&
           (!listing->nation || involves_nation(page->act, row_integer(row, 0), listing->nation));
}

static json_t *view_of_row(void *context, const struct rows *row)
{
    struct act *act = ((struct attack_page *)context)->act;
    return act_take_attack(act, row_integer(row, 0)) ? attack_view(act) : NULL;
}

json_t *attack_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = candidates(act, listing);
    struct attack_page page = {act, listing};
    return page_filter(&rows, listing->limit, passes_every_filter, view_of_row, &page);
}
