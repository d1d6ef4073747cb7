/* After random play, with refusals, a failing disk and restarts, a campaign is the same in the
 * writer's memory, in the tables, in a rebuild and in a replay. HERALD_TEST_SEED picks other play.
 */
#include "durability/disk.h"
#include "verify/commands.h"
#include "verify/tables.h"

#include "datadir/directory.h"
#include "logfile/audit_file.h"
#include "logfile/saved_file.h"
#include "projection/fact_tables.h"
#include "projection/replay.h"

#include <errno.h>
#include <sodium.h>

enum {
    COMMANDS = 300,
    COMMANDS_PER_RESTART = 110,
    COMMANDS_PER_FAULT = 5,
};

TestSuite(agreement, .fini = finish_test, .timeout = TEST_SECONDS);

/* Where a write's reply can be read again; NULL if it shows no one resource. */
static const char *path_of_reply(struct client_call call, const struct response *reply)
{
    if (!value_at(reply, "/revision"))
        return NULL;
    if (header_of(reply, "Location"))
        return header_of(reply, "Location");
    if (strcmp(call.method, "POST") != 0)
        return call.path;
    if (!value_at(reply, "/verbs") || !value_at(reply, "/status"))
        return NULL;
    return text_of("%.*s", (int)(strrchr(call.path, '/') - call.path), call.path);
}

/* The writer answers from its memory, and a reader from the tables. */
static bool reads_back(struct client_call call, const struct response *reply)
{
    const char *path = strcmp(call.method, "GET") != 0 ? path_of_reply(call, reply) : NULL;
    if (!path)
        return false;
    const struct response *read = GET(call.user, "%s", path);
    ASSERT_NO(value_complaint(SUBJECT(reply), "", read->text, false));
    return true;
}

static void plan_a_fault(unsigned short random[3])
{
    switch (nrand48(random) % 4) {
    case 0:
        disk_fail(FAULT_WRITE, (int)(nrand48(random) % 12), UNTIL_MENDED, ENOSPC);
        break;
    case 1:
        disk_fail(FAULT_SYNC, 0, 1, EIO);
        break;
    default:
        disk_fail(FAULT_STATEMENT, (int)(nrand48(random) % 30), 1, EIO);
    }
}

static void play(struct game *game)
{
    unsigned short random[3] = {(unsigned short)game->random};
    int failed = 0;
    int refused = 0;
    int read_back = 0;
    for (int count = 1; count <= COMMANDS; count++) {
        struct client_call call = game_draw_command(game);
        if (count % COMMANDS_PER_FAULT == 0)
            plan_a_fault(random);
        const struct response *reply = send_call(call);
        disk_mend();
        cr_assert(reply->status && reply->status != 500, "%s: %s", reply->request, reply->text);
        failed += reply->status == 503;
        refused += reply->status / 100 == 4;
        read_back += reply->status / 100 == 2 && reads_back(call, reply);

        if (count % COMMANDS_PER_RESTART == 0) {
            daemon_kill();
            daemon_start(.environment = disk_environment());
        }
    }
    cr_assert(failed > 5 && refused > 20 && read_back > 20,
              "Only %d failed, %d were refused and %d were read back.", failed, refused, read_back);
}

/* Reading each fact from the tables and saving it again must change nothing. */
static void read_and_save_facts(struct store *db, const struct campaign *replayed)
{
    struct stored_campaign *stored = stored_campaign_open(db, replayed->id);
    for (enum fact_kind kind = 0; kind < FACT_KIND_COUNT; kind++) {
        for (size_t index = 0; FACT_TABLES[kind] && index < replayed->known[kind].count; index++) {
            struct fact_key key = replayed->known[kind].items[index]->key;
            struct fact *fact = campaign_find(&stored->campaign, kind, key);
            if (fact)
                campaign_change(&stored->campaign, fact);
        }
    }
    projection_save(&stored->projection, &stored->campaign);
    stored_campaign_free(stored);
}

/* As `herald import` does, short of moving the campaign. */
static void replay_into(const char *path, const char *log)
{
    struct herald_error error;
    directory_auto *directory = directory_open(workspace_path(path), &error);
    file_auto *file = saved_file_open(log, &error);
    cr_assert(directory && file, "%s", error.detail);

    verifier_auto *verifier = herald_verifier_new((struct herald_verify_options){0});
    struct projection projection = {directory->db};
    projection_follow(&projection, verifier);
    store_begin(directory->db);
    cr_assert(audit_file(&(struct file_audit){verifier, file}), "%s",
              verifier->findings.error.detail);
    cr_assert(store_commit(directory->db, &error), "%s", error.detail);
    json_t *replayed = tables_of(path, DERIVED | OF_THE_LOG);

    read_and_save_facts(directory->db, &verifier->history.campaign);
    cr_assert(!store_failed(directory->db, &error), "%s", error.detail);
    assert_same_tables(replayed, tables_of(path, DERIVED | OF_THE_LOG), "reading and saving");
}

static void assert_rebuild_changes_nothing(const char *directory)
{
    json_t *before = tables_of(directory, EVERY_CLASS);
    assert_status(shell("herald rebuild --data %s", directory), 0);
    assert_same_tables(before, tables_of(directory, EVERY_CLASS), "a rebuild");
}

static void play_and_compare(size_t system_index)
{
    cr_assert_geq(sodium_init(), 0);
    const struct herald_system *system = herald_system_at(system_index);
    const char *chosen = getenv("HERALD_TEST_SEED");
    json_auto_t *demo = herald_system_demo(system);
    struct game game = {100 * (chosen ? strtoull(chosen, NULL, 10) : 7) + system_index, demo,
                        send_call, .with_every_deck = true};
    start_herald();
    game_set_up(&game, herald_system_id(system));
    daemon_stop();
    daemon_start(.environment = disk_environment());
    play(&game);
    const char *log = war_save_log();
    daemon_stop();

    replay_into("replayed", log);
    assert_same_tables(tables_of("data", EVERY_CLASS), tables_of("replayed", DERIVED | OF_THE_LOG),
                       "a replay");
    assert_rebuild_changes_nothing("data");
    assert_status(shell("herald user add nina --data imported &&"
                        " herald import war.jsonl --data imported --owner nina"),
                  0);
    assert_rebuild_changes_nothing("imported");
}

Test(agreement, in_the_first_system)
{
    play_and_compare(0);
}

Test(agreement, in_another_system)
{
    play_and_compare(3);
}
