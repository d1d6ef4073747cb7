/* What the posts of a real campaign say. */
#include "dialects.h"
#include "harness/harness.h"

TestSuite(posts, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

#define SHOT "'action':'shot','attackers':['north-tanks'],'defenders':['south-tanks']"

static const char *report_of(const char *path, const char *format)
{
    const struct response *report = GET(NULL, "%s/report?format=%s", path, format);
    assert_status(report, 200);
    return report->text;
}

static const struct response *act_on(const char *user, const char *path, const char *verb,
                                     const char *body)
{
    const struct response *response = POST(user, text_of("%s/%s", path, verb), "%s", body);
    cr_assert_lt(response->status, 300, "%s: %s", response->request, response->text);
    return response;
}

static const struct response *edit(const char *user, const char *path, const char *body)
{
    const struct response *response = PATCH(user, text_of(WAR "%s", path), "%s", body);
    assert_status(response, 200);
    return response;
}

static const char *last_line(const char *post)
{
    return strrchr(post, '\n') + 1;
}

Test(posts, an_attack_tells_who_fought_the_dice_the_modifiers_and_the_losses)
{
    const char *attack =
        war_attack("alice", war_battle(),
                   "{" SHOT ",'nonce':'ab','note':'Fire!','situation':{'modifiers':"
                   "[{'label':'Point blank','value':-30},{'label':'Calm','value':0}]}}");
    const struct response *rolled = act_on("dora", attack, "roll", "{}");
    const struct response *report = GET(NULL, "%s/report", attack);
    const char *post = report->text;

    cr_assert_str_eq(header_of(report, "Content-Type"), "text/plain; charset=utf-8");
    assert_contains(post, "Attack 1: The Ford\n");
    assert_contains(post, "North Tanks (North) against South Tanks (South)");
    assert_contains(post, "alice: Fire!");
    assert_contains(post, string_at(rolled, "/result/exchanges/0/summary"));
    assert_contains(post, text_of("2d6 (%d, %d)",
                                  number_at(rolled, "/result/exchanges/0/throws/0/faces/0"),
                                  number_at(rolled, "/result/exchanges/0/throws/0/faces/1")));
    assert_contains(post, "Point blank -30");
    assert_lacks(post, "Calm");
    assert_contains(post,
                    "South Tanks — Change: ready -1, destroyed +1. Left: ready 11, destroyed 1");
    assert_contains(post, "Assurance: committed.");
    assert_contains(post, text_of("\n%s/#/campaigns/war/battles/1/attacks/1\n", daemon_url()));
    cr_assert_str_eq(last_line(post), header_of(rolled, "Herald-Entry"));
}

Test(posts, an_attack_lists_its_amendment_its_edits_and_its_rulings)
{
    const char *battle = war_battle();
    edit("dora", "/units/south-tanks", "{'stats':{'ready':11},'reason':'Too early.'}");
    const char *attack = war_shot(battle);
    edit("dora", "/units/south-tanks", "{'stats':{'ready':5},'reason':'Miscounted.'}");
    edit("dora", "/units/south-infantry", "{'stats':{'ready':5},'reason':'Another unit.'}");
    act_on("dora", attack, "approve",
           "{'repeat':2,'situation':{'modifiers':[{'label':'Fog','value':2}]},'reason':'Dawn.'}");
    const struct response *rolled = act_on("dora", attack, "roll", "{}");
    edit("dora", "/units/south-tanks", "{'stats':{'ready':6},'reason':'Too late.'}");
    edit("dora", "/units/south-tanks",
         text_of("{'stats':{'ready':7},'reason':'Wrong target.','corrects':%d}",
                 number_at(rolled, "/entry")));
    act_on("dora", attack, "rulings", "{'text':'The crew escapes.'}");

    const char *post = report_of(attack, "text");
    assert_contains(post, "Amended by dora: repeat from 1 to 2; modifiers from none to Fog +2. "
                          "Reason: Dawn.");
    assert_contains(post, "Edited since filing by dora: South Tanks, in entry");
    assert_contains(post, "stats (ready 5). Reason: Miscounted.");
    assert_contains(post, "Corrected afterwards by dora:");
    assert_contains(post, "Ruling by dora: The crew escapes.");
    assert_lacks(post, "Too ");
    assert_lacks(post, "Another unit");
    cr_assert_str_eq(last_line(post), header_of(rolled, "Herald-Entry"));
    assert_contains(report_of(battle, "discord"), "(amended, units edited, ruled on)");
}

Test(posts, an_attack_lists_what_moved_its_ratings_between_filing_and_approval)
{
    act_on("olga", WAR, "technologies", "{'name':'Radar'}");
    act_on("olga", WAR, "technologies", "{'name':'Opera','military':false}");
    const char *battle = war_battle();
    edit("olga", "/nations/south", "{'science_adjustment':111}");
    const char *attack = war_shot(battle);
    act_on("dora", WAR "/nations/north", "technologies", "{'technology':'radar'}");
    act_on("dora", WAR "/nations/north", "technologies", "{'technology':'opera'}");
    edit("olga", "/nations/south", "{'science_adjustment':222}");
    edit("olga", "/nations/east", "{'science_adjustment':333}");
    act_on("dora", attack, "approve", "{}");
    edit("olga", "/nations/south", "{'science_adjustment':444}");
    act_on("dora", attack, "roll", "{}");

    const char *post = report_of(attack, "text");
    assert_contains(post, "Rating changed since filing by dora: North, in entry");
    assert_contains(post, ": researched Radar.");
    assert_contains(post, "Rating changed since filing by olga: South, in entry");
    assert_contains(post, ": adjustment set to 222.");
    static const char *const UNTOLD[] = {"Opera", "set to 111", "set to 333", "set to 444"};
    for (size_t index = 0; index < sizeof UNTOLD / sizeof *UNTOLD; index++)
        assert_lacks(post, UNTOLD[index]);
    assert_contains(report_of(battle, "discord"), "(rating changed)");
}

Test(posts, redacted_text_is_gone)
{
    const char *battle = war_battle();
    const char *attack = war_attack("alice", battle, "{" SHOT ",'note':'Rude note'}");
    act_on("dora", attack, "approve", "{'repeat':2,'reason':'Rude reason'}");
    act_on("dora", attack, "roll", "{}");
    act_on("dora", attack, "rulings", "{'text':'Rude ruling'}");
    const struct response *shown = GET(NULL, "%s", attack);
    const char *const texts[] = {"/note_entry", "/approval/reason_entry", "/rulings/0/text_entry"};
    for (size_t index = 0; index < 3; index++) {
        assert_contains(report_of(attack, "text"), "Rude");
        act_on("olga", text_of(WAR "/log/%d", number_at(shown, texts[index])), "redact", "{}");
    }
    assert_lacks(report_of(attack, "text"), "Rude");
    assert_lacks(report_of(battle, "text"), "Rude");
    assert_contains(report_of(attack, "text"), "Ruling by dora: (redacted)");
}

Test(posts, an_attack_without_a_result_says_why_and_claims_no_assurance)
{
    const char *battle = war_battle();
    const char *attacks[] = {war_shot(battle), war_shot(battle), war_shot(battle),
                             war_shot(battle)};
    act_on("dora", attacks[1], "reject", "{'reason':'Out of range.'}");
    act_on("alice", attacks[2], "withdraw", "{'reason':'Oops.'}");
    act_on("dora", attacks[3], "approve", "{}");
    const char *const fates[] = {
        "Pending:", "rejected by dora, and not rolled. Reason: Out of range.", "withdrawn by alice",
        "Approved by dora, and not yet rolled."};
    for (size_t index = 0; index < 4; index++) {
        assert_contains(report_of(attacks[index], "text"), fates[index]);
        assert_lacks(report_of(attacks[index], "text"), "Assurance");
        assert_contains(report_of(battle, "text"), fates[index]);
    }
}

Test(posts, an_attack_that_lapsed_in_a_move_says_so)
{
    const char *attack = war_shot(war_battle());
    const char *log = war_save_log();
    daemon_stop();
    assert_status(
        shell("'%s' user add olga --data moved && '%s' import '%s' --data moved --owner olga",
              HERALD_PROGRAM, HERALD_PROGRAM, log),
        0);
    daemon_start(.data = "moved");
    assert_contains(report_of(attack, "text"), "It lapsed unrolled");
}

Test(posts, a_battle_opens_with_its_roster_and_names_the_directors_nations)
{
    edit("olga", "/nations/north", "{'science_adjustment':210}");
    edit("olga", "/nations/south", "{'players':[]}");
    const char *battle = war_battle();
    const char *attack = war_shot(battle);
    assert_contains(
        report_of(battle, "markdown"),
        "**Battle 1: The Ford**\n\n| Nation | Side | Players | Rating | Modifiers |\n"
        "|---|---|---|---|---|\n| North | A | alice | 210 | attacking -2, defending +2 |\n"
        "| South | B | none, run by the directors | 0 |");
    assert_contains(report_of(attack, "text"), "(South, run by the directors)");
}

Test(posts, a_round_tells_its_own_attacks_and_its_mark_covers_them)
{
    const char *battle = war_battle();
    const struct response *last = NULL;
    for (int round = 1; round <= 2; round++) {
        act_on("dora", battle, "rounds", "{}");
        const char *attack = war_attack(
            "alice", battle, "{" SHOT ",'situation':{'modifiers':[{'label':'Sure','value':-30}]}}");
        act_on("dora", attack, "roll", "{}");
        last = act_on("dora", attack, "rulings", "{'text':'So be it.'}");
    }
    const char *first = report_of(text_of("%s/rounds/1", battle), "text");
    assert_contains(first, "Attack 1,");
    assert_lacks(first, "Attack 2,");
    assert_contains(first, "Strength: North 22 → 22; South 22 → 21");
    const char *second = report_of(text_of("%s/rounds/2", battle), "text");
    assert_contains(second, "South 21 → 20");
    cr_assert_str_eq(last_line(second), header_of(last, "Herald-Entry"));
    assert_status(GET(NULL, "%s/rounds/3/report", battle), 404);
}

Test(posts, a_long_battle_tells_its_latest_attacks_and_counts_the_rest)
{
    const char *battle = war_battle();
    for (int count = 0; count < 60; count++)
        war_attack("alice", battle, "{'action':'dice','situation':{'count':1,'sides':6}}");
    act_on("dora", battle, "roll", "{}");
    const char *post = report_of(battle, "phpbb");
    assert_contains(post, "60 rolled.");
    assert_contains(post, "Left out to fit: 10 earlier attacks.");
    assert_lacks(post, "Attack 10,");
    assert_contains(post, "Attack 11,");

    post = report_of(battle, "discord");
    cr_assert_leq(utf16_length(post), 2000);
    assert_contains(post, "**North**");
    assert_contains(post, "Attack 60,");
    assert_contains(post, " earlier attacks");
}

Test(posts, the_largest_salvo_with_the_longest_names_fits_discord_with_its_result)
{
    const char *name = repeated("🚀", 120);
    edit("olga", "/nations/north", text_of("{'name':'%s'}", name));
    edit("olga", "/nations/south", text_of("{'name':'%s'}", repeated("@", 120)));
    edit("olga", "/units/north-tanks", text_of("{'name':'%s','stats':{'ready':500}}", name));
    edit("olga", "/units/south-tanks", text_of("{'name':'%s','stats':{'ready':500}}", name));
    const char *modifier = text_of("{'label':'%s','value':1}", name);
    const char *attack =
        war_attack("alice", war_battle(),
                   "{" SHOT ",'repeat':100,'note':'%s','situation':{'modifiers':[%s%s]}}",
                   repeated("*", 4000), repeated(text_of("%s,", modifier), 19), modifier);
    const struct response *rolled = act_on("dora", attack, "roll", "{}");
    act_on("dora", attack, "rulings", text_of("{'text':'%s'}", repeated("🚀", 4000)));

    const char *post = report_of(attack, "discord");
    cr_assert_leq(utf16_length(post), 2000);
    assert_contains(post, "**100 exchanges:**");
    assert_contains(post, "Ruling by dora");
    cr_assert_str_eq(last_line(post), header_of(rolled, "Herald-Entry"));
}

/* Puts `text` in every field that a user can write, and gives the battle's path. */
static const char *battle_written_in(const char *text)
{
    const char *named = text_of("{'name':'%s'}", text);
    edit("olga", "/nations/north", named);
    edit("olga", "/units/north-tanks", named);
    const struct response *requested = POST(
        "alice", WAR "/battles",
        "{'title':'%s','sides':[['north'],['south']],'thread_url':'https://a.example/[b]'}", text);
    const char *battle = header_of(requested, "Location");
    act_on("dora", battle, "accept", "{}");
    act_on("dora", battle, "rounds", "{}");
    const char *lines = text_of("%s\\n%s", text, text);
    const char *attack = war_attack(
        "alice", battle, "{" SHOT ",'note':'%s','post_url':'https://a.example/[i]'}", lines);
    act_on("bob", attack, "answer", text_of("{'note':'%s'}", lines));
    edit("dora", "/units/south-tanks", text_of("{'name':'%s','reason':'%s'}", text, lines));
    act_on("dora", attack, "approve",
           text_of("{'situation':{'modifiers':[{'label':'%s','value':-30}]},'reason':'%s'}", text,
                   lines));
    act_on("dora", attack, "roll", "{}");
    act_on("dora", attack, "rulings", text_of("{'text':'%s'}", lines));
    act_on("dora", war_shot(battle), "reject", text_of("{'reason':'%s'}", lines));
    act_on("dora", battle, "close", "{}");
    return battle;
}

Test(posts, names_and_notes_stay_text_in_every_post)
{
    static const char *const HOSTILE[] = {"[/b][/table]", "`@everyone", "[X] www.a.example"};
    static const char *const POSTS[] = {"", "/rounds/1", "/attacks/1", "/attacks/2"};
    const char *harmless = battle_written_in("Z");
    for (size_t name = 0; name < 3; name++) {
        const char *battle = battle_written_in(HOSTILE[name]);
        for (size_t index = 0; index < 4 * FORMAT_COUNT; index++) {
            const char *format = FORMATS[index / 4];
            const char *post = report_of(text_of("%s%s", battle, POSTS[index % 4]), format);
            const char *model = report_of(text_of("%s%s", harmless, POSTS[index % 4]), format);
            assert_contains(as_read(post, format), HOSTILE[name]);
            assert_inert(post, format);
            cr_assert_str_eq(markup_of(post, format), markup_of(model, format), "%s", post);
        }
    }
}

Test(posts, an_unofficial_result_says_so_in_every_format)
{
    for (size_t index = 0; index < FORMAT_COUNT; index++) {
        const char *post =
            POST(NULL, text_of("/v1/systems/world-story/report?format=%s", FORMATS[index]),
                 "{'action':'shot','attackers':[{'id':'tanks','stats':{'class':'light-tank'}}],"
                 "'defenders':[{'id':'guns','stats':{'class':'artillery','ready':4}}],"
                 "'situation':{'modifiers':[{'label':'Sure','value':-30}]},'dice':[3,4]}")
                ->text;
        assert_contains(post, "tanks against guns.");
        assert_contains(post, "ready 3, destroyed 1");
        assert_contains(post, "This result is unofficial");
        assert_contains(post, "Its dice were given, not thrown.");
        assert_lacks(post, "Assurance");
    }
}

Test(posts, a_mistyped_format_is_named_with_the_nearest)
{
    const struct response *refused = GET(NULL, "%s/report?format=xenfor", war_battle());
    assert_status(refused, 422);
    assert_contains(refused->text, "xenforo");
}

Test(posts, a_rejected_sealed_attack_names_who_held_back)
{
    const char *attack = war_shot(war_sealed_battle());
    act_on("bob", attack, "seal", text_of("{'hash':'%s'}", repeated("ab", 32)));
    act_on("dora", attack, "approve", "{}");
    act_on("dora", attack, "reject", "{'reason':'A week has passed.'}");
    assert_contains(report_of(attack, "text"), "The secret of bob was not revealed.");
}
