/* Sealed battles, from the seal to the roll, and the assurance that each roll earns. */
#include "harness/harness.h"

#include <herald/log.h>
#include <stdlib.h>

TestSuite(sealed, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *secret_of(const char *user, const char *attack)
{
    char secret[HERALD_HEX_SIZE];
    const char *words = text_of("%s %s", user, attack);
    herald_hash(words, strlen(words), secret);
    return text_of("%s", secret);
}

static const struct response *seal_with(const char *user, const char *attack, const char *secret)
{
    char hash[HERALD_HEX_SIZE];
    herald_hash(secret, strlen(secret), hash);
    return POST(user, text_of("%s/seal", attack), "{'hash':'%s'}", hash);
}

static const struct response *seal(const char *user, const char *attack)
{
    return seal_with(user, attack, secret_of(user, attack));
}

static const struct response *reveal(const char *user, const char *attack)
{
    return POST(user, text_of("%s/reveal", attack), "{'secret':'%s'}", secret_of(user, attack));
}

static const struct response *direct(const char *path, const char *verb)
{
    return POST("dora", text_of("%s/%s", path, verb),
                strcmp(verb, "reject") == 0 ? "{'reason':'No reply.'}" : "{}");
}

static const char *sealed_by_both(const char *attack)
{
    assert_status(seal("alice", attack), 200);
    assert_status(seal("bob", attack), 200);
    assert_status(direct(attack, "approve"), 200);
    return attack;
}

static void assert_sound(void)
{
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(sealed, both_secrets_go_into_the_dice)
{
    const char *attack = sealed_by_both(war_attack(
        "alice", war_sealed_battle(), "{'action':'dice','situation':{'count':1,'sides':1000}}"));
    assert_status(reveal("bob", attack), 200);
    assert_status(reveal("alice", attack), 200);
    const struct response *rolled = direct(attack, "roll");
    assert_at(rolled, "/assurance", "'sealed'");

    const struct run *word = shell(
        "{ printf '[\"herald-dice-1\",\"war\",1,1,\"\",[\"%s\",\"%s\"]]'; head -c 4 /dev/zero; }"
        " | openssl dgst -sha256 -mac HMAC -macopt hexkey:%s -r | cut -c 1-8",
        secret_of("alice", attack), secret_of("bob", attack), string_at(rolled, "/seed"));
    assert_at(rolled, "/result/exchanges/0/throws/0/faces", "[%lu]",
              strtoul(word->out, NULL, 16) % 1000 + 1);
    assert_sound();
}

Test(sealed, each_step_waits_for_the_one_before)
{
    const char *attack = war_shot(war_sealed_battle());
    assert_status(seal("alice", attack), 200);
    assert_problem(seal_with("alice", attack, "another"), 409, "wrong-state");
    assert_problem(reveal("alice", attack), 409, "wrong-state");
    assert_problem(direct(attack, "roll"), 409, "wrong-state");

    assert_status(direct(attack, "approve"), 200);
    assert_problem(seal("bob", attack), 409, "wrong-state");
    assert_problem(direct(attack, "roll"), 409, "wrong-state");
    assert_invalid(
        POST("alice", text_of("%s/reveal", attack), "{'secret':'%s'}", repeated("0", 64)),
        "/secret");
    assert_status(reveal("alice", attack), 200);
    assert_status(direct(attack, "roll"), 200);
}

Test(sealed, only_the_two_sides_seal_and_never_with_a_hash_seen_before)
{
    const char *attack = war_shot(war_sealed_battle());
    assert_problem(seal("dora", attack), 403, "forbidden");
    assert_problem(seal("carol", attack), 403, "forbidden");
    assert_status(seal("alice", attack), 200);
    assert_problem(seal_with("bob", attack, secret_of("alice", attack)), 409, "taken");
    assert_problem(seal("alice", war_shot(war_battle())), 409, "wrong-state");
}

Test(sealed, the_log_and_the_audit_show_who_held_back)
{
    const char *battle = war_sealed_battle();
    const char *attack = sealed_by_both(war_shot(battle));
    assert_status(reveal("alice", attack), 200);
    assert_at(direct(battle, "roll"), "/left", "[1]");

    int entry = number_at(direct(attack, "reject"), "/entry");
    assert_at(GET(NULL, WAR "/log/%d", entry), "/entry/data/withheld", "['defender']");
    const json_t *rejected = value_at(GET(NULL, WAR "/audit"), "/directors/1/rejected/0");
    assert_like(rejected, "", "{'withheld':['defender'],'would_have_rolled':'unknown'}");
    assert_contains(string_at(rejected, "/cause"), "bob");
    assert_sound();
}

Test(sealed, nobody_held_back_if_it_was_rejected_before_approval)
{
    const char *attack = war_shot(war_sealed_battle());
    assert_status(seal("alice", attack), 200);
    assert_status(direct(attack, "reject"), 200);
    const json_t *rejected = value_at(GET(NULL, WAR "/audit"), "/directors/1/rejected/0");
    assert_at(rejected, "/would_have_rolled", "'unknown'");
    cr_assert_null(value_at(rejected, "/withheld"));
}

Test(sealed, once_all_is_revealed_it_can_only_be_rolled)
{
    const char *battle = war_sealed_battle();
    const char *attack = sealed_by_both(war_shot(battle));
    assert_status(reveal("alice", attack), 200);
    assert_status(reveal("bob", attack), 200);
    assert_problem(direct(attack, "reject"), 409, "wrong-state");
    assert_problem(direct(battle, "close"), 409, "wrong-state");
    assert_status(POST("alice", text_of("%s/withdraw", attack), "{'reason':'x'}"), 409);

    assert_status(direct(battle, "release"), 200);
    assert_problem(POST("olga", text_of("%s/close", battle), "{}"), 409, "wrong-state");
    assert_status(POST("dirk", text_of("%s/accept", battle), "{}"), 200);
    assert_at(POST("dirk", text_of("%s/roll", attack), "{}"), "/assurance", "'sealed'");
}

Test(sealed, each_roll_earns_the_first_assurance_that_fits)
{
    static const struct {
        const char *filer, *nonce, *sealers[2], *assurance;
    } CASES[] = {
        {"alice", "", {"alice", "bob"}, "sealed"}, {"dora", "", {"alice", "bob"}, "sealed"},
        {"alice", "ab", {"alice"}, "committed"},   {"alice", "ab", {NULL}, "committed"},
        {"alice", "", {"bob"}, "signed"},          {"dora", "ab", {NULL}, "signed"},
    };
    const char *battle = war_sealed_battle();
    for (size_t index = 0; index < sizeof CASES / sizeof *CASES; index++) {
        const char *attack = war_attack(CASES[index].filer, battle,
                                        "{'action':'shot','attackers':['north-tanks'],"
                                        "'defenders':['south-tanks'],'nonce':'%s'}",
                                        CASES[index].nonce);
        for (size_t side = 0; side < 2 && CASES[index].sealers[side]; side++)
            assert_status(seal(CASES[index].sealers[side], attack), 200);
        assert_status(direct(attack, "approve"), 200);
        for (size_t side = 0; side < 2 && CASES[index].sealers[side]; side++)
            assert_status(reveal(CASES[index].sealers[side], attack), 200);
        assert_at(direct(attack, "roll"), "/assurance", "'%s'", CASES[index].assurance);
    }
    assert_sound();
}

Test(sealed, one_user_on_both_sides_does_not_earn_sealed)
{
    assert_status(PATCH("olga", WAR "/nations/south", "{'players':['alice']}"), 200);
    const char *attack = war_shot(war_sealed_battle());
    const char *second = repeated("7", 64);
    assert_status(seal("alice", attack), 200);
    assert_status(seal_with("alice", attack, second), 200);
    assert_status(direct(attack, "approve"), 200);
    assert_status(reveal("alice", attack), 200);
    assert_status(POST("alice", text_of("%s/reveal", attack), "{'secret':'%s'}", second), 200);
    assert_at(direct(attack, "roll"), "/assurance", "'signed'");
}
