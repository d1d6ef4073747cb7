/* `herald rebuild` makes again all that follows from the logs, and touches nothing else. */
#include "verify/forger.h"
#include "verify/tables.h"

#include "datadir/directory.h"
#include "store/internal.h"

#include <sodium.h>

#define REBUILD "herald rebuild --data data"

TestSuite(rebuild, .fini = finish_test, .timeout = TEST_SECONDS);

static int note_deletion(void *tables, int action, const char *table, const char *column,
                         const char *database, const char *trigger)
{
    (void)column, (void)database;
    if (action == SQLITE_DELETE && !trigger)
        json_object_set_new(tables, table, json_true());
    return SQLITE_OK;
}

Test(rebuild, every_table_is_either_cleared_or_listed_as_not_derived)
{
    cr_assert_geq(sodium_init(), 0);
    struct herald_error error;
    directory_auto *directory = directory_open(workspace_path("data"), &error);
    cr_assert(directory, "%s", error.detail);
    json_auto_t *cleared = json_object();
    sqlite3_set_authorizer(directory->db->sqlite, note_deletion, cleared);
    projection_clear(&(struct projection){directory->db, 1});
    sqlite3_set_authorizer(directory->db->sqlite, NULL, NULL);

    json_t *tables = tables_of("data", EVERY_CLASS);
    const char *name;
    json_t *rows;
    json_object_foreach (tables, name, rows)
        cr_expect_eq(class_of_table(name) == DERIVED, json_object_get(cleared, name) != NULL,
                     "%s belongs in either projection_clear() or verify/tables.c.", name);
}

/* With an invite, a webhook, a redaction, and an attack that waits on a seed. */
static const char *play_and_stop(void)
{
    start_fought_war();
    assert_status(POST("olga", WAR "/invites", "{'nation':'east'}"), 201);
    assert_status(POST("dora", text_of("%s/reject", war_shot(FIRST_BATTLE)), "{'reason':'r'}"),
                  200);
    int filing = number_at(GET(NULL, FIRST_BATTLE "/attacks/1"), "/filed_entry");
    assert_status(POST("olga", text_of(WAR "/log/%d/redact", filing), "{}"), 200);
    const char *waiting = war_shot(FIRST_BATTLE);
    daemon_stop();
    tables_damage("data", "INSERT INTO webhooks (campaign, id, host, created_by, created_at,"
                          " delivered_entry) VALUES (1, 'disabled', '', 'olga', '', 0)");
    return waiting;
}

static const char *emptying_every_derived_table(void)
{
    const char *sql = "DELETE FROM campaigns; DELETE FROM text_sizes;";
    json_t *tables = tables_of("data", DERIVED);
    const char *name;
    json_t *rows;
    json_object_foreach (tables, name, rows)
        sql = text_of("%s DELETE FROM %s;", sql, name);
    return sql;
}

Test(rebuild, it_mends_any_derived_table_and_keeps_the_rest)
{
    const char *waiting = play_and_stop();
    const char *const DAMAGES[] = {
        emptying_every_derived_table(),
        "UPDATE units SET stats = 'not JSON', strength = -1; UPDATE attacks SET status = 'pending';"
        "UPDATE battles SET director = 'oscar'; UPDATE audit_faces SET count = count + 9;"
        "UPDATE members SET owner = NOT owner; "
        "INSERT INTO nations (campaign, id, name) VALUES (1, 'west', 'West')",
        "UPDATE campaigns SET id = 'peace', public_key = 'wrong', seq = 3, visibility = 'private';"
        "UPDATE entries SET type = 'none', battle = 9; UPDATE text_sizes SET size = 1 << 40",
    };
    json_t *sound = tables_of("data", EVERY_CLASS);
    for (size_t index = 0; index < sizeof DAMAGES / sizeof *DAMAGES; index++) {
        tables_damage("data", DAMAGES[index]);
        assert_status(shell(REBUILD), 0);
        assert_same_tables(sound, tables_of("data", EVERY_CLASS), DAMAGES[index]);
    }

    daemon_start(0);
    assert_status(POST("dora", text_of("%s/roll", waiting), "{}"), 200);
    assert_sound(shell("herald verify %s --json", war_save_log()));
}

static void assert_refuses(const char *cause)
{
    json_t *before = tables_of("data", EVERY_CLASS);
    const struct run *refused = shell(REBUILD);
    assert_status(refused, 1);
    assert_contains(refused->err, cause);
    assert_same_tables(before, tables_of("data", EVERY_CLASS), "a refused rebuild");
}

Test(rebuild, it_changes_nothing_in_use_under_another_key_or_with_an_unsound_log)
{
    start_fought_war();
    assert_contains(shell(REBUILD)->err, "in use");
    daemon_stop();
    tables_damage("data", "DELETE FROM entry_units");

    const char *key = workspace_read("data/signing.key");
    workspace_write("data/signing.key", repeated("1", 64));
    assert_refuses("not the key of the logs");
    workspace_write("data/signing.key", key);

    tables_damage("data",
                  "UPDATE entries SET bytes = replace(bytes, 'olga', 'dora') WHERE seq = 5");
    assert_refuses("\"war\" is not sound. Entry 5");
}

Test(rebuild, a_directory_of_the_first_release_is_brought_wholly_up_to_date)
{
    assert_status(shell("cp -r '" SOURCE_DIR "/tests/fixtures/1.0.0/data' data"), 0);
    const char *seeds = keep(json_dumps(value_at(tables_of("data", KEPT), "/seeds"), 0), free);
    daemon_start(0);
    daemon_stop();
    json_t *upgraded = tables_of("data", EVERY_CLASS);
    assert_at(upgraded, "/stale_campaigns", "{}");
    cr_assert_gt(json_object_size(value_at(upgraded, "/unit_versions")), 0);
    ASSERT_NO(value_complaint(SUBJECT(upgraded), "/seeds", seeds, true));

    tables_damage("data", emptying_every_derived_table());
    assert_status(shell(REBUILD), 0);
    assert_same_tables(upgraded, tables_of("data", EVERY_CLASS), "a rebuild");
}
