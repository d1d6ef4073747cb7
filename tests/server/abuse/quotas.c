/* Quotas on what is stored, and what a full campaign can still do. */
#include "abuse/heavy.h"
#include "harness/harness.h"

TestSuite(quotas, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static void restart_with(const char *quota)
{
    daemon_stop();
    daemon_start(.flags = text_of("--rate-limit 100000 %s", quota));
}

static int entries(void)
{
    return number_at(GET("olga", WAR), "/entries");
}

static const struct response *act_on(const char *user, const char *path, const char *verb,
                                     const char *body)
{
    return POST(user, text_of("%s/%s", path, verb), "%s", body);
}

static const struct response *found(const char *user, const char *name)
{
    return POST(user, "/v1/campaigns", "{'name':'%s','system':'world-story'}", name);
}

Test(quotas, campaigns_are_counted_for_each_creator)
{
    restart_with("--max-campaigns 2");
    assert_status(found("olga", "Second"), 201);
    assert_problem(found("olga", "Third"), 409, "limit-reached");
    assert_status(found("alice", "Third"), 201);
}

Test(quotas, a_rate_limit_of_zero_lifts_them)
{
    restart_with("--rate-limit 0 --max-campaigns 1 --max-entries 1");
    assert_status(found("olga", "Second"), 201);
    war_battle();
}

Test(quotas, a_sheet_that_would_pass_the_entries_adds_none)
{
    int before = entries();
    restart_with(text_of("--max-entries %d", before + 2));
    const char *two = "name,nation,class\nA,north,frigate\nB,north,frigate\n";
    assert_problem(CALL("POST", "olga", WAR "/units", text_of("%sC,north,frigate\n", two),
                        .headers = {"Content-Type: text/csv"}),
                   409, "limit-reached");
    cr_assert_eq(entries(), before);
    assert_at(CALL("POST", "olga", WAR "/units", two, .headers = {"Content-Type: text/csv"}),
              "/created", "2");
}

Test(quotas, a_full_campaign_takes_nothing_new_but_can_be_wound_up)
{
    const char *battle = war_battle();
    const char *attacks[] = {war_shot(battle), war_shot(battle), war_shot(battle),
                             war_shot(battle)};
    const char *sealed = war_sealed_battle();
    war_shot(sealed);
    restart_with(text_of("--max-entries %d", entries()));
    assert_problem(act_on("dora", battle, "rounds", "{}"), 409, "limit-reached");
    assert_problem(act_on("alice", battle, "rounds", "{}"), 403, "not-director");

    assert_status(act_on("dora", attacks[0], "roll", "{}"), 200);
    const struct response *rejected = act_on("dora", attacks[1], "reject", "{'reason':'r'}");
    assert_status(act_on("alice", attacks[2], "withdraw", "{'reason':'r'}"), 200);
    assert_status(
        act_on("olga", WAR, text_of("log/%d/redact", number_at(rejected, "/entry")), "{}"), 200);
    assert_status(act_on("dora", sealed, "close", "{}"), 200);
    assert_status(act_on("olga", WAR, "directors/dora/revoke", "{'reason':'r'}"), 200);
    assert_status(act_on("dirk", battle, "accept", "{}"), 200);
    assert_at(act_on("dirk", battle, "roll", "{}"), "/rolled", "[4]");
    assert_status(DELETE("olga", WAR "/members/mia"), 204);
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(quotas, bytes_stop_filings_at_the_quota_and_rolls_at_twice_it)
{
    const char *battle = war_battle();
    const char *attacks[8];
    for (size_t index = 0; index < 8; index++)
        attacks[index] = heavy_attack(battle);
    restart_with("--max-log-mib 1");
    size_t rolled = 0;
    while (rolled < 7 && act_on("dora", attacks[rolled], "roll", "{}")->status == 200)
        rolled++;
    size_t size = GET(NULL, WAR "/log.jsonl")->size;
    cr_assert(size > 2 << 20 && size < 3 << 20, "%zu", size);
    assert_problem(act_on("dora", attacks[rolled], "roll", "{}"), 409, "limit-reached");
    assert_problem(act_on("dora", battle, "rounds", "{}"), 409, "limit-reached");
    assert_status(act_on("dora", battle, "close", "{}"), 200);
}

static const struct response *with_key(int key, const char *path)
{
    return CALL("POST", "dora", path, "{}", .headers = {text_of("Idempotency-Key: %d", key)});
}

Test(quotas, the_oldest_kept_replies_make_room_for_new_ones)
{
    const char *battle = war_battle();
    const char *rounds = text_of("%s/rounds", battle);
    const char *roll = text_of("%s/roll", heavy_attack(battle));
    restart_with("--max-kept-mib 1");
    assert_at(with_key(0, rounds), "/id", "1");
    for (int key = 1; key <= 8; key++)
        assert_status(with_key(key, roll), 200);
    assert_at(with_key(9, rounds), "/id", "2");
    assert_at(with_key(9, rounds), "/id", "2");
    assert_at(with_key(0, rounds), "/id", "3");
}

Test(quotas, free_text_counts_until_it_is_erased)
{
    restart_with("--max-log-mib 1");
    const char *note = repeated("\\u2694", 4000);
    const struct response *edit;
    int edits = 0;
    do
        edit = PATCH("alice", WAR "/units/north-tanks", "{'name':'T','reason':'%s'}", note);
    while (edit->status == 200 && ++edits < 100);
    assert_problem(edit, 409, "limit-reached");
    cr_assert_gt(edits, 80);

    int last = entries();
    for (int seq = last - 1; seq <= last; seq++)
        assert_status(act_on("olga", WAR, text_of("log/%d/redact", seq), "{}"), 200);
    assert_status(PATCH("alice", WAR "/units/north-tanks", "{'name':'U'}"), 200);
}

Test(quotas, a_full_campaign_can_have_a_director_while_a_battle_needs_one)
{
    const char *battle = war_battle();
    war_shot(battle);
    restart_with(text_of("--max-entries %d", entries()));
    assert_problem(act_on("olga", WAR, "directors", "{'user':'mia'}"), 409, "limit-reached");
    assert_status(DELETE("dora", WAR "/members/dora"), 204);
    assert_status(DELETE("dirk", WAR "/members/dirk"), 204);

    int designated = 0;
    while (designated < 30 && act_on("olga", WAR, "directors", "{'user':'oscar'}")->status == 201) {
        assert_status(act_on("olga", WAR, "directors/oscar/revoke", "{'reason':'r'}"), 200);
        if (++designated == 3) {
            assert_status(act_on("olga", WAR, "directors", "{'user':'mia'}"), 201);
            assert_status(act_on("mia", battle, "accept", "{}"), 200);
            assert_at(act_on("mia", battle, "roll", "{}"), "/rolled", "[1]");
            assert_status(act_on("olga", WAR, "directors/mia/revoke", "{'reason':'r'}"), 200);
        }
    }
    cr_assert_eq(designated, 19);
    assert_status(act_on("olga", battle, "close", "{}"), 200);
}

Test(quotas, an_attack_has_100_answers_and_rulings)
{
    const char *attack = war_shot(war_battle());
    restart_with("");
    assert_status(act_on("bob", attack, "answer", "{'note':'n'}"), 200);
    assert_status(act_on("dora", attack, "roll", "{}"), 200);
    for (int remark = 2; remark <= 100; remark++)
        assert_status(act_on("dora", attack, "rulings", "{'text':'t'}"), 201);
    assert_problem(act_on("dora", attack, "rulings", "{'text':'t'}"), 409, "limit-reached");
}

Test(quotas, rolling_a_battle_leaves_what_follows_4_mib_for_the_next_call)
{
    enum {
        ATTACKS = 11
    };
    const char *battle = war_battle();
    for (int filed = 0; filed < ATTACKS; filed++)
        heavy_attack(battle);
    int left = length_at(act_on("dora", battle, "roll", "{}"), "/left");
    cr_assert(left > 0 && left < ATTACKS / 2, "%d", left);
    cr_assert_eq(length_at(act_on("dora", battle, "roll", "{}"), "/rolled"), left);
}
