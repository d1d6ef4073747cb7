/* Whatever anyone sends, in any system, the log is the campaign. The commands are seeded, and
 * HERALD_TEST_SEED picks others; the dice are the daemon's own. */
#include "verify/commands.h"
#include "verify/forger.h"

#include "store/store.h"

#include <herald/json.h>
#include <herald/rules.h>
#include <sodium.h>

enum {
    COMMANDS = 300
};

TestSuite(random_play, .fini = finish_test, .timeout = TEST_SECONDS);

static struct store *daemons_store;

static void assert_keeps_seeds_secret(const char *text, const char *source)
{
    rows_auto seeds = store_query(daemons_store, "SELECT seed FROM seeds");
    while (rows_next(&seeds))
        cr_assert(!strstr(text, row_text(&seeds, 0)), "%s gave away a seed.", source);
}

static const struct response *send_watched(struct client_call call)
{
    const struct response *reply = send_call(call);
    cr_assert(reply->status >= 200 && reply->status < 500, "%s %s gave %d: %s", reply->request,
              call.body ? call.body : "", reply->status, reply->text);
    assert_keeps_seeds_secret(text_of("%s%s", reply->head, reply->text), reply->request);
    return reply;
}

/* A stray change to any other table would show when the log is imported. */
static const char *log_and_seeds(void)
{
    char *state =
        store_text(daemons_store, "SELECT hash || (SELECT count(*) FROM entries) || '/' ||"
                                  " (SELECT count(body) FROM texts) ||"
                                  " (SELECT json_group_array(seed) FROM seeds) FROM campaigns");
    cr_assert(state);
    return keep(state, free);
}

static void play(struct game *game)
{
    struct herald_error error;
    daemons_store = store_open_reader(workspace_path("data/herald.db"), &error);
    cr_assert(daemons_store, "%s", error.detail);

    int refusals = 0;
    for (int count = 0; count < COMMANDS; count++) {
        const char *before = log_and_seeds();
        const struct response *reply = send_watched(game_draw_command(game));
        if (reply->status < 400)
            continue;
        refusals++;
        cr_assert_str_eq(log_and_seeds(), before, "%s was refused, and left a trace.",
                         reply->request);
    }
    cr_assert(refusals > COMMANDS / 10 && refusals < COMMANDS * 9 / 10, "%d were refused.",
              refusals);
    assert_keeps_seeds_secret(text_of("%s%s", daemon_out(), daemon_err()), "The server's own log");
    store_close(daemons_store);
}

static void forget_what_a_move_changes(json_t *view)
{
    static const char *const CHANGED[] = {"players", "directors_run",   "director",
                                          "held_by", "next_commitment", "unrolled_count",
                                          "revision"};
    for (size_t i = 0; i < sizeof CHANGED / sizeof *CHANGED; i++)
        json_object_del(view, CHANGED[i]);
    const char *key;
    size_t index;
    json_t *member;
    json_object_foreach (view, key, member)
        forget_what_a_move_changes(member);
    json_array_foreach (view, index, member)
        forget_what_a_move_changes(member);
}

static json_t *survey(void)
{
    json_t *views = json_array();
    static const char *const PATHS[] = {"nations",
                                        "technologies",
                                        "units",
                                        "battles",
                                        "rules",
                                        "battles/1/rounds",
                                        "battles/1/attacks?status=rolled"};
    for (size_t i = 0; i < sizeof PATHS / sizeof *PATHS; i++) {
        const struct response *view = GET(NULL, WAR "/%s", PATHS[i]);
        assert_status(view, 200);
        json_array_append(views, view->json);
    }
    forget_what_a_move_changes(views);
    return views;
}

static void assert_import_gives_the_same(void)
{
    json_auto_t *original = survey();
    daemon_stop();
    assert_status(shell("herald user add nina --data second &&"
                        " herald import war.jsonl --data second --owner nina"),
                  0);
    daemon_start(.data = workspace_path("second"));
    json_auto_t *imported = survey();
    size_t index;
    json_t *view;
    json_array_foreach (original, index, view)
        cr_assert(json_equal(view, json_array_get(imported, index)), "%s\nwas imported as\n%s",
                  (char *)keep(json_dumps(view, 0), free),
                  (char *)keep(json_dumps(json_array_get(imported, index), 0), free));
}

static void play_and_audit(const struct herald_system *system, uint64_t seed)
{
    json_auto_t *demo = herald_system_demo(system);
    struct game game = {seed, demo, send_watched};
    game_set_up(&game, herald_system_id(system));
    play(&game);

    const struct run *audit =
        shell("herald verify %s --json # %s", war_save_log(), herald_system_id(system));
    assert_sound(audit);
    cr_assert_gt(number_at(audit, "/rolls"), 0, "Nothing was rolled in %s.",
                 herald_system_id(system));
    assert_import_gives_the_same();
}

Test(random_play, in_every_system_the_log_verifies_and_rebuilds_the_campaign)
{
    cr_assert_geq(sodium_init(), 0);
    const char *chosen = getenv("HERALD_TEST_SEED");
    uint64_t seed = chosen ? strtoull(chosen, NULL, 10) : 1;
    for (size_t index = 0; herald_system_at(index); index++) {
        start_herald();
        play_and_audit(herald_system_at(index), 100 * seed + index);
        finish_test();
    }
}

Test(random_play, no_entry_but_the_first_stands_in_the_name_of_a_stranger)
{
    start_herald();
    json_auto_t *demo = herald_system_demo(herald_system_at(0));
    struct game game = {3, demo, send_watched};
    game_set_up(&game, herald_system_id(herald_system_at(0)));
    play(&game);

    json_t *log = forger_take_log();
    assert_sound(forger_publish(log));
    json_auto_t *tried = json_object();
    for (int seq = (int)json_array_size(log); seq > 1; seq--) {
        const char *type = text_of("%s", json_string_value(forger_read(log, seq, "/type")));
        if (json_object_get(tried, type))
            continue;
        json_object_set_new(tried, type, json_true());
        forger_end_at(log, seq);
        forger_set(log, seq, "/actor", "'stranger'");
        assert_verdict(forger_publish(log), 1, "{'error':{'seq':%d}}", seq);
    }
    cr_assert_geq(json_object_size(tried), 15);
}
