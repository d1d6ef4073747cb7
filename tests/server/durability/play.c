/* Concurrent play, and the proof that none of it was lost. */
#include "durability/play.h"

#include "harness/harness.h"

#include <herald/json.h>
#include <herald/log.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    PLAYERS = 4,
    MOST_ANSWERS = 1 << 16,
};

static struct player {
    pthread_t thread;
    const char *unrolled;
} players[PLAYERS];

static const char *attacks;
static atomic_bool playing;
static const struct response *_Atomic refusal;
static const struct response *answers[MOST_ANSWERS];
static atomic_size_t answer_count;

static bool note(const struct response *response)
{
    if (response->status >= 300)
        refusal = response;
    if (response->status / 100 != 2)
        return false;
    answers[answer_count++] = response;
    return true;
}

/* The modifier makes it miss, so that the units last. A filing whose answer was lost would wait for
 * ever, so it is sent again under its key. */
static void *play(void *argument)
{
    struct player *player = argument;
    static int turns[PLAYERS];
    int *turn = &turns[player - players];
    while (playing && !refusal && answer_count < MOST_ANSWERS - 2 * PLAYERS) {
        if (player->unrolled) {
            if (note(POST("dora", text_of("%s/roll", player->unrolled), "{}")))
                player->unrolled = NULL;
            continue;
        }
        const struct response *filed =
            CALL("POST", "alice", attacks,
                 .body = json_text(
                     "{'action':'shot','attackers':['north-tanks'],'defenders':['south-tanks'],"
                     "'situation':{'modifiers':[{'label':'fog','value':50}]}}"),
                 .headers = {text_of("Idempotency-Key: %td-%d", player - players, *turn)});
        if (note(filed)) {
            player->unrolled = header_of(filed, "Location");
            ++*turn;
        }
    }
    return NULL;
}

void play_start(const char *battle, size_t writes)
{
    attacks = text_of("%s/attacks", battle);
    playing = true;
    size_t enough = answer_count + writes;
    for (size_t index = 0; index < PLAYERS; index++)
        pthread_create(&players[index].thread, NULL, play, &players[index]);
    while (answer_count < enough && !refusal)
        usleep(1000);
}

void play_stop(void)
{
    playing = false;
    for (size_t index = 0; index < PLAYERS; index++)
        pthread_join(players[index].thread, NULL);
    if (refusal)
        assert_status(refusal, 200);
}

size_t play_answers(void)
{
    return answer_count;
}

static json_t *entries_of(const char *log)
{
    json_t *entries = json_array();
    for (const char *line = log; *line; line = strchr(line, '\n') + 1) {
        json_auto_t *parsed = json_loadb(line, strcspn(line, "\n"), 0, NULL);
        json_array_append(entries, json_object_get(parsed, "entry"));
    }
    return entries;
}

static void assert_answer_stands(const struct response *answer, const json_t *entries)
{
    char *hash;
    size_t seq = strtoul(header_of(answer, "Herald-Entry"), &hash, 10);
    const json_t *entry = json_array_get(entries, seq - 1);
    cr_assert(entry, "Entry %zu was answered, and is gone.", seq);

    struct herald_error error;
    size_t size;
    char *bytes = keep(herald_json_canonical(entry, &size, &error), free);
    char stored[HERALD_HEX_SIZE];
    herald_hash(bytes, size, stored);
    cr_assert_str_eq(hash + 1, stored, "Entry %zu is not the one that was answered.", seq);
    if (answer->status == 200)
        cr_assert(json_equal(value_at(answer, "/result"), value_at(entry, "/data/result")));
}

void assert_play_stands(size_t count)
{
    json_auto_t *entries = entries_of(workspace_read(war_save_log()));
    assert_status(shell("herald verify war.jsonl"), 0);
    for (size_t index = 0; index < count; index++)
        assert_answer_stands(answers[index], entries);

    json_auto_t *rolled = json_object();
    size_t index;
    json_t *entry;
    json_array_foreach (entries, index, entry) {
        if (strcmp(string_at(entry, "/type"), "attack.rolled") != 0)
            continue;
        const char *attack = text_of("%d", number_at(entry, "/data/attack"));
        cr_assert_null(json_object_get(rolled, attack), "Attack %s was rolled twice.", attack);
        json_object_set_new(rolled, attack, json_true());
    }
}
