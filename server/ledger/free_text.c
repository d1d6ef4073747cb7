/* Taking free text out of a view, and putting it back. */
#include "ledger/free_text.h"

static const struct {
    const char *text;
    const char *entry;
} FIELDS[] = {{"note", "note_entry"}, {"reason", "reason_entry"}, {"text", "text_entry"}};

/* Sets each text to what is stored; or, without an act, to null. */
static void rewrite(struct act *act, json_t *view)
{
    const char *key;
    size_t index;
    json_t *member;
    json_array_foreach (view, index, member)
        rewrite(act, member);
    json_object_foreach (view, key, member)
        rewrite(act, member);

    for (size_t field = 0; field < sizeof FIELDS / sizeof *FIELDS; field++) {
        int64_t seq = herald_integer_at(view, FIELDS[field].entry);
        if (!seq)
            continue;
        json_t *text = act ? store_json(act->db,
                                        "SELECT json_quote(body) FROM texts"
                                        " WHERE campaign = :campaign AND seq = :seq",
                                        IN_CAMPAIGN(act), BIND(seq, seq))
                           : NULL;
        json_object_set_new(view, FIELDS[field].text, text ? text : json_null());
    }
}

void text_strip(json_t *view)
{
    rewrite(NULL, view);
}

void text_restore(struct act *act, json_t *view)
{
    rewrite(act, view);
}
