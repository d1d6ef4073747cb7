/* If-Match: a write goes through only if its subject is as the caller last read it. */
#include "harness/harness.h"

TestSuite(revisions, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *revision_of(const char *path)
{
    return text_of("\"%s\"", string_at(GET("olga", "%s", path), "/revision"));
}

static const struct response *write_if(const char *tags, const char *method, const char *user,
                                       const char *path, const char *body)
{
    return CALL(method, user, path, json_text("%s", body),
                .headers = {text_of("If-Match: %s", tags)});
}

Test(revisions, a_stale_edit_is_refused_and_an_unrelated_entry_is_no_conflict)
{
    assert_status(POST("olga", WAR "/technologies", "{'id':'radar','name':'Radar'}"), 201);
    static const struct {
        const char *method, *path, *change;
    } EDITS[] = {
        {"PATCH", WAR, "{'visibility':'private'}"},
        {"PATCH", WAR "/nations/north", "{'players':['alice','mia']}"},
        {"PATCH", WAR "/units/north-tanks", "{'stats':{'ready':3}}"},
        {"PATCH", WAR "/technologies/radar", "{'name':'Sonar'}"},
        {"PUT", WAR "/rules", "{'rules':{'technology_worth':3},'reason':'r'}"},
    };
    for (size_t index = 0; index < sizeof EDITS / sizeof *EDITS; index++) {
        const char *path = EDITS[index].path;
        const char *etag = header_of(GET("olga", "%s", path), "ETag");
        assert_status(POST("alice", WAR "/units",
                           "{'nation':'north','name':'U%zu','stats':{'class':'infantry'}}", index),
                      201);
        const struct response *written =
            write_if(etag, EDITS[index].method, "olga", path, EDITS[index].change);
        assert_status(written, 200);
        const char *revision = string_at(written, "/revision");
        assert_contains(header_of(written, "ETag"), revision);
        assert_contains(revision_of(path), revision);

        int entries = number_at(GET("olga", WAR), "/entries");
        assert_problem(write_if(etag, EDITS[index].method, "olga", path, EDITS[index].change), 412,
                       "changed");
        assert_at(GET("olga", WAR), "/entries", "%d", entries);
    }
}

Test(revisions, a_list_gives_the_same_ones)
{
    assert_status(POST("olga", WAR "/technologies", "{'name':'Radar'}"), 201);
    war_shot(war_battle());
    static const char *const LISTS[] = {"/v1/campaigns", WAR "/nations",
                                        WAR "/units",    WAR "/technologies",
                                        WAR "/battles",  WAR "/battles/1/attacks"};
    for (size_t index = 0; index < sizeof LISTS / sizeof *LISTS; index++) {
        const struct response *list = GET("olga", "%s", LISTS[index]);
        const char *id = json_string_value(value_at(list, "/items/0/id"));
        assert_contains(revision_of(text_of("%s/%s", LISTS[index], id ? id : "1")),
                        string_at(list, "/items/0/revision"));
    }
}

Test(revisions, any_of_a_list_or_a_star_will_do)
{
    const char *nation = WAR "/nations/north";
    assert_status(write_if("*", "PATCH", "olga", nation, "{'name':'A'}"), 200);
    assert_status(write_if(text_of("\"x\", %s", revision_of(nation)), "PATCH", "olga", nation,
                           "{'name':'B'}"),
                  200);
    assert_problem(write_if("\"x\", \"\"", "PATCH", "olga", nation, "{'name':'C'}"), 412,
                   "changed");
    assert_status(write_if("\"x\"", "PATCH", "olga", WAR "/nations/west", "{'name':'C'}"), 404);
}

Test(revisions, a_roll_notices_an_answer_and_is_harmless_once_made)
{
    const char *battle = war_battle();
    const char *attack = war_shot(battle);
    const char *roll = text_of("%s/roll", attack);
    const char *drawn = revision_of(attack);
    const char *battle_drawn = revision_of(battle);
    assert_status(POST("bob", text_of("%s/answer", attack), "{'note':'In cover.'}"), 200);
    assert_problem(write_if(drawn, "POST", "dora", roll, "{}"), 412, "changed");
    assert_problem(write_if(battle_drawn, "POST", "dora", text_of("%s/roll", battle), "{}"), 412,
                   "changed");

    drawn = revision_of(attack);
    war_shot(battle);
    assert_status(write_if(drawn, "POST", "dora", roll, "{}"), 200);
    assert_status(write_if(drawn, "POST", "dora", roll, "{}"), 200);
}

Test(revisions, a_replay_comes_before_the_condition)
{
    const char *condition = text_of("If-Match: %s", revision_of(WAR));
    for (int try = 0; try < 2; try++)
        assert_status(CALL("PATCH", "olga", WAR, "{\"name\":\"Renamed\"}",
                           .headers = {condition, "Idempotency-Key: once"}),
                      200);
}
