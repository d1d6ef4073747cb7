/* The commands in the README and the guides run as they are printed. */
#include "harness/harness.h"

TestSuite(manual, .init = start_demo, .fini = finish_test, .timeout = TEST_SECONDS);

/* All of a page's fenced blocks in one language, joined. */
static const char *blocks_of(const char *page, const char *language)
{
    const char *blocks = shell("awk '/^```/ { inside = $0 == \"```%s\"; next } inside' '%s/%s'",
                               language, SOURCE_DIR, page)
                             ->out;
    cr_assert(blocks[0], "%s has no %s block", page, language);
    return blocks;
}

/* As in a checkout whose demo serves on port 8080, but so that any refusal fails the script. */
static const struct run *run_as_printed(const char *commands)
{
    workspace_write("printed.sh", commands);
    shell("mkdir -p build && ln -sf '%s' build/herald && ln -sfn '%s/api-docs' api-docs",
          HERALD_PROGRAM, SOURCE_DIR);
    const struct run *run = shell("{ echo 'curl() { command curl --fail-with-body \"$@\"; }';"
                                  "  sed 's|http://127.0.0.1:8080|%s|' printed.sh; } > script.sh"
                                  " && ADMIN=%s bash -e -o pipefail script.sh",
                                  daemon_url(), token_of("owner"));
    assert_status(run, 0);
    return run;
}

Test(manual, the_readmes_roll_prints_what_it_shows)
{
    workspace_write("river.rules", blocks_of("README.md", "rules"));
    cr_assert_str_eq(run_as_printed(blocks_of("README.md", "sh"))->out,
                     blocks_of("README.md", "text"));
}

Test(manual, the_first_battle_and_the_guides_that_go_on_from_it_work)
{
    static const char *const GUIDES[] = {"reference/first-battle", "reference/house-rules",
                                         "reference/spreadsheets"};
    const char *commands = "";
    for (size_t index = 0; index < sizeof GUIDES / sizeof *GUIDES; index++)
        commands =
            text_of("%s%s", commands, blocks_of(text_of("api-docs/%s.md", GUIDES[index]), "sh"));
    const struct run *run = run_as_printed(commands);
    assert_contains(workspace_read("army.csv"), "Home Fleet");
    assert_contains(run->out, "\"committed\"");
    assert_contains(run->out, "is sound");
    assert_at(GET(NULL, "/v1/campaigns/lake-war/rules"), "/tables/classes/artillery/defending",
              "1");
}

Test(manual, each_systems_sample_sheet_imports_and_its_export_changes_nothing)
{
    const struct response *systems = GET(NULL, "/v1/systems");
    for (int index = 0; index < length_at(systems, "/items"); index++) {
        const char *id = string_at(systems, text_of("/items/%d/id", index));
        const char *campaign = header_of(
            POST("owner", "/v1/campaigns", "{'name':'%s','system':'%s'}", id, id), "Location");
        POST("owner", text_of("%s/nations", campaign), "{'name':'North'}");
        POST("owner", text_of("%s/nations", campaign), "{'name':'South'}");

        const char *units = text_of("%s/units", campaign);
        const char *sample = workspace_read(text_of(SOURCE_DIR "/api-docs/play/sheets/%s.csv", id));
        int raised = number_at(
            CALL("POST", "owner", units, .body = sample, .headers = {"Content-Type: text/csv"}),
            "/created");
        cr_assert_gt(raised, 1);
        assert_at(CALL("POST", "owner", units, .body = GET(NULL, "%s.csv", units)->text,
                       .headers = {"Content-Type: text/csv"}),
                  "/unchanged", "%d", raised);
    }
}
