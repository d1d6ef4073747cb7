/* Posts about a ruleset's results, in every dialect. */
#include "reports/dialects.h"
#include "rulesets/fixture.h"

TestSuite(ruleset_posts, .init = start_herald, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *post_of(const char *path, const char *format)
{
    const struct response *post = GET(NULL, "%s/report?format=%s", path, format);
    assert_status(post, 200);
    return post->text;
}

Test(ruleset_posts, a_result_explains_itself_in_the_rulesets_own_lines)
{
    found_war(RAIDS);
    const char *battle = war_battle();
    const char *attack = war_attack("alice", battle, RAID);
    int face = first_face(direct_attack(attack, "roll"));
    for (size_t index = 0; index < FORMAT_COUNT; index++) {
        const char *post = as_read(post_of(attack, FORMATS[index]), FORMATS[index]);
        assert_contains(post, "Result: Hit-and-run.");
        assert_contains(post, "Raid by Foot (North) against Foot (South)");
        assert_contains(post, text_of("blow: 1d6 (%d)", face));
        assert_contains(post, text_of("blow = (%d [d6] + 0) × if(no, 2, 1) = %d", face, face));
        assert_contains(post, text_of("Foot (South): men = 100 - %d = %d", face, 100 - face));
        assert_contains(post, "gold +5");
        assert_contains(post, "gold -5");
    }
    assert_contains(post_of(battle, "text"), "Hit-and-run.");
}

/* A ruleset that has `words` wherever a text can stand. */
static const char *ruleset_saying(const char *words)
{
    const char *ruleset = "ruleset \"WORDS\"\n"
                          "unit\n"
                          "  men \"WORDS\": 0 to 1000, default 100, changing\n"
                          "  arm: one of \"WORDS\", default \"WORDS\"\n"
                          "  mood: one of \"calm\", \"WORDS\", default \"calm\", changing\n"
                          "  strength = unit.men\n"
                          "nation\n"
                          "  gold \"WORDS\": 0 to 9, default 5, changing\n"
                          "table tales\n"
                          "  die | tale\n"
                          "  1   | WORDS\n"
                          "action raid \"WORDS\": 1 attacker, 1 defender\n"
                          "  outcome tales(d6).tale\n"
                          "  say \"WORDS\"\n"
                          "  defender.men -= 1\n"
                          "  defender.mood = \"WORDS\"\n"
                          "  defender.nation.gold -= 1\n";
    while (strstr(ruleset, "WORDS"))
        ruleset = edited(ruleset, "WORDS", words);
    return ruleset;
}

static const char *markup_under(const char *words, const char *format)
{
    const char *body =
        with_ruleset(ruleset_saying(words), "'action':'raid','dice':[1],'nations':[{'id':'n'}],"
                                            "'attackers':[{'id':'a','stats':{}}],"
                                            "'defenders':[{'id':'d','nation':'n','stats':{}}]");
    const struct response *post =
        CALL("POST", NULL, text_of("/v1/rulesets/report?format=%s", format), .body = body);
    assert_status(post, 200);
    return markup_of(post->text, format);
}

static const char MARKUP[] = "[b]*x*[/b] [url]http://a.example @everyone <b>`y`";

Test(ruleset_posts, its_texts_add_no_markup)
{
    for (size_t index = 0; index < FORMAT_COUNT; index++)
        cr_assert_str_eq(
            markup_under(MARKUP, FORMATS[index]),
            markup_under("Plain words, and about as many as in the other", FORMATS[index]));
}

Test(ruleset_posts, its_texts_stay_text_in_every_post_of_a_battle)
{
    found_war(ruleset_saying(MARKUP));
    const char *battle = war_battle();
    assert_status(POST("dora", text_of("%s/rounds", battle), "{}"), 201);
    const char *paths[] = {war_attack("alice", battle, RAID), text_of("%s/rounds/1", battle),
                           battle};
    direct_attack(paths[0], "roll");
    for (size_t path = 0; path < sizeof paths / sizeof *paths; path++) {
        for (size_t index = 0; index < FORMAT_COUNT; index++) {
            const char *post = post_of(paths[path], FORMATS[index]);
            assert_inert(post, FORMATS[index]);
            assert_contains(as_read(post, FORMATS[index]), MARKUP);
        }
    }
}
