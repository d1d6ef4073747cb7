/* /metrics is Prometheus text, and tells nothing of who plays what. */
#include "harness/harness.h"

#include <regex.h>
#include <stdlib.h>

TestSuite(metrics, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static double metric(const char *name)
{
    const char *line = strstr(GET(NULL, "/metrics")->text, text_of("\n%s ", name));
    cr_assert(line, "There is no %s.", name);
    return strtod(line + strlen(name) + 1, NULL);
}

static bool matches(const char *text, const char *pattern)
{
    regex_t compiled;
    cr_assert_eq(regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB), 0);
    bool found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

Test(metrics, each_sample_follows_its_help_and_type_and_has_only_known_labels)
{
    const struct response *metrics = GET(NULL, "/metrics");
    assert_contains(header_of(metrics, "Content-Type"), "text/plain; version=0.0.4");
    cr_assert_eq(metrics->text[metrics->size - 1], '\n');
    char *rest = text_of("%s", metrics->text);
    const char *family = "";
    for (char *line = strsep(&rest, "\n"); rest; line = strsep(&rest, "\n")) {
        if (matches(line, "^# HELP [a-z_]+ [^\\]+$")) {
            family = text_of("%.*s", (int)strcspn(line + 7, " "), line + 7);
            const char *kind = matches(family, "_total$") ? "counter" : "(gauge|histogram)";
            cr_assert(matches(strsep(&rest, "\n"), text_of("^# TYPE %s %s$", family, kind)), "%s",
                      family);
            continue;
        }
        cr_assert(matches(line, text_of("^%s(_bucket|_sum|_count)?(\\{(status|le|version)=\"([0-9.]"
                                        "+|.xx|none|\\+Inf)\"\\})? [0-9.]+$",
                                        family)),
                  "%s", line);
    }
}

Test(metrics, the_counts_follow_what_happens)
{
    double entries = metric("herald_public_entries_total");
    double batches = metric("herald_batches_total");
    cr_assert_eq(entries, number_at(GET(NULL, WAR), "/entries"));
    war_battle();
    assert_status(POST("olga", WAR "/directors", "{'user':'nobody'}"), 422);
    events_next(events_open(NULL, WAR "/events", NULL));
    cr_assert_eq(metric("herald_public_entries_total"), entries + 2);
    cr_assert_eq(metric("herald_batches_total"), batches + 2);
    cr_assert_eq(metric("herald_open_streams"), 1);
    cr_assert_eq(metric("herald_http_requests_total{status=\"4xx\"}"), 1);
    cr_assert_gt(metric("process_resident_memory_bytes"), 1 << 20);
}

Test(metrics, a_private_campaigns_entries_are_not_counted)
{
    double entries = metric("herald_public_entries_total");
    assert_status(POST("olga", "/v1/campaigns",
                       "{'name':'Plot','system':'world-story','visibility':'private'}"),
                  201);
    assert_status(POST("olga", "/v1/campaigns/plot/nations", "{'name':'West'}"), 201);
    cr_assert_eq(metric("herald_public_entries_total"), entries);
}
