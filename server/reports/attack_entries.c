/* An attack as its entries tell it. Of a large result, only what a post shows leaves the database.
 */
#include "reports/attack_facts.h"

/* The largest roll, in bytes, that is read with its steps. */
static const int64_t MOST_BYTES[] = {
    [DETAIL_OUTCOMES] = 0,
    [DETAIL_DICE] = 64 << 10,
    [DETAIL_WORKINGS] = 1 << 20,
};

static void copy_member(json_t *to, const char *name, const json_t *from, const char *member)
{
    json_object_set(to, name, json_object_get(from, member));
}

/* Each of these takes an entry as {entry, by, text, data}. */

static void read_filing(json_t *attack, json_t *entry)
{
    json_object_update(attack, json_object_get(entry, "data"));
    copy_member(attack, "filed_entry", entry, "entry");
    copy_member(attack, "filed_by", entry, "by");
    copy_member(attack, "note", entry, "text");
}

static void read_answer(json_t *attack, json_t *entry)
{
    copy_member(entry, "note", entry, "text");
    json_array_append(json_object_get(attack, "answers"), entry);
}

static void read_seal(json_t *attack, json_t *entry)
{
    copy_member(entry, "side", json_object_get(entry, "data"), "side");
    json_array_append(json_object_get(attack, "seals"), entry);
}

static void read_approval(json_t *attack, json_t *entry)
{
    const json_t *data = json_object_get(entry, "data");
    if (herald_flag_at(data, "amended"))
        json_object_set_new(entry, "amended_from",
                            json_pack("{s:O, s:O}", "situation",
                                      json_object_get(attack, "situation"), "repeat",
                                      json_object_get(attack, "repeat")));
    copy_member(entry, "rules_entry", data, "rules_entry");
    copy_member(entry, "reason", entry, "text");
    json_object_set(attack, "approval", entry);
    copy_member(attack, "input", data, "input");
    copy_member(attack, "situation", json_object_get(data, "input"), "situation");
    copy_member(attack, "repeat", json_object_get(data, "input"), "repeat");
}

static void read_end(json_t *attack, json_t *entry)
{
    json_object_update(attack, json_object_get(entry, "data"));
    copy_member(attack, "entry", entry, "entry");
    copy_member(attack, "ended_by", entry, "by");
    copy_member(attack, "reason", entry, "text");
}

static void read_ruling(json_t *attack, json_t *entry)
{
    json_array_append(json_object_get(attack, "rulings"), entry);
}

static void read_dispute(json_t *attack, json_t *entry)
{
    json_object_set(attack, "dispute", entry);
}

static void read_verdict(json_t *attack, json_t *entry)
{
    json_object_set(attack, "verdict", entry);
}

static const struct {
    const char *type;
    void (*read)(json_t *attack, json_t *entry);
} READERS[] = {
    {"attack.filed", read_filing},     {"attack.answered", read_answer},
    {"attack.sealed", read_seal},      {"attack.approved", read_approval},
    {"attack.rolled", read_end},       {"attack.rejected", read_end},
    {"attack.withdrawn", read_end},    {"attack.ruled", read_ruling},
    {"attack.disputed", read_dispute}, {"attack.judged", read_verdict},
};

static json_t *entries_of(struct act *act, int64_t attack, enum detail detail)
{
    return store_json(
        act->db,
        "SELECT json_group_array(json_object('type', type, 'entry', seq, 'by', actor, 'text', body,"
        "  'data', json(iif(type <> 'attack.rolled' OR length(CAST(bytes AS BLOB)) <= :most,"
        "    bytes -> 'data',"
        "    json_object('lacks_steps', json('true'), 'assurance', bytes ->> '$.data.assurance',"
        "      'result', json_object('after', bytes -> '$.data.result.after',"
        "        'nations_after', bytes -> '$.data.result.nations_after', 'exchanges', json(("
        "        SELECT json_group_array(json_object('outcome', value ->> 'outcome',"
        "                 'summary', iif(:dice, value ->> 'summary', ''),"
        "                 'throws', json(iif(:dice, value -> 'throws', '[]')),"
        "                 'explanation', json(iif(value -> 'explanation' IS NULL, NULL, '[]')),"
        "                 'values', json_object('total', value -> '$.values.total')))"
        "          FROM json_each(bytes, '$.data.result.exchanges')))))))))"
        "  FROM (SELECT type, e.seq, actor, body, bytes FROM entries e INDEXED BY entries_by_attack"
        "          LEFT JOIN texts t ON t.campaign = :campaign AND t.seq = e.seq"
        "         WHERE e.campaign = :campaign AND battle = :battle AND attack = :attack"
        "           AND e.seq <= :head ORDER BY e.seq)",
        BIND(most, MOST_BYTES[detail]), BIND(dice, detail >= DETAIL_DICE), IN_CAMPAIGN(act),
        BIND(battle, act->battle->id), BIND(attack, attack), BIND(head, act->campaign->seq));
}

void read_attack_entries(struct act *act, json_t *attack, enum detail detail)
{
    json_object_update_new(attack, json_pack("{s:{}, s:i, s:[], s:[], s:[]}", "situation", "repeat",
                                             1, "answers", "seals", "rulings"));
    json_auto_t *entries = entries_of(act, herald_integer_at(attack, "id"), detail);
    size_t index;
    json_t *entry;
    json_array_foreach (entries, index, entry)
        for (size_t row = 0; row < sizeof READERS / sizeof *READERS; row++)
            if (strcmp(READERS[row].type, herald_text_at(entry, "type")) == 0)
                READERS[row].read(attack, entry);
}
