/* Every registered system in the real daemon, by way of the demo. */
#include "harness/harness.h"

#include <herald/json.h>

TestSuite(systems, .init = start_demo, .fini = finish_test, .timeout = TEST_SECONDS);

Test(systems, the_demos_printed_commands_file_roll_and_verify)
{
    workspace_write("printed", daemon_out());
    const struct run *pasted = shell("grep -E \"^(curl|')\" printed | sh -e");
    assert_status(pasted, 0);
    assert_contains(pasted->out, "\"status\":\"pending\"");
    assert_contains(pasted->out, "\"assurance\":\"committed\"");
    assert_contains(pasted->out, "is sound");
}

Test(systems, the_demo_has_a_war_with_a_history_and_one_with_an_economy)
{
    cr_assert_geq(length_at(GET(NULL, "/v1/campaigns/strait-war/battles/1/rounds"), "/items"), 4);
    assert_at(GET(NULL, "/v1/campaigns/strait-war/battles/1/attacks/9"), "/status", "'rolled'");
    assert_at(GET(NULL, "/v1/campaigns/amber-war/nations/marovia"), "/stats/income", "260");
    assert_status(shell_fed(GET(NULL, "/v1/campaigns/amber-war/log.jsonl")->text, "herald verify"),
                  0);
}

Test(systems, a_second_start_leaves_the_demo_as_it_was)
{
    const char *campaigns = GET(NULL, "/v1/campaigns")->text;
    daemon_stop();
    daemon_start(.flags = "--demo");
    assert_contains(daemon_out(), "no demo was made");
    cr_assert_str_eq(GET(NULL, "/v1/campaigns")->text, campaigns);
}

Test(systems, only_shots_volleys_and_bombardments_are_simultaneous)
{
    const struct run *actions = shell_fed(GET(NULL, "/v1/systems")->text,
                                          "jq '[.items[].actions[] | select(.one_way).id]'");
    assert_at(actions, "", "['shot','volley','bombard']");
}

Test(systems, a_brief_list_has_titles_and_no_tables)
{
    const struct response *brief = GET(NULL, "/v1/systems?brief=true&limit=1");
    assert_like(brief, "", "{'items':[{'title':'World Story'}],'next':'world-story'}");
    cr_assert_null(value_at(brief, "/items/0/tables"));
    cr_assert_not_null(value_at(GET(NULL, "/v1/systems?after=world-story"), "/items/0/tables"));
}

static void assert_grants_apply(const char *campaign, const json_t *war)
{
    int granted = 0;
    size_t index;
    json_t *unit;
    json_array_foreach (json_object_get(war, "units"), index, unit) {
        if (!json_object_get(unit, "technology"))
            continue;
        const json_t *grants =
            value_at(GET(NULL, "%s/technologies/%s", campaign, herald_text_at(unit, "technology")),
                     "/grants");
        granted += (int)json_object_size(grants);
        assert_like(GET(NULL, "%s/units/%s", campaign, herald_text_at(unit, "id")), "/stats", "%s",
                    (char *)keep(json_dumps(grants, 0), free));
    }
    cr_assert_gt(granted, 0, "%s has no unit with grants", campaign);
}

/* The demo has rolled its first attack already, so this asks for that roll again. */
static void roll_and_compare(const char *campaign, const char *system)
{
    const char *attacks = text_of("%s/battles/1/attacks", campaign);
    const struct response *rolled = POST("director", text_of("%s/1/roll", attacks), "{}");
    assert_status(rolled, 200);

    workspace_write("rolled.json", rolled->text);
    const struct run *unofficial =
        shell("jq '.input + {dice: [.result.exchanges[].throws[].faces[]]}' rolled.json"
              " | herald resolve %s --json | jq 'del(.official, .workings)'",
              system);
    cr_assert(json_equal(unofficial->json, value_at(rolled, "/result")), "%s", unofficial->err);
}

Test(systems, each_rolls_officially_as_it_does_unofficially_and_its_log_verifies)
{
    const struct response *systems = GET(NULL, "/v1/systems");
    cr_assert_eq(length_at(GET(NULL, "/v1/campaigns"), "/items"), length_at(systems, "/items") + 1);
    for (int index = 0; index < length_at(systems, "/items"); index++) {
        const char *system = string_at(systems, text_of("/items/%d/id", index));
        const struct response *war = GET(NULL, "/v1/systems/%s/demo", system);
        const char *campaign = text_of("/v1/campaigns/%s", string_at(war, "/campaign/id"));

        assert_grants_apply(campaign, war->json);
        roll_and_compare(campaign, system);
        assert_status(POST("director", text_of("%s/battles/1/roll", campaign), "{}"), 200);
        assert_status(shell_fed(GET(NULL, "%s/log.jsonl", campaign)->text, "herald verify"), 0);
    }
}
