/* Seeded random rulesets, sound and damaged. Each choice is drawn in a statement of its own, so
 * that every compiler makes the same ones. */
#include "literal.h"
#include "trial.h"

#include <herald/buffer.h>
#include <herald/memory.h>
#include <math.h>
#include <sodium.h>
#include <stdlib.h>

enum {
    RULESETS = 150,
    WEIGHED_RULESETS = 20,
    DAMAGED_RULESETS = 600,
    ROLLS = 80,
};

/* Each @ and letter stands for one of that letter's forms. Those that end come first. */
static const struct {
    char letter;
    uint32_t endings;
    const char *forms[32];
} GRAMMAR[] = {
    {'n',
     9,
     {"1",
      "2",
      "3",
      "0.5",
      "x",
      "y",
      "exchange",
      "d3",
      "d4",
      "@u.men",
      "@u.skill",
      "(@n + @n)",
      "(@n - @n)",
      "(@n * @n)",
      "(@n / @n)",
      "(@n > @n)",
      "(@n and @n)",
      "if(@n, @n, @n)",
      "min(@n, @n)",
      "floor(@n)",
      "mod(@n, 3)",
      "sqrt(abs(@n))",
      "t(@n).v",
      "twice(@n)",
      "@d",
      "sum(u.men * @n for u in @l if @n)",
      "max(faces(@d))",
      "@u.nation.gold",
      "(@t = @t)",
      "(@n)^2"}},
    {'d', 5, {"2d3kh", "d3ro1", "d4!", "3dFcs>0cf<0", "3d3min2dl1", "(mod(@n, 3))d3"}},
    {'u', 2, {"item(attackers, 1)", "item(defenders, 1)", "item(@l, d2)"}},
    {'l', 2, {"attackers", "defenders", "list(u for u in @l if u.men > @n)"}},
    {'t', 2, {"\"calm\"", "\"routed\"", "t(@n).word", "@u.mood", "if(@n, @t, @t)"}},
    {'s',
     3,
     {"x = @n", "@u.men -= @n", "outcome @t", "y += @n", "@u.mood = @t", "@u.nation.gold += @n",
      "say \"{x} and {attackers}\"", "if @n\n@s\nelse if @n\n@s\nstop\nend",
      "if @n\n@s\nelse\n@s\nend", "for u in @l by -u.men\nu.men -= @n\nend",
      "for i in 1 to 3\n@s\nif @n\nbreak\nend\nend"}},
};

static void expand(const char *form, int depth, uint64_t *seed, struct herald_buffer *text)
{
    for (; *form; form++) {
        if (*form != '@') {
            herald_buffer_add(text, form, 1);
            continue;
        }
        size_t rule = 0;
        for (form++; GRAMMAR[rule].letter != *form;)
            rule++;
        uint32_t count = GRAMMAR[rule].endings;
        while (depth > 0 && GRAMMAR[rule].forms[count])
            count++;
        expand(GRAMMAR[rule].forms[arbitrary_below(seed, count)], depth - 1, seed, text);
    }
}

static char *any_ruleset(uint64_t *seed)
{
    herald_buffer_auto text = {0};
    expand(HEAD "table t\nk|v|word\n1|1d2|calm\n2-3|25%|routed\ndefine twice(n) = n + n * d2\n"
                "action act: 2 attackers, 2 defenders\nx = 1\ny = d2\n@s\n@s\n@s\n",
           3, seed, &text);
    return herald_buffer_take(&text);
}

static json_t *any_request(void)
{
    return json_of(
        "{'action':'act','repeat':2,'nations':[{'id':'n'}],"
        "'attackers':[{'id':'a','nation':'n','stats':{'men':5}},{'id':'b','nation':'n','stats':{'"
        "men':2}}],"
        "'defenders':[{'id':'c','nation':'n','stats':{'men':9}},{'id':'d','stats':{'men':3}}]}");
}

static void hash_facts(crypto_hash_sha256_state *digest, const json_t *result)
{
    json_auto_t *facts =
        json_pack("[OO]", json_at(result, "/after"), json_at(result, "/nations_after"));
    size_t index;
    json_t *exchange;
    json_array_foreach (json_at(result, "/exchanges"), index, exchange) {
        json_array_append(facts, json_object_get(exchange, "outcome"));
        json_array_append(facts, json_object_get(exchange, "values"));
    }
    struct herald_error error;
    herald_text_auto *whole = herald_json_canonical(result, &index, &error);
    cr_assert_not_null(whole, "%s", error.detail);
    herald_text_auto *bytes = herald_json_canonical(facts, &index, &error);
    crypto_hash_sha256_update(digest, (const unsigned char *)bytes, index);
}

Test(ruleset_arbitrary, every_build_gives_the_same_results)
{
    crypto_hash_sha256_state digest;
    crypto_hash_sha256_init(&digest);
    json_auto_t *request = any_request();
    uint64_t seed = 1;
    for (unsigned i = 0; i < RULESETS; i++) {
        herald_text_auto *text = any_ruleset(&seed);
        RULES_AUTO rules = rules_from(text);
        json_auto_t *result = resolve_seeded(rules, request, i);
        hash_facts(&digest, result);
    }
    unsigned char hash[crypto_hash_sha256_BYTES];
    char hex[2 * sizeof hash + 1];
    crypto_hash_sha256_final(&digest, hash);
    cr_expect_str_eq(sodium_bin2hex(hex, sizeof hex, hash, sizeof hash),
                     "e0f6f2968f8f6e240585739f2652f14ef31dc0c268e6afc4d11d265947591a42",
                     "The digest is %s", hex);
}

static void expect_share(const json_t *odds, double p, int seen, const char *text)
{
    double share = (double)seen / ROLLS;
    double middle = (p + share) / 2;
    double slack = 5 * sqrt(fabs(middle * (1 - middle)) / ROLLS) + 2.0 / ROLLS +
                   2.5 * json_number_value(json_at(odds, "/margin"));
    bool is_impossible = seen && p == 0 && !json_at(odds, "/margin");
    if (fabs(share - p) > slack || is_impossible)
        cr_assert_fail("A chance of %f came up %d times in\n%s", p, seen, text);
}

static void compare_outcomes(const json_t *odds, const json_t *outcomes, const json_t *results,
                             const char *text)
{
    double total = 0;
    size_t index;
    json_t *outcome;
    json_array_foreach (outcomes, index, outcome) {
        int seen = 0;
        for (size_t i = 0; i < ROLLS; i++)
            seen +=
                json_equal(json_at(json_array_get(results, i), "/exchanges/0/outcome"), outcome);
        double p = json_number_value(
            json_object_get(json_at(odds, "/outcomes"), json_string_value(outcome)));
        expect_share(odds, p, seen, text);
        total += p;
    }
    cr_assert_float_eq(total, 1, 1e-9, "The listed outcomes sum to %f in\n%s", total, text);
}

static void compare_stat(const json_t *odds, const char *pointer, const json_t *results,
                         const char *text)
{
    const json_t *spread = json_at(odds, pointer);
    json_int_t rolled[ROLLS];
    for (size_t i = 0; i < ROLLS; i++) {
        rolled[i] = json_integer_value(json_at(json_array_get(results, i), pointer));
        if (chance_of(spread, rolled[i]) == 0)
            expect_share(odds, 0, 1, text);
    }
    double total = 0;
    size_t index;
    json_t *share;
    json_array_foreach (spread, index, share) {
        int seen = 0;
        for (size_t i = 0; i < ROLLS; i++)
            seen += rolled[i] <= herald_integer_at(share, "value");
        total += json_number_value(json_object_get(share, "p"));
        expect_share(odds, total, seen, text);
    }
    cr_assert_float_eq(total, 1, 1e-9, "%s sums to %f in\n%s", pointer, total, text);
}

Test(ruleset_arbitrary, odds_sum_to_one_and_match_the_rolls)
{
    json_auto_t *request = any_request();
    uint64_t seed = 2;
    int exact = 0;
    for (int round = 0; round < WEIGHED_RULESETS; round++) {
        herald_text_auto *text = any_ruleset(&seed);
        RULES_AUTO rules = rules_from(text);
        struct herald_error error;
        json_auto_t *odds = herald_odds_within(rules, request, 1, &error);
        json_auto_t *description = herald_rules_describe(rules);
        json_auto_t *results = json_array();
        for (unsigned i = 0; i < ROLLS; i++)
            json_array_append_new(results, resolve_seeded(rules, request, i));
        compare_outcomes(odds, json_at(description, "/actions/0/outcomes"), results, text);
        compare_stat(odds, "/after/a/men", results, text);
        compare_stat(odds, "/after/c/men", results, text);
        compare_stat(odds, "/nations_after/n/gold", results, text);
        exact += !json_at(odds, "/margin");
    }
    cr_expect_gt(exact, WEIGHED_RULESETS / 2, "Only %d were exact", exact);
}

/* Puts one word or sign of the action, or of the define above it, in the place of another. */
static char *damaged(const char *text, uint64_t *seed)
{
    static const char WORD[] = "abcdefghijklmnopqrstuvwxyz0123456789";
    const char *body = strstr(text, "define");
    const char *places[2];
    size_t sizes[2];
    for (int i = 0; i < 2; i++) {
        places[i] = body + arbitrary_below(seed, (uint32_t)strlen(body));
        while (strchr(WORD, *places[i]) && strchr(WORD, places[i][-1]))
            places[i]--;
        sizes[i] = strchr(WORD, *places[i]) ? strspn(places[i], WORD) : 1;
    }
    herald_buffer_auto changed = {0};
    herald_buffer_print(&changed, "%.*s%.*s%s", (int)(places[0] - text), text, (int)sizes[1],
                        places[1], places[0] + sizes[0]);
    return herald_buffer_take(&changed);
}

Test(ruleset_arbitrary, what_passes_the_checker_runs)
{
    json_auto_t *request = any_request();
    uint64_t seed = 3;
    int runs = 0;
    for (unsigned i = 0; i < DAMAGED_RULESETS; i++) {
        herald_text_auto *sound = any_ruleset(&seed);
        herald_text_auto *text = damaged(sound, &seed);
        struct herald_error error;
        json_auto_t *faults = NULL;
        RULES_AUTO rules = herald_rules_from_ruleset(text, strlen(text), NULL, 0, &faults, &error);
        cr_assert(rules || *herald_text_at(json_array_get(faults, 0), "detail"), "%s", text);
        if (!rules || !herald_check(rules, request, &error))
            continue;
        json_decref(resolve_seeded(rules, request, i));
        runs++;
    }
    cr_expect_gt(runs, DAMAGED_RULESETS / 20, "Only %d ran", runs);
}
