/* Keeping and redacting free text. */
#include "campaign/text.h"

#include "campaign/member.h"
#include "campaign/types.h"

static const struct {
    const char *text;
    const char *entry;
} FIELDS[] = {{"note", "note_entry"}, {"reason", "reason_entry"}, {"text", "text_entry"}};

/* A text that is already gone gets a blank salt, so that its row too shrinks when it is redacted. A
 * row that grew could move its neighbours, and leave copies of them behind. */
void text_keep(struct act *act, const char *salt, const char *body)
{
    store_run(act->db,
              "INSERT INTO texts (campaign, seq, salt, body)"
              " VALUES (?1, ?2, coalesce(?3, hex(zeroblob(16))), ?4)",
              act->campaign.key, act_entry(act), salt, body);
}

int64_t text_first_missing(struct act *act)
{
    return store_integer(act->db,
                         "SELECT min(seq) FROM texts"
                         " WHERE campaign = ?1 AND body IS NULL AND redaction IS NULL",
                         act->campaign.key);
}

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
                                        " WHERE campaign = ?1 AND seq = ?2",
                                        act->campaign.key, seq)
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

static bool redact(struct act *act, json_t *data)
{
    int64_t seq = herald_integer_at(data, "seq");
    if (seq < 1 || seq > act->campaign.seq)
        return refuse(act, HERALD_NOT_FOUND, "", "The log has no entry %lld.", (long long)seq);
    if (!require_owner(act))
        return false;
    return store_run(act->db,
                     "UPDATE texts SET salt = NULL, body = NULL, redaction = ?3"
                     " WHERE campaign = ?1 AND seq = ?2 AND redaction IS NULL",
                     act->campaign.key, seq, act_entry(act)) ||
           refuse(act, HERALD_WRONG_STATE, "",
                  "Entry %lld has no free text left to erase. Only notes, reasons and rulings can "
                  "be; names, titles, labels and URLs are permanent.",
                  (long long)seq);
}

const struct entry_type ENTRY_TEXT_REDACTED = {"text.redacted", .enact = redact};
