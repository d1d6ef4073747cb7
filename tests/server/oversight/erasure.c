/* SQLite can leave a copy behind when it moves a row, so no stored text may ever move. That is rare
 * enough to need more texts than a test could send to the daemon. */
#include "campaign/text.h"
#include "campaign/types.h"
#include "harness/harness.h"

#include <stdlib.h>

TestSuite(erasure, .fini = finish_test, .timeout = TEST_SECONDS);

enum {
    TEXT_COUNT = 30000
};

static void redact(struct act *act, int seq)
{
    json_auto_t *data = json_pack("{s:i}", "seq", seq);
    if (!ENTRY_TEXT_REDACTED.enact(act, data))
        cr_assert_fail("%s", act->error->detail);
}

/* An imported log comes without the texts that its later entries redact. Here, those are the even.
 */
Test(erasure, texts_that_an_import_lacked_do_not_move_their_neighbours)
{
    struct herald_error error;
    struct store *db = store_open_or_create(workspace_path("herald.db"), &error);
    struct act act = {db, &error, .campaign.key = 1, .actor.owner = true};
    store_begin(db);
    store_run(db, "INSERT INTO campaigns (key, id, name, system, visibility, upkeep, public_key,"
                  " created_by, created_at) VALUES (1, '', '', '', '', '', '', '', '')");
    unsigned short state[3] = {1, 2, 3};
    const char *salt = repeated("5", 32);
    const char *longest = repeated("zq-abuse", 12);
    for (; act.campaign.seq < TEXT_COUNT; act.campaign.seq++) {
        bool has_text = act_entry(&act) % 2;
        text_keep(&act, has_text ? salt : NULL, has_text ? longest + nrand48(state) % 80 : NULL);
    }
    for (int step = 0; step < TEXT_COUNT / 2; step++)
        redact(&act, step * 7919 % (TEXT_COUNT / 2) * 2 + 2);
    for (int seq = 1; seq <= TEXT_COUNT; seq += 2)
        redact(&act, seq);
    cr_assert(store_commit(db, &error), "%s", error.detail);
    store_close(db);

    cr_assert_str_eq(shell("cat herald.db* | LC_ALL=C grep -ac zq-abuse")->out, "0\n");
}
