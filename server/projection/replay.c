/* Feeding a verifier's entries to the tables. */
#include "projection/replay.h"

#include <herald/memory.h>

static bool require_free_id(const struct projection *projection, struct deed *deed)
{
    return !store_exists(projection->db, "SELECT 1 FROM campaigns WHERE id = :id",
                         BIND(id, deed->campaign->id)) ||
           refuse_taken_id(deed, "campaign", deed->campaign->id);
}

static bool store_entry(void *observer, struct deed *deed, const struct line *line)
{
    struct projection *projection = observer;
    if (!projection->key && !require_free_id(projection, deed))
        return false;
    const json_t *text = json_object_get(line->json, "text");
    struct applied_entry entry = {
        .deed = deed,
        .type = line->type,
        .bytes = line->bytes,
        .size = line->size,
        .signature = herald_text_at(line->json, "sig"),
        .salt = json_string_value(json_object_get(text, "salt")),
        .text = json_string_value(json_object_get(text, "body")),
    };
    projection_add_entry(projection, &entry);
    projection_save(projection, deed->campaign);
    return !store_failed(projection->db, deed->error);
}

void projection_follow(struct projection *projection, struct herald_verifier *verifier)
{
    verifier->observe = store_entry;
    verifier->observer = projection;
}

static char *line_after(const struct projection *projection, int64_t *seq)
{
    rows_auto row = store_query(projection->db,
                                "SELECT seq, line FROM lines"
                                " WHERE campaign = :campaign AND seq > :seq ORDER BY seq LIMIT 1",
                                IN_CAMPAIGN(projection), BIND(seq, *seq));
    if (!rows_next(&row))
        return NULL;
    *seq = row_integer(&row, 0);
    return herald_copy_text(row_text(&row, 1));
}

static bool replay_stored_log(struct projection *projection, struct herald_error *error)
{
    verifier_auto *verifier =
        herald_verifier_new((struct herald_verify_options){.follows_any_move = true});
    projection_follow(projection, verifier);
    for (int64_t seq = 0;;) {
        herald_text_auto *line = line_after(projection, &seq);
        if (!line || !herald_verifier_feed(verifier, line, strlen(line)))
            break;
    }
    if (herald_verifier_conclude(verifier))
        return true;
    *error = herald_verifier_findings(verifier)->error;
    return false;
}

/* An invite ends when its maker stops being an owner, and a replay must not end any. */
static void set_invites_aside(const struct projection *projection)
{
    store_run(projection->db, "CREATE TEMP TABLE IF NOT EXISTS kept_invites AS"
                              " SELECT * FROM invites WHERE 0");
    store_run(projection->db,
              "INSERT INTO kept_invites SELECT * FROM invites WHERE campaign = :campaign",
              IN_CAMPAIGN(projection));
}

static void put_invites_back(const struct projection *projection)
{
    store_run(projection->db, "INSERT OR IGNORE INTO invites SELECT * FROM kept_invites");
    store_run(projection->db, "DELETE FROM kept_invites");
}

static void measure_texts(const struct projection *projection)
{
    store_run(projection->db,
              "REPLACE INTO text_sizes (campaign, size)"
              " SELECT :campaign, coalesce(sum(length(CAST(body AS BLOB))), 0)"
              "   FROM texts WHERE campaign = :campaign",
              IN_CAMPAIGN(projection));
}

bool projection_rebuild(struct store *db, int64_t key, struct herald_error *error)
{
    struct projection projection = {db, key, .has_lines = true};
    set_invites_aside(&projection);
    projection_clear(&projection);
    bool sound = replay_stored_log(&projection, error);
    measure_texts(&projection);
    put_invites_back(&projection);
    return !store_failed(db, error) && sound;
}
