/* The commands in the README and the guides run as they are printed. */
#include "harness/harness.h"

TestSuite(manual, .init = start_herald, .fini = finish_test, .timeout = TEST_SECONDS);

/* All of a page's fenced blocks in one language, joined. */
static const char *blocks_of(const char *page, const char *language)
{
    const char *blocks = shell("awk '/^```/ { inside = $0 == \"```%s\"; next } inside' '%s/%s'",
                               language, SOURCE_DIR, page)
                             ->out;
    cr_assert(blocks[0], "%s has no %s block", page, language);
    return blocks;
}

/* As in a checkout that serves on port 8080, but so that any refusal fails the script. */
static const struct run *run_as_printed(const char *commands)
{
    workspace_write("printed.sh", commands);
    shell("mkdir -p build && ln -sf '%s' build/herald && ln -sfn '%s/api-docs' api-docs",
          HERALD_PROGRAM, SOURCE_DIR);
    const struct run *run = shell("{ echo 'curl() { command curl --fail-with-body \"$@\"; }';"
                                  "  sed 's|http://127.0.0.1:8080|%s|' printed.sh; } > script.sh"
                                  " && ADMIN=%s bash -e -o pipefail script.sh",
                                  daemon_url(), token_of("admin"));
    assert_status(run, 0);
    return run;
}

Test(manual, the_readmes_roll_prints_what_it_shows)
{
    cr_assert_str_eq(run_as_printed(blocks_of("README.md", "sh"))->out,
                     blocks_of("README.md", "text"));
}

Test(manual, the_first_battle_and_the_guides_that_go_on_from_it_work)
{
    const struct run *run =
        run_as_printed(text_of("%s%s", blocks_of("api-docs/first-battle.md", "sh"),
                               blocks_of("api-docs/house-rules.md", "sh")));
    assert_contains(run->out, "\"committed\"");
    assert_contains(run->out, "is sound");
    assert_at(GET(NULL, "/v1/campaigns/river-war/rules"), "/tables/classes/artillery/defending",
              "1");
}
