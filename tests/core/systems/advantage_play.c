/* Turns a bout into a request, and plays it. */
#include "advantage_play.h"

#include <string.h>

#define PLAIN "{'attack':'medium','defense':'medium','ranged':'medium','strength':1000}"

static json_t *object_of(const char *members)
{
    return json_of("{%s}", members ? members : "");
}

static json_t *side_of(const char *id, const char *changes)
{
    json_auto_t *plain = json_of(PLAIN);
    json_auto_t *patch = object_of(changes);
    return json_pack("[{ss so}]", "id", id, "stats", herald_json_merge(plain, patch));
}

static json_t *request_of(struct bout bout)
{
    const char *action = bout.action ? bout.action : "clash";
    bool alone = strcmp(action, "rest") == 0 || strcmp(action, "rally") == 0;
    return json_pack("{ss so so* so so so* si}", "action", action, "attackers",
                     side_of("a", bout.a), "defenders", alone ? NULL : side_of("d", bout.d),
                     "situation", object_of(bout.situation), "rules", object_of(bout.rules), "dice",
                     bout.dice ? json_of("[%s]", bout.dice) : NULL, "repeat",
                     bout.repeat ? bout.repeat : 1);
}

json_t *bout_result(struct bout bout)
{
    json_auto_t *request = request_of(bout);
    return play(SYSTEM, "%s", json_text(request));
}

json_t *bout_odds(struct bout bout)
{
    json_auto_t *request = request_of(bout);
    return play_odds(SYSTEM, "%s", json_text(request));
}

struct herald_error bout_refusal(struct bout bout)
{
    json_auto_t *request = request_of(bout);
    return refusal(SYSTEM, "%s", json_text(request));
}

json_int_t bout_value(struct bout bout, const char *name)
{
    static const unsigned char SEED[32] = {0};
    RULES_AUTO rules = rules_of(SYSTEM);
    json_auto_t *request = request_of(bout);
    struct herald_dice *dice = herald_dice_seeded(SEED);
    struct herald_error error;
    json_auto_t *result = herald_resolve(rules, request, dice, &error);
    herald_dice_free(dice);
    cr_assert_not_null(result, "%s %s", error.pointer, error.detail);

    const json_t *value = json_object_get(json_at(result, "/exchanges/0/values"), name);
    cr_assert_not_null(value, "There is no %s in %s", name, json_text(result));
    return json_integer_value(value);
}

const char *bout_text(const char *format, ...)
{
    static char texts[8][256];
    static size_t turn;
    char *text = texts[turn++ % COUNT(texts)];
    va_list arguments;
    va_start(arguments, format);
    json_auto_t *made = json_vsprintf(format, arguments);
    va_end(arguments);
    cr_assert_lt(json_string_length(made), sizeof *texts);
    return memcpy(text, json_string_value(made), json_string_length(made) + 1);
}
