/* What is shown of any secret, and of a note. */
#include "views/secret.h"

#include "law/secrets.h"
#include "law/types.h"
#include "ledger/secret_store.h"
#include "views/log.h"

json_t *entry_as_resource(struct act *act, int64_t seq, const struct entry_type *open,
                          const struct entry_type *hidden, json_t **data)
{
    rows_auto row = store_query(
        act->db,
        "SELECT json_object('id', seq, 'by', actor, 'time', time), bytes -> 'data' FROM entries"
        " WHERE campaign = :campaign AND seq = :seq AND type IN (:open, :hidden)",
        IN_CAMPAIGN(act), BIND(seq, seq), BIND(open, open->name), BIND(hidden, hidden->name));
    if (!rows_next(&row))
        return NULL;
    *data = row_json(&row, 1);
    return row_json(&row, 0);
}

const json_t *secret_show(struct act *act, const struct secret *secret, json_t *view,
                          const char *text_field)
{
    json_object_set_new(view, "status", json_string(SECRET_STATUS_NAMES[secret->status]));
    json_object_set_new(view, "hash", json_string(secret->hash));
    if (secret->status == SECRET_OPEN) {
        json_auto_t *opening = log_data(act, secret->opening_entry);
        json_object_set(view, "content", json_object_get(opening, "content"));
        json_object_set_new(view, "opening_entry", json_integer(secret->opening_entry));
        log_set_text(act, view, text_field, secret->opening_entry);
    } else if (secret_is_read_by_actor(act, secret)) {
        json_t *content = secret_content(act, secret->fact.key.number);
        json_auto_t *text = secret_text(act, content);
        json_object_set_new(view, "content", content);
        json_object_set(view, text_field, text ? json_object_get(text, "body") : json_null());
    }
    return json_object_get(view, "content");
}

json_t *note_view(struct act *act, int64_t id)
{
    struct deed question = act_deed(act);
    const struct secret *note = require_secret(&question, SECRET_NOTE, id);
    json_auto_t *data = NULL;
    json_t *view =
        note ? entry_as_resource(act, id, &ENTRY_NOTE_HIDDEN, &ENTRY_NOTE_HIDDEN, &data) : NULL;
    if (!view)
        return NULL;
    question.only_asking = true;
    json_object_update_new(view,
                           json_pack("{s:s, s:s, s:[s*]}", "kind", "note", "nation", note->nation,
                                     "verbs", may_open_note(&question, note) ? "open" : NULL));
    const json_t *content = secret_show(act, note, view, "text");
    json_object_set(view, "shared_with", json_object_get(content, "shared_with"));
    return view;
}

static json_t *view_of_row(void *act, const struct rows *row)
{
    return note_view(act, row_integer(row, 0));
}

json_t *note_list(struct act *act, const struct listing *listing)
{
    const char *sql =
        listing->descending
            ? "SELECT id FROM secrets WHERE campaign = :campaign AND kind = 'note'"
              "   AND nation = coalesce(:nation, nation) AND id < :after ORDER BY id DESC"
            : "SELECT id FROM secrets WHERE campaign = :campaign AND kind = 'note'"
              "   AND nation = coalesce(:nation, nation) AND id > :after ORDER BY id";
    rows_auto rows = store_query(act->db, sql, IN_CAMPAIGN(act), BIND(nation, listing->nation),
                                 BIND(after, listing_after_number(listing)));
    return page_make(&rows, listing->limit, view_of_row, act);
}
