/* Checking a real roll with nothing of Herald's: by the manual's recipe, and by its words. */
#include "verify/forger.h"

#include <sodium.h>

#define MANUAL SOURCE_DIR "/api-docs/reference/log-format.md"

TestSuite(recipe, .init = start_fought_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *server_key(void)
{
    return string_at(GET(NULL, "/v1/server"), "/public_key");
}

static const struct run *follow_recipe_with(const char *key, const char *receipt)
{
    workspace_write("receipt.jsonl", receipt);
    return shell("sed -n '/^## Checking one roll/,$p' " MANUAL
                 " | sed -n '/^```sh$/,/^```$/p' | grep -v '^```' >check-roll.sh;"
                 "KEY=%s sh check-roll.sh",
                 key);
}

static const struct run *follow_recipe(const char *receipt)
{
    return follow_recipe_with(server_key(), receipt);
}

static const char *hash_of(const char *secret)
{
    return text_of("%.64s", shell("printf %s | openssl dgst -sha256 -r", secret)->out);
}

Test(recipe, openssl_accepts_the_signatures_and_finds_the_same_dice)
{
    const struct response *attack = GET(NULL, FIRST_BATTLE "/attacks/1");
    const struct run *check = follow_recipe(GET(NULL, FIRST_BATTLE "/attacks/1/receipt")->text);
    assert_status(check, 0);
    assert_contains(check->out, "Signature Verified Successfully");
    assert_contains(check->out, text_of("d6: %d\nd6: %d\n",
                                        number_at(attack, "/result/exchanges/0/throws/0/faces/0"),
                                        number_at(attack, "/result/exchanges/0/throws/0/faces/1")));
}

Test(recipe, it_follows_a_sealed_salvo_past_one_block)
{
    const char *attack = war_attack("alice", war_sealed_battle(),
                                    "{'action':'shot','attackers':['north-tanks'],"
                                    "'defenders':['south-tanks'],'repeat':6}");
    const char *secrets[] = {repeated("a", 64), repeated("b", 64)};
    assert_status(POST("bob", text_of("%s/seal", attack), "{'hash':'%s'}", hash_of(secrets[1])),
                  200);
    assert_status(POST("alice", text_of("%s/seal", attack), "{'hash':'%s'}", hash_of(secrets[0])),
                  200);
    assert_status(POST("dora", text_of("%s/approve", attack), "{}"), 200);
    assert_status(POST("bob", text_of("%s/reveal", attack), "{'secret':'%s'}", secrets[1]), 200);
    assert_status(POST("alice", text_of("%s/reveal", attack), "{'secret':'%s'}", secrets[0]), 200);
    assert_at(POST("dora", text_of("%s/roll", attack), "{}"), "/assurance", "'sealed'");

    const struct run *check = follow_recipe(GET(NULL, "%s/receipt", attack)->text);
    assert_status(check, 0);
    assert_contains(check->out, "All 12 dice follow");
}

Test(recipe, it_follows_a_change_of_key)
{
    const char *old_key = server_key();
    const char *attack = war_shot(FIRST_BATTLE);
    daemon_stop();
    assert_status(shell("herald key rotate --data data"), 0);
    daemon_start(0);
    assert_status(POST("dora", text_of("%s/roll", attack), "{}"), 200);
    const struct run *check = follow_recipe_with(old_key, GET(NULL, "%s/receipt", attack)->text);
    assert_status(check, 0);
    assert_contains(check->out, "All 2 dice follow");
}

Test(recipe, it_catches_a_changed_line_another_seed_and_a_turned_die)
{
    const char *receipt = "sed -n '/battle.accepted/,/attack.rolled/p'";
    const struct run *changed =
        follow_recipe(shell("%s war.jsonl | sed s/dora/dirk/", receipt)->out);
    assert_status(changed, 1);
    assert_contains(changed->out, "Signature Verification Failure");

    json_t *log = forger_take_log();
    int roll = forger_find(log, "attack.rolled", 1);
    assert_sound(forger_publish(log));
    assert_status(follow_recipe(shell("%s forged.jsonl", receipt)->out), 0);

    const char *face = "/data/result/exchanges/0/throws/0/faces/1";
    forger_set(log, roll, face, "%d", 7 - (int)json_integer_value(forger_read(log, roll, face)));
    forger_publish(log);
    assert_contains(follow_recipe(shell("%s forged.jsonl", receipt)->out)->out, "WRONG: a die");

    forger_set(log, roll, "/data/seed", "'%s'", repeated("0", 64));
    forger_publish(log);
    assert_contains(follow_recipe(shell("%s forged.jsonl", receipt)->out)->out, "WRONG: the seed");
}

Test(recipe, a_great_throw_is_the_words_of_the_hmac_in_order)
{
    const char *attack =
        war_attack("bob", FIRST_BATTLE,
                   "{'action':'dice','situation':{'count':500,'sides':100},'nonce':'0f'}");
    const struct response *rolled = POST("dora", text_of("%s/roll", attack), "{}");
    unsigned char seed[crypto_auth_hmacsha256_KEYBYTES];
    cr_assert_geq(sodium_init(), 0);
    cr_assert_eq(
        sodium_hex2bin(seed, sizeof seed, string_at(rolled, "/seed"), 64, NULL, NULL, NULL), 0);

    unsigned char message[] = "[\"herald-dice-1\",\"war\",1,3,\"0f\",[]]\0\0\0";
    for (int die = 0; die < 500; message[sizeof message - 1]++) {
        unsigned char block[crypto_auth_hmacsha256_BYTES];
        crypto_auth_hmacsha256(block, message, sizeof message, seed);
        for (const unsigned char *at = block; at < block + sizeof block && die < 500; at += 4) {
            uint32_t word =
                (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
            if (word < 4294967200U)
                assert_at(rolled, text_of("/result/exchanges/0/throws/0/faces/%d", die++), "%u",
                          word % 100 + 1);
        }
    }
}

Test(recipe, the_manual_has_a_row_for_each_type_of_entry_with_its_fields)
{
    const struct run *missing =
        shell("for schema in " SOURCE_DIR
              "/schema/log/v1/entries/*.*.json; do type=$(basename $schema .json);"
              "  for field in $(jq -r '.properties | keys[]' $schema); do"
              "    grep \"^| .$type. |\" " MANUAL
              " | grep -Eq \"[^a-z_]$field[?]?\\`\" || echo $type $field;"
              "  done; "
              "done");
    cr_assert_str_empty(missing->err);
    cr_assert_str_empty(missing->out, "The manual lacks:\n%s", missing->out);
}
