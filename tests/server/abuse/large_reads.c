/* What is too large or too slow for a thread that serves connections still arrives whole. */
#include "abuse/heavy.h"
#include "harness/harness.h"

TestSuite(large_reads, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

Test(large_reads, a_large_line_reaches_every_reader_as_it_was_signed)
{
    const char *battle = war_battle();
    const char *attack = heavy_attack(battle);
    assert_status(POST("dora", text_of("%s/approve", attack), "{}"), 200);
    int seq = number_at(GET(NULL, WAR), "/entries") + 1;
    struct wire *followers[3];
    for (size_t index = 0; index < 3; index++)
        followers[index] = events_open(NULL, WAR "/events", text_of("%d", seq - 1));
    assert_status(POST("dora", text_of("%s/roll", attack), "{}"), 200);
    war_shot(battle);

    const struct response *line = GET(NULL, WAR "/log/%d", seq);
    cr_assert_gt(line->size, 320 << 10, "%zu bytes would fit in a quick read", line->size);
    for (size_t index = 0; index < 3; index++) {
        cr_assert(strcmp(events_next(followers[index])->data, line->text) == 0);
        cr_assert_str_eq(events_next(followers[index])->id, text_of("%d", seq + 1));
    }
    cr_assert(strstr(GET(NULL, "%s/receipt", attack)->text, line->text));
    assert_at(GET(NULL, "%s", attack), "/entry", "%d", seq);
    cr_assert_eq(length_at(GET(NULL, "%s/attacks", battle), "/items"), 2);

    const char *head = string_at(GET(NULL, WAR "/log/%d", seq + 1), "/entry/prev");
    assert_at(GET(NULL, WAR "/log.jsonl?after=%d&head=%d:%s", seq, seq, head), "/entry/seq", "%d",
              seq + 1);
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(large_reads, a_304_gives_no_false_length_and_any_line_can_ask_for_it)
{
    const struct response *whole = GET(NULL, WAR);
    const struct response *same =
        CALL("GET", NULL, WAR,
             .headers = {"If-None-Match: \"other\"",
                         text_of("If-None-Match: W/%s", header_of(whole, "ETag"))});
    assert_status(same, 304);
    cr_assert_str_eq(header_of(same, "Content-Length"), text_of("%zu", whole->size));

    const char *etag = header_of(GET(NULL, WAR "/log.jsonl"), "ETag");
    same = CALL("GET", NULL, WAR "/log.jsonl", .headers = {text_of("If-None-Match: %s", etag)});
    assert_status(same, 304);
    cr_assert_null(header_of(same, "Content-Length"));
    cr_assert_str_eq(header_of(DELETE("olga", WAR), "Allow"), "GET, HEAD, PATCH");
}
