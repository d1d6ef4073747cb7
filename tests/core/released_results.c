/* Each released version of a system still rolls, and refuses, what it did. */
#include "play.h"
#include "released.h"

#include <herald/log.h>
#include <string.h>

/* Summaries, labels and explanations may be reworded. */
static void drop_prose(json_t *value)
{
    size_t index;
    const char *key;
    json_t *member;
    void *next;
    json_array_foreach (value, index, member)
        drop_prose(member);
    json_object_foreach_safe (value, next, key, member) {
        bool is_sentence =
            json_is_string(member) && (strcmp(key, "summary") == 0 || strcmp(key, "label") == 0);
        if (is_sentence || strcmp(key, "explanation") == 0)
            json_object_del(value, key);
        else
            drop_prose(member);
    }
}

static struct herald_rules *rules_in(const json_t *row)
{
    struct herald_error error;
    const struct herald_system *system = herald_system_find(
        herald_text_at(row, "system"), herald_integer_at(row, "rules_version"), &error);
    struct herald_rules *rules =
        system ? herald_rules_new(system, json_object_get(row, "rules"), &error) : NULL;
    cr_assert_not_null(rules, "%s\n%s", error.detail, json_text(row));
    return rules;
}

static json_t *roll_again(const json_t *row)
{
    const json_t *recorded = json_object_get(row, "draw");
    struct herald_draw draw = {
        .seed = herald_text_at(recorded, "seed"),
        .campaign = herald_text_at(recorded, "campaign"),
        .battle = herald_integer_at(recorded, "battle"),
        .attack = herald_integer_at(recorded, "attack"),
        .nonce = "",
        .attacker_secret = "",
        .defender_secret = "",
    };
    struct herald_error error;
    RULES_AUTO rules = rules_in(row);
    struct herald_dice *dice = herald_dice_drawn(&draw, &error);
    json_t *result = herald_resolve(rules, json_object_get(row, "request"), dice, &error);
    herald_dice_free(dice);
    cr_assert_not_null(result, "%s\n%s", error.detail, json_text(row));
    return result;
}

static void check_roll(const json_t *row)
{
    json_auto_t *rolled = roll_again(row);
    json_auto_t *result = json_deep_copy(rolled);
    drop_prose(result);

    size_t size;
    struct herald_error error;
    herald_text_auto *bytes = herald_json_canonical(result, &size, &error);
    cr_assert_not_null(bytes, "%s", error.detail);
    char digest[HERALD_HEX_SIZE];
    herald_hash(bytes, size, digest);
    cr_expect_str_eq(digest, herald_text_at(row, "digest"), "%s\nnow gives %s", json_text(row),
                     json_text(result));
}

static void check_refusal(const json_t *row)
{
    struct herald_error error = {HERALD_OK};
    RULES_AUTO rules = rules_in(row);
    cr_expect_not(herald_check(rules, json_object_get(row, "request"), &error), "Now allowed: %s",
                  json_text(row));
    cr_expect_str_eq(herald_code_name(error.code), herald_text_at(row, "refusal"), "%s\n%s",
                     error.detail, json_text(row));
}

static void check_results(const char *folder)
{
    json_auto_t *rows = released_rows(folder, "results.jsonl");
    size_t index;
    json_t *row;
    json_array_foreach (rows, index, row) {
        if (json_object_get(row, "refusal"))
            check_refusal(row);
        else
            check_roll(row);
    }
}

Test(released_results, every_action_gives_what_it_gave)
{
    for_each_release(check_results);
}
