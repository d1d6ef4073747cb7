/* Redacted text is in no reply and in no byte of the data directory, and the log stays sound. */
#include "accounts/fixture.h"
#include "store/store.h"

#include <stdlib.h>
#include <unistd.h>

TestSuite(redaction, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

#define ABUSE "zq-abuse-zq"
#define DICE "'action':'dice','situation':{'count':1,'sides':6}"

static const struct response *redact(const char *user, int seq)
{
    return POST(user, text_of(WAR "/log/%d/redact", seq), "{}");
}

static int head_seq(void)
{
    return number_at(GET("olga", WAR), "/entries");
}

static int file_note(const char *battle, const char *note)
{
    return number_at(POST("alice", text_of("%s/attacks", battle), "{" DICE ",'note':'%s'}", note),
                     "/note_entry");
}

Test(redaction, an_owner_erases_only_free_text_and_only_once)
{
    int seq = file_note(war_battle(), ABUSE);
    assert_problem(redact("alice", seq), 403, "forbidden");
    assert_problem(redact("dora", seq), 403, "forbidden");
    assert_problem(redact("olga", seq + 1), 404, "not-found");
    assert_contains(string_at(redact("olga", 1), "/detail"), "permanent");

    const char *salt = string_at(GET(NULL, WAR "/log/%d", seq), "/text/salt");
    assert_status(redact("olga", seq), 200);
    assert_problem(redact("olga", seq), 409, "wrong-state");
    cr_assert_not(data_holds(salt));
}

/* A request for each type of entry that has free text, in an order in which each is lawful. */
static const char *const WRITES[][4] = {
    {"alice", "POST", "/battles/1/attacks",
     "{'action':'shot','attackers':['north-tanks'],'defenders':['south-tanks'],'note':'" ABUSE
     "'}"},
    {"bob", "POST", "/battles/1/attacks/1/answer", "{'note':'" ABUSE "'}"},
    {"dora", "POST", "/battles/1/attacks/1/approve", "{'repeat':2,'reason':'" ABUSE "'}"},
    {"dora", "POST", "/battles/1/attacks/1/roll", "{}"},
    {"dora", "POST", "/battles/1/attacks/1/rulings", "{'text':'" ABUSE "'}"},
    {"alice", "POST", "/battles/1/attacks", "{" DICE ",'note':'" ABUSE "'}"},
    {"dora", "POST", "/battles/1/attacks/2/reject", "{'reason':'" ABUSE "'}"},
    {"alice", "POST", "/battles/1/attacks", "{" DICE ",'note':'" ABUSE "'}"},
    {"alice", "POST", "/battles/1/attacks/3/withdraw", "{'reason':'" ABUSE "'}"},
    {"alice", "POST", "/battles/1/attacks", "{" DICE ",'note':'" ABUSE "'}"},
    {"dora", "POST", "/battles/1/roll", "{}"},
    {"dora", "PATCH", "/units/north-tanks", "{'name':'Tanks','reason':'" ABUSE "'}"},
    {"dora", "POST", "/units/north-tanks/reviews", "{'verdict':'upheld','reason':'" ABUSE "'}"},
    {"olga", "PUT", "/rules", "{'rules':{},'reason':'" ABUSE "'}"},
    {"olga", "POST", "/directors/dirk/revoke", "{'reason':'" ABUSE "'}"},
};

static const char *const READS[] = {
    "/log",
    "/log.jsonl",
    "/audit",
    "/rules",
    "/directors?status=all",
    "/units/north-tanks/reviews",
    "/battles/1/attacks",
    "/battles/1/attacks/1/rulings",
    "/battles/1/attacks/1/receipt",
};

/* Sent again, these are answered from the kept replies. */
static const char *replies_to_writes(void)
{
    const char *all = "";
    for (size_t index = 0; index < sizeof WRITES / sizeof *WRITES; index++) {
        const char *const *write = WRITES[index];
        const struct response *reply =
            CALL(write[1], write[0], text_of(WAR "%s", write[2]), .body = json_text("%s", write[3]),
                 .headers = {text_of("Idempotency-Key: %zu", index)});
        cr_assert_eq(reply->status / 100, 2, "%s: %s", reply->request, reply->text);
        all = text_of("%s%s", all, reply->text);
    }
    return all;
}

Test(redaction, every_kind_of_text_leaves_every_reply_and_the_disk)
{
    war_battle();
    const char *first = replies_to_writes();
    int last = head_seq();
    cr_assert_str_eq(replies_to_writes(), first);
    for (size_t index = 0; index < sizeof READS / sizeof *READS; index++)
        assert_contains(GET(NULL, WAR "%s", READS[index])->text, ABUSE);
    cr_assert(data_holds(ABUSE));

    for (int seq = 1; seq <= last; seq++)
        if (value_at(GET(NULL, WAR "/log/%d", seq), "/text"))
            assert_status(redact("olga", seq), 200);

    cr_assert_not(data_holds(ABUSE));
    assert_lacks(replies_to_writes(), ABUSE);
    for (size_t index = 0; index < sizeof READS / sizeof *READS; index++)
        assert_lacks(GET(NULL, WAR "%s", READS[index])->text, ABUSE);
    struct wire *stream = events_open(NULL, WAR "/events", NULL);
    for (int seq = 1; seq <= last; seq++)
        assert_lacks(events_next(stream)->data, ABUSE);
    assert_lacks(daemon_err(), ABUSE);
    assert_status(shell("herald verify %s", war_save_log()), 0);
    daemon_stop();
    cr_assert_not(data_holds(ABUSE));
}

enum {
    NOTE_COUNT = 180
};

/* Note N is its mark over and over, so that any piece that is left can be found. Some span pages.
 */
static void file_many_notes(int seqs[NOTE_COUNT], unsigned short state[3])
{
    const char *battle = war_battle();
    for (int note = 0; note < NOTE_COUNT; note++) {
        unsigned marks = 1 + (unsigned)(erand48(state) * (note % 3 ? 40 : 440));
        seqs[note] = file_note(battle, repeated(text_of("zq%03dq🚀🚀🚀", note), marks));
    }
}

/* The notes that are on the disk are exactly those that are not redacted, whose seq is not 0. */
static void assert_disk_has_only(const int seqs[NOTE_COUNT])
{
    const char *standing = "";
    for (int note = 0; note < NOTE_COUNT; note++)
        if (seqs[note])
            standing = text_of("%szq%03dq\n", standing, note);
    const struct run *found = shell("LC_ALL=C grep -rahoE 'zq[0-9]{3}q' data | sort -u");
    cr_assert_str_eq(found->out, standing);
}

static void redact_some(int seqs[NOTE_COUNT], double share, unsigned short state[3])
{
    for (int step = 0; step < NOTE_COUNT; step++) {
        int *seq = &seqs[step * 77 % NOTE_COUNT];
        if (*seq && erand48(state) < share) {
            assert_status(redact("olga", *seq), 200);
            *seq = 0;
        }
    }
}

Test(redaction, no_piece_of_a_long_text_is_left_among_many_others)
{
    unsigned short state[3] = {4, 5, 6};
    int seqs[NOTE_COUNT];
    file_many_notes(seqs, state);
    for (int wave = 0; wave < 3; wave++) {
        redact_some(seqs, 0.4, state);
        assert_disk_has_only(seqs);
    }
    assert_status(shell("herald verify %s", war_save_log()), 0);
    daemon_kill();
    assert_disk_has_only(seqs);
}

Test(redaction, it_is_as_thorough_after_an_import)
{
    unsigned short state[3] = {7, 8, 9};
    int seqs[NOTE_COUNT];
    file_many_notes(seqs, state);
    redact_some(seqs, 0.5, state);
    const char *log = war_save_log();
    daemon_stop();
    const struct run *added = shell("rm -r data && herald user add olga --data data");
    remember_token("olga", text_of("%.*s", (int)strcspn(added->out, "\n"), added->out));
    assert_status(shell("herald import %s --data data --owner olga", log), 0);
    daemon_start(0);
    redact_some(seqs, 0.7, state);
    assert_disk_has_only(seqs);
}

/* Redacts while another process holds a snapshot, as a backup does, and gives that connection. */
static struct store *redact_under_a_reader(void)
{
    int seq = file_note(war_battle(), ABUSE);
    struct herald_error error;
    struct store *reader = store_open_reader(workspace_path("data/herald.db"), &error);
    store_begin(reader);
    cr_assert(store_exists(reader, "SELECT 1 FROM texts"));
    assert_status(redact("olga", seq), 200);
    return reader;
}

Test(redaction, a_reader_only_puts_off_the_erasing)
{
    store_close(redact_under_a_reader());
    for (int poll = 0; poll < 200 && data_holds(ABUSE); poll++)
        usleep(50000);
    cr_assert_not(data_holds(ABUSE));
}

Test(redaction, erasing_that_a_crash_cut_short_is_finished_at_the_next_start)
{
    struct store *reader = redact_under_a_reader();
    daemon_kill();
    store_close(reader);
    cr_assert(data_holds(ABUSE));
    daemon_start(0);
    cr_assert_not(data_holds(ABUSE));
}
