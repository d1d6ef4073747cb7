/* Telling filings back to their author, in words and in odds. */
#include "orders/preview.h"

#include "law/attacks.h"
#include "reports/words.h"
#include "views/warnings.h"
#include "views/workings.h"

#include <herald/resolve.h>
#include <time.h>

enum {
    SHARED_EFFORT = 20,       /* so many attacks always have odds */
    EXTRA_MILLISECONDS = 400, /* of the processor's time, within which others have them too */
};

static void add_party(struct herald_buffer *words, const json_t *ids, const json_t *names)
{
    size_t index;
    json_t *id;
    json_array_foreach (ids, index, id)
        herald_buffer_print(words, "%s%s", list_separator(index, json_array_size(ids)),
                            herald_text_at(names, json_string_value(id)));
}

/* "Shot by Tanks against Guns, 3 times. With smoke -1 (helps the attackers)." */
static json_t *in_words(struct act *act, const json_t *input, const json_t *filing)
{
    json_auto_t *nations = herald_has_namesakes(input) ? nations_of_units(act, input) : NULL;
    json_auto_t *renamed = herald_namesakes_apart(input, nations);
    json_auto_t *names = herald_unit_names(renamed);
    const char *action = herald_text_at(input, "action");
    herald_buffer_auto words = {0};
    herald_print_title(&words, action);
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        const json_t *ids = json_object_get(filing, PARTY_UNITS[party]);
        if (json_array_size(ids))
            herald_buffer_add_text(&words, party == ATTACKER ? " by " : " against ");
        add_party(&words, ids, names);
    }

    json_int_t repeat = herald_integer_at(input, "repeat");
    if (repeat == herald_most_repeats(json_object_size(names)))
        herald_buffer_print(&words, ", for as long as it can (up to %lld times)", repeat);
    else if (repeat > 1)
        herald_buffer_print(&words, ", %lld times", repeat);
    if (json_object_size(json_object_get(input, "situation"))) {
        herald_buffer_add_text(&words, ". With ");
        json_auto_t *modifiers = modifiers_of_attack(act, input);
        print_situation(&words, json_object_get(input, "situation"), modifiers, names);
    }
    return json_sprintf("%s.", words.bytes);
}

static json_t *preview_of(struct act *act, const struct reading *reading, size_t index)
{
    json_t *filing = json_array_get(reading->filings, index);
    json_auto_t *input = order_input(act, "", filing, act->error);
    if (!input)
        return NULL;
    json_t *line = json_array_get(reading->lines, index);
    json_t *preview = json_pack(
        "{s:I, s:o, s:O, s:[], s:[], s:O, s:O, s:o, s:o, s:O}", "line",
        line ? json_integer_value(line) : (json_int_t)index + 1, "read",
        in_words(act, input, filing), "action", json_object_get(input, "action"), "attackers",
        "defenders", "situation", json_object_get(input, "situation"), "repeat",
        json_object_get(input, "repeat"), "modifiers", modifiers_of_attack(act, input), "warnings",
        warnings_of_order(act, reading->filings, index), "input", input);
    json_object_update_existing(preview, filing);
    return preview;
}

json_t *orders_preview(struct act *act, const struct reading *reading)
{
    json_auto_t *attacks = json_array();
    for (size_t index = 0; index < json_array_size(reading->filings); index++)
        if (json_array_append_new(attacks, preview_of(act, reading, index)) != 0)
            return NULL;
    return json_pack("{s:b, s:O, s:O, s:O}", "dry_run", true, "attacks", attacks, "ignored",
                     reading->ignored, "quoted", reading->quoted);
}

static int64_t milliseconds_worked(void)
{
    struct timespec worked;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &worked);
    return worked.tv_sec * 1000 + worked.tv_nsec / 1000000;
}

void orders_weigh(const struct herald_rules *rules, json_t *preview)
{
    json_t *attacks = json_object_get(preview, "attacks");
    size_t count = json_array_size(attacks);
    int64_t last_moment = milliseconds_worked() + EXTRA_MILLISECONDS;
    size_t index;
    json_t *attack;
    json_array_foreach (attacks, index, attack) {
        struct herald_error unweighed;
        int effort = count < SHARED_EFFORT ? SHARED_EFFORT / (int)count : 1;
        json_t *odds = NULL;
        if (index < SHARED_EFFORT || milliseconds_worked() < last_moment)
            odds = herald_odds_within(rules, json_object_get(attack, "input"), effort, &unweighed);
        json_object_set_new(attack, "odds", odds ? odds : json_null());
        json_object_del(attack, "input");
    }
}
