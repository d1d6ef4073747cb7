/* Posts as people paste them: their markup, their names and their mistakes. */
#include "orders/posts.h"

static const char *battle;

static void start_battle(void)
{
    start_war();
    battle = war_battle();
}

TestSuite(pasted_orders, .init = start_battle, .fini = finish_test, .timeout = TEST_SECONDS);

static void raise_tanks(const char *nation, const char *id, const char *name)
{
    assert_status(POST("dirk", WAR "/units",
                       "{'id':'%s','nation':'%s','name':'%s',"
                       "'stats':{'class':'main-battle-tank','ready':4}}",
                       id, nation, name),
                  201);
}

static void assert_shot(const char *user, const char *text, const char *attacker,
                        const char *defender)
{
    const struct response *read = preview(user, battle, text);
    cr_assert_eq(read->status, 200, "%s\n%s", text, read->text);
    assert_like(read, "/attacks", "[{'attackers':['%s'],'defenders':['%s']}]", attacker, defender);
}

Test(pasted_orders, a_post_is_filed_as_its_preview_reads_it)
{
    static const char POST_TEXT[] = "At dawn the [b]First[/b] comes off the ramps.\\n"
                                    "North Tanks -> South Tanks: x3, -1 smoke\\n"
                                    "North Tanks, North Infantry → south-tanks: all\\n"
                                    "North Infantry => South Infantry: firefight, ambush";
    static const char FILINGS[] =
        "[{'action':'shot','attackers':['north-tanks'],'repeat':3,"
        "  'modifiers':[{'label':'smoke','value':-1,'helps':'attackers'}],'warnings':[]},"
        " {'attackers':['north-tanks'],'repeat':100,'warnings':[{'code':'already-fired'}]},"
        " {'attackers':['north-infantry'],'defenders':['south-tanks'],'repeat':100},"
        " {'action':'firefight','situation':{'attacker':['ambush']},'repeat':1}]";
    const char *orders = text_of("%s/orders", battle);
    const char *head = string_at(GET(NULL, WAR), "/head");
    const struct response *read = POST("alice", orders, "{'text':'%s','dry_run':true}", POST_TEXT);
    assert_status(read, 200);
    assert_like(read, "/attacks", "%s", FILINGS);
    assert_like(read, "/attacks", "[{'line':2},{'line':3},{'line':3},{'line':4}]");
    assert_at(
        read, "/attacks/0/read",
        "'Shot by North Tanks against South Tanks, 3 times. With smoke -1 (helps the attackers).'");
    assert_at(read, "/attacks/0/odds/method", "'exact'");
    assert_at(GET(NULL, WAR), "/head", "'%s'", head);

    const struct response *filed = POST("alice", orders, "{'text':'%s'}", POST_TEXT);
    assert_status(filed, 201);
    assert_like(filed, "/attacks", "%s", FILINGS);
    assert_at(filed, "/ignored", "[{'line':1,'text':'At dawn the First comes off the ramps.'}]");

    const struct response *salvo = POST("dora", text_of("%s/attacks/2/roll", battle), "{}");
    cr_assert_leq(length_at(salvo, "/result/exchanges"), 12);
}

Test(pasted_orders, every_forums_markup_gives_the_same_order)
{
    static const char *const POSTS[] = {
        "[b]North Tanks[/b] -> [color=#BF0000][u]South Tanks[/u][/color]: x2",
        "[list][*]North Tanks -&gt; South Tanks: x2[/list]",
        "[LIST=1]\r\n[*][URL='//a.example?a=>b']North Tanks[/URL] => South Tanks: X2\r\n[/LIST]",
        "[spoiler=Orders -> here]North Tanks -> South Tanks: x2[/spoiler]",
        "[X] Plan Hammer\n-[X] North Tanks --> South Tanks: ×2",
        "\xEF\xBB\xBF- **North Tanks** \\-\\> _South Tanks_: `x2`",
        "1. [North Tanks](https://example.org/u) → ||South Tanks||: 2x.",
        "* [x] north\xC2\xA0tanks—>SOUTH  TANKS :x 2",
        "<ul><li><span class=\"a\">North Tanks</span> &#8594; South&nbsp;Tanks: x2</li></ul>",
        "<p>We ride.<br />North Tanks &#x2192; South Tanks: x2</p>",
        "• “North Tanks” ➡️ ‘South Tanks’: x2",
        "-> North Tanks (North) -> South Tanks (south): shot; x2,",
        "| North Tanks -> South Tanks: x2 |",
        "⚔️ ► North Tanks -> South Tanks: x2",
        "(1) a) [✓] North Tanks -> South Tanks: x2",
        ">!North Tanks -> South Tanks: x2!<",
        "<!-- orders -->\n[hide][background=red]North Tanks[/background] -> South Tanks: x2[/hide]",
        "[IMG]https://example.org/flag.png[/IMG] North Tanks -> <:tank:1234> South Tanks: x2",
        "We ride.\rNorth Tanks\t->\tSouth Tanks: x2\r",
        "[quote=\"bob\"]A -> B [QUOTE]C -> D[/QUOTE] E -> F[/quote]North Tanks -> South Tanks: x2",
        "<blockquote>A -> B</blockquote>\n> C -> D\n&gt; E -> F\nNorth Tanks -> South Tanks: x2",
        "North Tanks -> South Tanks: x2\n>>> They said:\nG -> H",
        "[quote=O\"Brien]A -> B[/quote][quote Bob]C -> D[/quote]North Tanks -> South Tanks: x2",
    };
    for (size_t index = 0; index < sizeof POSTS / sizeof *POSTS; index++) {
        const struct response *read = preview("alice", battle, POSTS[index]);
        cr_assert_eq(read->status, 200, "%s\n%s", POSTS[index], read->text);
        assert_like(read, "/attacks",
                    "[{'attackers':['north-tanks'],'defenders':['south-tanks'],'repeat':2}]");
    }
}

Test(pasted_orders, the_longest_name_wins_whatever_it_holds)
{
    static const char *const NAMES[] = {
        "Guards",     "Guards, 2nd Company", "Task Force: Red", "Point -> Blank", "1. Panzer",
        "Panzer",     "Sword and Shield",    "[Elite] *Stars*", "1st Div.",       "[A Company]",
        "Q&A <Mk II>"};
    for (size_t index = 0; index < sizeof NAMES / sizeof *NAMES; index++) {
        raise_tanks("north", text_of("n%zu", index), NAMES[index]);
        raise_tanks("south", text_of("s%zu", index), NAMES[index]);
    }
    for (size_t index = 0; index < sizeof NAMES / sizeof *NAMES; index++) {
        const char *order = text_of("%s -> %s: x2", NAMES[index], NAMES[index]);
        assert_shot("alice", order, text_of("n%zu", index), text_of("s%zu", index));
        assert_shot("bob", text_of("2. %s", order), text_of("s%zu", index), text_of("n%zu", index));
    }
    assert_like(preview("alice", battle, "Guards, 2nd Company, Guards and Panzer -> South Tanks"),
                "/attacks", "[{'attackers':['n1']},{'attackers':['n0']},{'attackers':['n5']}]");

    raise_tanks("north", "queens", "Queen\\u0027s Ulans \\u00e9");
    assert_shot("alice", "queen’s ulans e\xCC\x81 -> South Tanks.", "queens", "south-tanks");
}

Test(pasted_orders, namesakes_are_never_guessed_between)
{
    raise_tanks("north", "n", "Guards");
    raise_tanks("south", "s", "Guards");
    refused(preview("dora", battle, "Guards -> Guards"), 1, "Guards (South)");
    assert_shot("dora", "Guards (South) -> Guards", "s", "n");
    assert_shot("dora", "Guards -> South Tanks", "n", "south-tanks");
    assert_like(POST("dora", text_of("%s/orders", battle),
                     "{'text':'Guards -> Guards','nation':'south','dry_run':true}"),
                "/attacks/0",
                "{'attackers':['s'],'read':'Shot by Guards (South) against Guards (North).'}");

    raise_tanks("south", "s2", "guards");
    refused(preview("alice", battle, "Guards -> Guards"), 1, "s2");
    assert_shot("alice", "Guards -> s2", "n", "s2");
    assert_status(PUT("dora", text_of("%s/forces/south", battle), "{'units':['s']}"), 200);
    assert_shot("alice", "Guards -> Guards", "n", "s");
}

Test(pasted_orders, every_fault_is_told_at_once_and_nothing_is_filed)
{
    static const char *const FAULTS[][2] = {
        {"Nort Tanks -> South Tanks", "Did you mean \"North Tanks\"?"},
        {"North Tanks -> South Tanks x3", "after a colon"},
        {"North Tanks ->", "no defenders"},
        {"-> South Tanks", "no attackers"},
        {"North Tanks -> South Tanks -> South Infantry", "one arrow"},
        {"North Tanks -> South Tanks, South Infantry", "exactly 1"},
        {"North Tanks, North Tanks -> South Tanks", "named twice"},
        {"South Tanks -> North Tanks", "does not play"},
        {"North Tanks -> East Tanks", "not in this battle"},
        {"North Tanks -> South Tanks: +2", "needs a label"},
        {"North Tanks -> South Tanks: -1 smoke x3", "comma"},
        {"North Tanks -> South Tanks: -1.5 smoke", "no part of"},
        {"North Tanks -> South Tanks: x2, all", "twice"},
        {"North Tanks -> South Tanks: x0", "least"},
        {"North Tanks -> South Tanks: x101", "100"},
        {"North Tanks -> South Tanks: shot, firefight", "two actions"},
        {"North Tanks -> South Tanks: ambush", "not infantry"},
        {"North Infantry -> South Infantry: firefight, ambuhs", "Did you mean \"ambush\"?"},
        {"North Infantry -> South Infantry: firefight, night",
         "\"attacker night\" or \"defender night\""},
        {"North Infantry -> South Infantry: night", "more than one thing"},
        {"North Infantry -> South Infantry: ambuhs", "Did you mean \"ambush\"?"},
        {"[s]North Tanks -> South Tanks[/s]", "struck through"},
        {"North Tanks -> ~~South Infantry~~ South Tanks", "struck through"},
        {"[quote]North Tanks -> South Tanks", "never ends"},
    };
    const int count = sizeof FAULTS / sizeof *FAULTS;
    const char *text = "North Tanks -> South Tanks";
    for (int index = 0; index < count; index++)
        text = text_of("%s\\n%s", text, FAULTS[index][0]);
    const struct response *refusal =
        POST("alice", text_of("%s/orders", battle), "{'text':'%s'}", text);
    assert_problem(refusal, 422, "invalid");
    cr_assert_eq(length_at(refusal, "/errors"), count, "%s", refusal->text);
    for (int index = 0; index < count; index++) {
        assert_at(refusal, text_of("/errors/%d/line", index), "%d", index + 2);
        const char *detail = string_at(refusal, text_of("/errors/%d/detail", index));
        cr_expect(strstr(detail, FAULTS[index][1]), "%s gives: %s", FAULTS[index][0], detail);
    }
    assert_at(GET(NULL, "%s", battle), "/attack_count", "0");
}

Test(pasted_orders, an_order_that_seems_to_go_on_is_not_cut_short)
{
    refused(preview("alice", battle, "North Tanks -> South Tanks:\nx3, -1 smoke"), 1, "one line");
    refused(preview("alice", battle, "[*]North Tanks -> South Tanks: x3,<br>-1 smoke"), 1,
            "one line");
    assert_status(preview("alice", battle,
                          "North Tanks -> South Tanks,\nNorth Infantry -> South Tanks.\nWe ride."),
                  200);
}

Test(pasted_orders, what_is_no_set_of_orders_is_refused)
{
    const char *orders = text_of("%s/orders", battle);
    assert_invalid(preview("alice", battle, "Only a story.\n> North Tanks -> South Tanks"),
                   "/text");
    assert_invalid(POST("alice", orders, "{}"), "/text");
    assert_invalid(POST("alice", orders, "{'text':'a -> b','attacks':[{'action':'dice'}]}"),
                   "/text");
    assert_invalid(preview("alice", battle, repeated("a -> b\n", 201)), "/text");
    assert_invalid(
        preview("alice", battle, repeated("North Tanks, North Infantry -> South Tanks\n", 101)),
        "/text");
    assert_problem(preview("carol", battle, "Nobody -> Nothing"), 403, "forbidden");
    assert_invalid(
        POST(
            "alice", orders,
            "{'attacks':[{'action':'shot','attackers':['north-tanks'],'defenders':['south-tanks']},"
            "{'action':'shot','attackers':['north-tanks'],'defenders':['nobody']}]}"),
        "/attacks/1/defenders/0");
}

Test(pasted_orders, a_post_made_to_be_slow_is_refused)
{
    raise_tanks("north", "commas", repeated("a,", 60));
    const char *line = text_of("%s -> b\n", repeated("b,", 110));
    const struct response *refusal = preview("alice", battle, repeated(line, 200));
    assert_invalid(refusal, "/text");
    assert_contains(string_at(refusal, "/detail"), "too much work");
}

Test(pasted_orders, a_set_sent_again_gets_its_first_reply_though_it_no_longer_reads)
{
    const char *orders = text_of("%s/orders", battle);
    static const char SET[] = "{\"text\":\"North Tanks -> South Tanks\"}";
    const struct response *first =
        CALL("POST", "alice", orders, SET, .headers = {"Idempotency-Key: k"});
    assert_status(first, 201);
    assert_status(
        PATCH("dirk", WAR "/units/south-tanks", "{'name':'Gone','retired':true,'reason':'r'}"),
        200);
    assert_status(CALL("POST", "alice", orders, SET), 422);

    const struct response *again =
        CALL("POST", "alice", orders, SET, .headers = {"Idempotency-Key: k"});
    assert_status(again, 201);
    cr_assert_str_eq(again->text, first->text);
    cr_assert_str_eq(header_of(again, "Location"), header_of(first, "Location"));
}
