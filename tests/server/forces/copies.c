/* Reading the same resources from each copy of a campaign. */
#include "forces/copies.h"

#include "verify/forger.h"

/* A move takes away a battle's director, and gives it new dice. */
static json_t *survey(const char *const *paths)
{
    json_t *views = json_array();
    for (; *paths; paths++) {
        const struct response *read = GET(NULL, "%s", *paths);
        assert_status(read, 200);
        json_object_del(read->json, "revision");
        json_object_del(read->json, "director");
        json_object_del(read->json, "next_commitment");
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
