/* A host with the key cannot change what a secret held, or which orders are filed. */
#include "secrets/sets.h"

static void start_played_round(void)
{
    start_first_round();
    north_hides_orders();
    south_hides_orders();
    assert_status(POST("dora", BATTLE "/orders/open", "{}"), 200);
    assert_status(POST("dora", BATTLE "/roll", "{}"), 200);
    const struct response *roll =
        POST("dora", WAR "/rolls", "{'formula':'d6','secret':true,'purpose':'p'}");
    assert_status(POST("dora", text_of("%s/open", header_of(roll, "Location")), "{}"), 200);
}

TestSuite(secret_forgeries, .init = start_played_round, .fini = finish_test,
          .timeout = TEST_SECONDS);

#define OTHER_HEX "'1111111111111111111111111111111111111111111111111111111111111111'"

Test(secret_forgeries, each_is_caught_at_its_own_entry)
{
    static const struct {
        const char *type;
        int nth;
        const char *pointer;
        const char *value;
        const char *code;
    } FORGERIES[] = {
        {"orders.opened", 1, "/data/content/attacks/0/repeat", "9", "mismatch"},
        {"orders.opened", 1, "/data/filed", "[1]", "mismatch"},
        {"orders.opened", 1, "/actor", "'dirk'", "not-director"},
        {"attack.filed", 1, "/data/defenders", "['south-infantry']", "mismatch"},
        {"attack.filed", 1, "/data/nonce", "'ab'", "mismatch"},
        {"attack.filed", 1, "/actor", "'bob'", "forbidden"},
        {"attack.rolled", 2, "/data/orders_seed", OTHER_HEX, "bad-seed"},
        {"roll.opened", 1, "/data/content/formula", "'d6 + 9'", "mismatch"},
        {"roll.opened", 1, "/data/seed", OTHER_HEX, "bad-seed"},
    };
    assert_sound(forger_publish(forger_take_log()));
    for (size_t index = 0; index < sizeof FORGERIES / sizeof *FORGERIES; index++) {
        json_t *log = forger_take_log();
        int seq = forger_find(log, FORGERIES[index].type, FORGERIES[index].nth);
        forger_set(log, seq, FORGERIES[index].pointer, "%s", FORGERIES[index].value);
        assert_unsound(forger_publish(log), seq, FORGERIES[index].code);
    }
}

Test(secret_forgeries, no_order_and_no_nation_can_be_left_out)
{
    for (int filed = 1; filed <= 2; filed++) {
        json_t *log = forger_take_log();
        forger_end_at(log, forger_find(log, "attack.filed", filed));
        json_auto_t *round = json_pack("{s:i, s:i}", "battle", 1, "round", 2);
        int seq = forger_append(log, "dora", "round.begun", round);
        assert_unsound(forger_publish(log), seq, "wrong-state");
    }
}
