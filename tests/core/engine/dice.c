/* The seeded and scripted dice, and the plain `dice` action. */
#include "dice/source.h"
#include "play.h"

static void expect_vector(const json_t *vector)
{
    json_auto_t *material = json_loads(herald_text_at(vector, "material"), 0, NULL);
    bool sealed = json_array_size(json_at(material, "/5")) > 0;
    struct herald_draw draw = {
        .seed = herald_text_at(vector, "seed"),
        .campaign = json_string_value(json_at(material, "/1")),
        .battle = json_integer_value(json_at(material, "/2")),
        .attack = json_integer_value(json_at(material, "/3")),
        .nonce = json_string_value(json_at(material, "/4")),
        .attacker_secret = sealed ? json_string_value(json_at(material, "/5/0")) : "",
        .defender_secret = sealed ? json_string_value(json_at(material, "/5/1")) : "",
    };
    struct herald_error error;
    struct herald_dice *dice = herald_dice_drawn(&draw, &error);
    json_auto_t *faces = json_array();
    size_t index;
    json_t *sides;
    json_array_foreach (json_object_get(vector, "sides"), index, sides)
        json_array_append_new(faces,
                              json_integer(dice->face(dice, (int)json_integer_value(sides))));
    herald_dice_free(dice);
    cr_expect(json_equal(faces, json_object_get(vector, "faces")), "%s", json_text(faces));
}

Test(dice, official_faces_match_the_vectors)
{
    json_auto_t *vectors = json_load_file(SOURCE_DIR "/tests/core/examples/dice.json", 0, NULL);
    expect_vector(json_array_get(vectors, 0));
    expect_vector(json_array_get(vectors, 1));
}

Test(dice, words_that_would_bias_a_die_are_skipped)
{
    cr_expect_eq(dice_face_of(0, 6), 1);
    cr_expect_eq(dice_face_of(4294967291U, 6), 6);
    cr_expect_eq(dice_face_of(4294967292U, 6), 0);
    cr_expect_eq(dice_face_of(4294967199U, 100), 100);
    cr_expect_eq(dice_face_of(4294967200U, 100), 0);
    cr_expect_eq(dice_face_of(4294967295U, 8), 8);
}

Test(dice, a_seed_that_is_not_64_hex_characters_is_refused)
{
    struct herald_error error;
    cr_expect_null(
        herald_dice_drawn(&(struct herald_draw){"abcd", "war", 1, 1, "", "", ""}, &error));
    cr_expect_eq(error.code, HERALD_BAD_SEED);
}

#define TWO_DICE "{'action':'dice','situation':{'count':2,'sides':6},'dice':%s}"

Test(dice, a_script_must_hold_exactly_the_faces_thrown)
{
    expect_error(refusal("world-story", TWO_DICE, "[1]"), HERALD_INVALID, "/dice", "Too few");
    expect_error(refusal("world-story", TWO_DICE, "[1,2,3]"), HERALD_INVALID, "/dice", "Too many");
    expect_error(refusal("world-story", TWO_DICE, "[1,7]"), HERALD_INVALID, "/dice/1", "show 7");
    expect_error(refusal("world-story", TWO_DICE, "[0,1]"), HERALD_INVALID, "/dice/0", "show 0");
}

Test(dice, every_system_throws_plain_dice)
{
    const struct herald_system *system;
    for (size_t i = 0; (system = herald_system_at(i)); i++) {
        json_auto_t *result = play(herald_system_id(system),
                                   "{'action':'dice','dice':[20,3],'situation':{'count':2,"
                                   "'sides':20,'modifiers':[{'label':'envoy','value':-4}]}}");
        expect_at(result, "/exchanges/0",
                  "{'outcome':'rolled','values':{'total':19},'summary':'2d20-4 comes to 19.'}");
    }
}

Test(dice, a_huge_pool_is_refused)
{
    expect_error(
        refusal("world-story", "{'action':'dice','situation':{'count':9999999,'sides':6}}"),
        HERALD_INVALID, "/situation/count", "500");
    expect_error(refusal("world-story", "{'action':'shot','rules':{'dice':{'count':9999999}}}"),
                 HERALD_INVALID, "/rules/dice/count", "500");
}
