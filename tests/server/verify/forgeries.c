/* Entries that the host signed and chained perfectly, and that still break the law. Each test first
 * shows that the same handling passes when it tells no lie. */
#include "verify/forger.h"

#include <herald/log.h>

#define OTHER_HEX "abababababababababababababababababababababababababababababababab"
#define EXCHANGE "/data/result/exchanges/0"

TestSuite(forgeries, .init = start_fought_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *text_in(const json_t *log, int seq, const char *pointer)
{
    return text_of("%s", json_string_value(forger_read(log, seq, pointer)));
}

static int number_in(const json_t *log, int seq, const char *pointer)
{
    return (int)json_integer_value(forger_read(log, seq, pointer));
}

/* The log passes as it is, and fails at that entry once the value is changed. */
static const struct run *catch_lie(json_t *log, int seq, const char *pointer, const char *lie,
                                   const char *code)
{
    assert_sound(forger_publish(log));
    forger_set(log, seq, pointer, "%s", lie);
    const struct run *audit = forger_publish(log);
    assert_unsound(audit, seq, code);
    return audit;
}

static void catch_lie_in_roll(const char *pointer, const char *lie, const char *code)
{
    json_t *log = forger_take_log();
    catch_lie(log, forger_find(log, "attack.rolled", 1), pointer, lie, code);
}

Test(forgeries, an_honest_forger_makes_the_very_same_entries)
{
    const struct run *copy = forger_publish(forger_take_log());
    assert_sound(copy);
    assert_at(copy, "/head", "'%s'", string_at(GET(NULL, WAR), "/head"));
}

Test(forgeries, prose_is_signed_but_not_compared)
{
    json_t *log = forger_take_log();
    forger_set(log, forger_find(log, "attack.rolled", 1), EXCHANGE "/summary", "'Reworded.'");
    assert_sound(forger_publish(log));
}

Test(forgeries, a_turned_die_is_caught_and_pointed_at)
{
    json_t *log = forger_take_log();
    int roll = forger_find(log, "attack.rolled", 1);
    const char *face = EXCHANGE "/throws/0/faces/0";
    const char *turned = text_of("%d", 7 - number_in(log, roll, face));
    assert_at(catch_lie(log, roll, face, turned, "mismatch"), "/error/pointer", "'/entry%s'", face);
}

Test(forgeries, another_seed_is_caught)
{
    catch_lie_in_roll("/data/seed", "'" OTHER_HEX "'", "bad-seed");
}

Test(forgeries, another_outcome_is_caught)
{
    json_t *log = forger_take_log();
    int roll = forger_find(log, "attack.rolled", 1);
    bool destroyed = strcmp(text_in(log, roll, EXCHANGE "/outcome"), "destroyed") == 0;
    catch_lie(log, roll, EXCHANGE "/outcome", destroyed ? "'damaged'" : "'destroyed'", "mismatch");
}

Test(forgeries, another_step_value_is_caught)
{
    catch_lie_in_roll(EXCHANGE "/steps/0/value", "9", "mismatch");
}

Test(forgeries, another_loss_is_caught)
{
    catch_lie_in_roll("/data/result/after/south-tanks/ready", "3", "mismatch");
}

Test(forgeries, an_assurance_that_was_not_earned_is_caught)
{
    catch_lie_in_roll("/data/assurance", "'sealed'", "mismatch");
}

Test(forgeries, a_roll_by_a_player_is_caught)
{
    catch_lie_in_roll("/actor", "'alice'", "not-director");
}

Test(forgeries, a_roll_by_another_director_is_caught)
{
    catch_lie_in_roll("/actor", "'dirk'", "not-director");
}

Test(forgeries, a_padded_rating_is_caught)
{
    json_t *log = forger_take_log();
    catch_lie(log, forger_find(log, "attack.approved", 1), "/data/input/attackers/0/science", "210",
              "mismatch");
}

Test(forgeries, an_amendment_that_is_not_owned_up_to_is_caught)
{
    json_t *log = forger_take_log();
    catch_lie(log, forger_find(log, "attack.approved", 1), "/data/input/situation",
              "{'modifiers':[{'label':'smoke','value':5}]}", "mismatch");
}

Test(forgeries, a_commitment_made_only_with_its_attack_is_caught)
{
    json_t *log = forger_take_log();
    int filing = forger_find(log, "attack.filed", 2);
    forger_end_at(log, filing);
    catch_lie(log, filing, "/data/commitment", "'" OTHER_HEX "'", "stale-commitment");
}

Test(forgeries, a_commitment_whose_seed_is_already_out_is_caught)
{
    json_t *log = forger_take_log();
    int filing = forger_find(log, "attack.filed", 2);
    const char *spent = text_in(log, forger_find(log, "attack.filed", 1), "/data/commitment");
    forger_set(log, filing, "/data/next_commitment", "'" OTHER_HEX "'");
    catch_lie(log, filing, "/data/next_commitment", text_of("'%s'", spent), "bad-seed");
}

Test(forgeries, two_battles_cannot_share_a_commitment)
{
    war_battle();
    json_t *log = forger_take_log();
    const char *unspent =
        text_in(log, forger_find(log, "attack.filed", 2), "/data/next_commitment");
    catch_lie(log, forger_find(log, "battle.accepted", 2), "/data/next_commitment",
              text_of("'%s'", unspent), "bad-seed");
}

Test(forgeries, a_restore_cannot_keep_a_commitment)
{
    json_t *log = forger_take_log();
    const char *unspent =
        text_in(log, forger_find(log, "attack.filed", 2), "/data/next_commitment");
    json_auto_t *data =
        json_pack("{s:[{s:i, s:s}]}", "commitments", "battle", 1, "next_commitment", OTHER_HEX);
    catch_lie(log, forger_append(log, "olga", "campaign.restored", data),
              "/data/commitments/0/next_commitment", text_of("'%s'", unspent), "bad-seed");
}

Test(forgeries, a_takeover_cannot_change_the_dice)
{
    assert_status(POST("dora", FIRST_BATTLE "/release", "{}"), 200);
    assert_status(POST("dirk", FIRST_BATTLE "/accept", "{}"), 200);
    json_t *log = forger_take_log();
    catch_lie(log, forger_find(log, "battle.accepted", 2), "/data/next_commitment",
              "'" OTHER_HEX "'", "mismatch");
}

Test(forgeries, an_attack_rolled_twice_is_caught)
{
    json_t *log = forger_take_log();
    int last = forger_find(log, "attack.rolled", 2);
    json_auto_t *roll = json_incref(forger_read(log, last, "/data"));
    forger_end_at(log, last - 1);
    forger_append(log, "dora", "attack.rolled", roll);
    assert_sound(forger_publish(log));

    int again = forger_append(log, "dora", "attack.rolled", roll);
    assert_unsound(forger_publish(log), again, "wrong-state");
}

Test(forgeries, a_roll_without_an_approval_is_caught)
{
    json_t *log = forger_take_log();
    assert_sound(forger_publish(log));
    int approval = forger_find(log, "attack.approved", 2);
    json_array_remove(log, (size_t)approval - 1);
    assert_unsound(forger_publish(log), approval, "wrong-state");
}

Test(forgeries, a_rejection_cannot_hide_its_dice)
{
    assert_status(POST("dora", text_of("%s/reject", war_shot(FIRST_BATTLE)), "{'reason':'No.'}"),
                  200);
    json_t *log = forger_take_log();
    catch_lie(log, forger_find(log, "attack.rejected", 1), "/data/seed", "'" OTHER_HEX "'",
              "bad-seed");
}

Test(forgeries, an_owner_cannot_reject_an_attack_by_pretending_to_close)
{
    war_shot(FIRST_BATTLE);
    assert_status(POST("olga", FIRST_BATTLE "/release", "{}"), 200);
    assert_status(POST("olga", FIRST_BATTLE "/close", "{}"), 200);
    json_t *log = forger_take_log();
    assert_sound(forger_publish(log));

    forger_end_at(log, forger_find(log, "attack.rejected", 1));
    json_auto_t *data = json_pack("{s:s}", "name", "The war goes on");
    int next = forger_append(log, "olga", "campaign.updated", data);
    assert_unsound(forger_publish(log), next, "wrong-state");
}

Test(forgeries, a_secret_other_than_the_one_sealed_is_caught)
{
    const char *secret = repeated("1", 64);
    char hash[HERALD_HEX_SIZE];
    herald_hash(secret, strlen(secret), hash);
    const char *attack = war_shot(war_sealed_battle());
    assert_status(POST("bob", text_of("%s/seal", attack), "{'hash':'%s'}", hash), 200);
    assert_status(POST("dora", text_of("%s/approve", attack), "{}"), 200);
    assert_status(POST("bob", text_of("%s/reveal", attack), "{'secret':'%s'}", secret), 200);

    json_t *log = forger_take_log();
    catch_lie(log, forger_find(log, "attack.revealed", 1), "/data/secret", "'" OTHER_HEX "'",
              "invalid");
}

Test(forgeries, time_cannot_run_back)
{
    catch_lie_in_roll("/time", "'2001-01-01T00:00:00Z'", "time-reversed");
}

Test(forgeries, a_date_must_exist)
{
    json_t *log = forger_take_log();
    int last = forger_find(log, "attack.rolled", 2);
    forger_set(log, last, "/time", "'2996-02-29T00:00:00Z'");
    catch_lie(log, last, "/time", "'2997-02-29T00:00:00Z'", "invalid");
}

Test(forgeries, a_field_that_its_type_does_not_have_is_caught)
{
    catch_lie_in_roll("/data/official", "true", "invalid");
}

Test(forgeries, a_log_must_begin_by_creating_its_campaign)
{
    json_t *log = forger_take_log();
    const char *key = text_in(log, 1, "/data/public_key");
    assert_sound(forger_publish(log));
    forger_set(log, 1, "/type", "'campaign.moved'");
    forger_set(log, 1, "/data", "{'commitments':[],'owner':'olga','public_key':'%s'}", key);
    forger_publish(log);
    assert_unsound(shell("herald verify forged.jsonl --json --key %s", key), 1, "wrong-state");
}

Test(forgeries, what_is_signed_but_unknown_needs_a_newer_herald)
{
    static const struct {
        int seq;
        const char *pointer;
        const char *value;
    } NOVELTIES[] = {
        {1, "/v", "3"},
        {3, "/v", "3"},
        {3, "/type", "'treaty.signed'"},
        {1, "/data/rules_version", "99"},
        {1, "/data/system", "'space-opera'"},
    };
    for (size_t i = 0; i < sizeof NOVELTIES / sizeof *NOVELTIES; i++) {
        json_t *log = forger_take_log();
        forger_set(log, NOVELTIES[i].seq, NOVELTIES[i].pointer, "%s", NOVELTIES[i].value);
        const struct run *audit = forger_publish(log);
        assert_fault(audit, 2, NOVELTIES[i].seq, "needs-newer");
        assert_contains(string_at(audit, "/error/detail"), "newer herald");
    }
}
