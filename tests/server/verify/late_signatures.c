/* However the jobs of a batch are kept and undone, what it commits is signed. */
#include "datadir/directory.h"
#include "datadir/rebuild.h"
#include "harness/harness.h"
#include "verify/fought_war.h"
#include "views/log.h"

#include <herald/memory.h>
#include <sodium.h>

TestSuite(late_signatures, .init = start_fought_war, .fini = finish_test, .timeout = TEST_SECONDS);

enum {
    BATCHES = 20,
    JOBS_PER_BATCH = 12,
};

static void file_attack(struct act *act, long nonce)
{
    json_auto_t *request =
        json_pack("{s:s, s:[s], s:[s], s:s}", "action", "shot", "attackers", "north-infantry",
                  "defenders", "south-infantry", "nonce", text_of("%08lx", nonce));
    cr_assert(act_open(act, "war", "alice") && act_take_battle(act, 1) &&
                  ledger_submit(act, &ENTRY_ATTACK_FILED, request),
              "%s", act->error->detail);
}

/* A reply to such an entry may show any earlier line. */
static void rename_campaign(struct act *act)
{
    json_auto_t *request = json_pack("{s:s}", "name", "The Long War");
    cr_assert(act_open(act, "war", "olga") && ledger_submit(act, &ENTRY_CAMPAIGN_UPDATED, request),
              "%s", act->error->detail);
    herald_text_auto *line = log_line(act, act->campaign->seq - 1);
    assert_lacks(line, "----");
}

static void run_job(struct directory *directory, unsigned short random[3])
{
    struct herald_error error;
    struct act act = {directory->db, &error, &directory->ledger};
    store_begin_step(directory->db);
    if (nrand48(random) % 4)
        file_attack(&act, nrand48(random));
    else
        rename_campaign(&act);
    act_close(&act);
    store_end_step(directory->db, nrand48(random) % 3);
}

Test(late_signatures, no_stand_in_outlasts_its_batch)
{
    cr_assert_geq(sodium_init(), 0);
    daemon_stop();
    struct herald_error error;
    directory_auto *directory = directory_open(workspace_path("data"), &error);
    cr_assert(directory, "%s", error.detail);
    struct signing *signing = &directory->ledger.signing;
    signing->chores = chores_start();

    unsigned short random[3] = {1, 2, 3};
    for (int batch = 0; batch < BATCHES; batch++) {
        store_begin(directory->db);
        for (int job = 0; job < JOBS_PER_BATCH; job++)
            run_job(directory, random);
        signing_conclude(signing, directory->db);
        cr_assert(store_commit(directory->db, &error), "%s", error.detail);
    }
    chores_stop(signing->chores);

    int64_t campaigns;
    store_begin(directory->db);
    cr_assert(rebuild_all(directory->db, &campaigns, &error), "%s", error.detail);
    cr_assert_gt(store_integer(directory->db, "SELECT seq FROM campaigns"), 100);
    store_rollback(directory->db);
}
