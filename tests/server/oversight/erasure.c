/* SQLite can leave a copy behind when it moves a row, so no stored text may ever move. That is rare
 * enough to need more texts than a test could send to the daemon. */
#include "harness/harness.h"
#include "ledger/ledger.h"

#include <stdlib.h>

TestSuite(erasure, .fini = finish_test, .timeout = TEST_SECONDS);

enum {
    TEXT_COUNT = 30000
};

static void store(struct stored_campaign *stored, const struct entry_type *type, json_t *data,
                  const char *text)
{
    stored->campaign.seq++;
    struct deed deed = {&stored->campaign, .data = data, .has_text = type->needs_text};
    const char *salt = text ? "55555555555555555555555555555555" : NULL;
    projection_add_entry(&stored->projection,
                         &(struct applied_entry){&deed, type, "{}", 2, "", salt, text});
}

static void redact(struct stored_campaign *stored, int seq)
{
    json_auto_t *data = json_pack("{s:i}", "seq", seq);
    store(stored, &ENTRY_TEXT_REDACTED, data, NULL);
}

/* An imported log comes without the texts that its later entries redact. Here, those are the even.
 */
Test(erasure, texts_that_an_import_lacked_do_not_move_their_neighbours)
{
    struct herald_error error;
    struct store *db = store_open_or_create(workspace_path("herald.db"), &error);
    struct stored_campaign *stored = stored_campaign_new(db);
    stored->projection.key = 1;
    store_begin(db);
    store_run(db, "INSERT INTO campaigns (key, id, name, system, visibility, upkeep, public_key,"
                  " created_by, created_at) VALUES (1, '', '', '', '', '', '', '', '')");
    unsigned short state[3] = {1, 2, 3};
    const char *longest = repeated("zq-abuse", 12);
    for (int seq = 1; seq <= TEXT_COUNT; seq++)
        store(stored, &ENTRY_DIRECTOR_REVOKED, NULL,
              seq % 2 ? longest + nrand48(state) % 80 : NULL);
    for (int step = 0; step < TEXT_COUNT / 2; step++)
        redact(stored, step * 7919 % (TEXT_COUNT / 2) * 2 + 2);
    for (int seq = 1; seq <= TEXT_COUNT; seq += 2)
        redact(stored, seq);
    cr_assert(store_commit(db, &error), "%s", error.detail);
    stored_campaign_free(stored);
    store_close(db);

    cr_assert_str_eq(shell("cat herald.db* | LC_ALL=C grep -ac zq-abuse")->out, "0\n");
}
