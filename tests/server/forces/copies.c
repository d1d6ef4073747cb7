/* Reading the same resources from each copy of a campaign. */
#include "forces/copies.h"

#include "verify/forger.h"

/* A move takes everyone's roles away, and gives each battle new dice. */
static void forget_what_moves(json_t *json)
{
    static const char *const MOVING[] = {"revision", "director", "players", "next_commitment"};
    for (size_t index = 0; index < sizeof MOVING / sizeof *MOVING; index++)
        json_object_del(json, MOVING[index]);
    const char *key;
    json_t *member;
    json_object_foreach (json, key, member)
        forget_what_moves(member);
    size_t index;
    json_array_foreach (json, index, member)
        forget_what_moves(member);
}

static json_t *survey(const char *const *paths)
{
    json_t *views = json_array();
    for (; *paths; paths++) {
        const struct response *read = GET(NULL, "%s", *paths);
        assert_status(read, 200);
        forget_what_moves(read->json);
        json_array_append(views, read->json);
    }
    return views;
}

static void assert_same(const json_t *live, const char *const *paths, const char *copy)
{
    json_auto_t *views = survey(paths);
    for (size_t index = 0; paths[index]; index++)
        cr_assert(json_equal(json_array_get(live, index), json_array_get(views, index)),
                  "%s differs after %s: %s", paths[index], copy,
                  GET(NULL, "%s", paths[index])->text);
}

void assert_copies_agree(const char *const *paths)
{
    json_auto_t *live = survey(paths);
    assert_sound(shell("herald verify --json %s", war_save_log()));

    daemon_stop();
    assert_status(shell("herald rebuild --data data"), 0);
    daemon_start(0);
    assert_same(live, paths, "a rebuild");

    daemon_stop();
    assert_status(shell("herald user add nina --data second &&"
                        " herald import war.jsonl --data second --owner nina"),
                  0);
    daemon_start(.data = workspace_path("second"));
    assert_same(live, paths, "an import");
}
