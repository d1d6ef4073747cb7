/* The posts for a turn, and for a nation's own action. */
#include "reports/report.h"

#include "projection/rules_cache.h"
#include "reports/ending.h"
#include "reports/outcome.h"
#include "views/log.h"
#include "views/nation_action.h"
#include "views/turn.h"

#include <string.h>

enum {
    THROWS_SHOWN = 20
};

/* "gold 30 → 42 (+12), unrest false → true" */
static void print_changes(struct herald_buffer *phrase, const json_t *changes)
{
    size_t index;
    json_t *change;
    json_array_foreach (changes, index, change) {
        const char *field = herald_text_at(change, "field");
        const json_t *before = json_object_get(change, "before");
        const json_t *after = json_object_get(change, "after");
        print_separator(phrase, ", ");
        herald_print_words(phrase, strrchr(field, '/') ? strrchr(field, '/') + 1 : field);
        herald_buffer_add_text(phrase, " ");
        print_value(phrase, before, NULL);
        herald_buffer_add_text(phrase, " → ");
        print_value(phrase, after, NULL);
        if (!json_is_integer(before) || !json_is_integer(after))
            continue;
        herald_buffer_add_text(phrase, " (");
        herald_print_signed(phrase, json_integer_value(after) - json_integer_value(before));
        herald_buffer_add_text(phrase, ")");
    }
}

static void tabulate(struct document *document, const char *heading, enum topic topic,
                     const json_t *changed)
{
    document_add_cells(document, BLOCK_COLUMNS, topic, (const char *[]){heading, "Change", NULL});
    size_t index;
    json_t *item;
    json_array_foreach (changed, index, item) {
        herald_buffer_auto phrase = {0};
        print_changes(&phrase, json_object_get(item, "changes"));
        document_add_cells(
            document, BLOCK_ROW, topic,
            (const char *[]){herald_text_at(item, "name"), herald_buffer_text(&phrase), NULL});
    }
}

/* Quotes the view's `field`, as the words of the user in `author`. */
static void quote(struct document *document, const json_t *view, const char *field,
                  const char *author)
{
    herald_buffer_auto lead = {0};
    herald_buffer_print(&lead, "%s:", herald_text_at(view, author));
    if (*herald_text_at(view, field))
        document_add(document, BLOCK_QUOTE, TOPIC_NOTES, lead.bytes, herald_text_at(view, field));
}

/* Links to the campaign, to which the caller adds; and marks the post with the view's last entry.
 */
static void sign(struct document *document, struct act *act, const char *public_url,
                 const json_t *view)
{
    int64_t ended = herald_integer_at(view, "entry");
    ending_sign_campaign(document, act, public_url, ended ? ended : act->campaign->seq);
}

static void print_throws(struct herald_buffer *phrase, const json_t *throws)
{
    size_t index;
    json_t *throw;
    json_array_foreach (throws, index, throw) {
        herald_buffer_add_text(phrase, index ? " ·" : "Dice:");
        if (index == THROWS_SHOWN) {
            herald_buffer_print(phrase, " and %zu more", json_array_size(throws) - index);
            break;
        }
        herald_buffer_print(phrase, " d%lld", herald_integer_at(throw, "sides"));
        size_t place;
        json_t *face;
        json_array_foreach (json_object_get(throw, "faces"), place, face)
            herald_buffer_print(phrase, "%s %lld", place ? "" : ":", json_integer_value(face));
    }
}

static void tell_result(struct document *document, const json_t *result)
{
    const char *outcome = herald_text_at(result, "outcome");
    bool failed = strcmp(outcome, "fault") == 0;
    herald_buffer_auto lead = {0};
    herald_buffer_auto text = {0};
    herald_buffer_print(&lead, "%s:", herald_text_at(result, "name"));
    if (failed)
        herald_buffer_add_text(&text, "The rules failed, so it stays as it was.");
    else if (strcmp(outcome, "resolved") != 0)
        herald_buffer_print(&text, "%s.", outcome);
    if (*herald_text_at(result, "summary"))
        herald_buffer_print(&text, "%s%s", text.size ? " " : "", herald_text_at(result, "summary"));
    if (text.size)
        document_add(document, BLOCK_ITEM, failed ? TOPIC_GIST : TOPIC_EXCHANGES, lead.bytes,
                     text.bytes);

    herald_buffer_auto dice = {0};
    print_throws(&dice, json_object_get(result, "throws"));
    if (dice.size)
        document_add(document, BLOCK_ITEM, TOPIC_DICE, lead.bytes, dice.bytes);
}

static void tell_ending(struct document *document, struct act *act, const json_t *turn)
{
    json_int_t number = herald_integer_at(turn, "number");
    json_auto_t *next = turn_view(act, number + 1, TURN_BARE);
    herald_buffer_auto text = {0};
    herald_buffer_print(&text, "Ended by %s.", herald_text_at(turn, "ended_by"));
    if (*herald_text_at(next, "deadline"))
        herald_buffer_print(&text, " Turn %lld is due by %.10s at %.5s UTC.", number + 1,
                            herald_text_at(next, "deadline"),
                            herald_text_at(next, "deadline") + strlen("2031-03-08T"));
    document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, "", text.bytes);
    quote(document, turn, "note", "ended_by");

    const json_t *effects = json_object_get(turn, "effects");
    tabulate(document, "Nation", TOPIC_NATIONS, json_object_get(effects, "nations"));
    size_t index;
    json_t *result;
    json_array_foreach (json_object_get(turn, "results"), index, result)
        tell_result(document, result);
    tabulate(document, "Unit", TOPIC_UNIT_CHANGES, json_object_get(effects, "units"));
}

static void tell_who_is_awaited(struct document *document, struct act *act, const json_t *turn)
{
    const json_t *awaited = json_object_get(turn, "not_ready");
    herald_buffer_auto text = {0};
    herald_buffer_print(&text, "It has not ended. %s",
                        json_array_size(awaited) ? "Not yet ready: " : "Every player is ready");
    size_t index;
    json_t *id;
    json_array_foreach (awaited, index, id) {
        const struct nation *nation = find_nation(act->campaign, json_string_value(id));
        herald_buffer_print(&text, "%s%s", list_separator(index, json_array_size(awaited)),
                            nation ? nation->name : "");
    }
    herald_buffer_add_text(&text, ".");
    document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, "", text.bytes);
}

bool report_turn(struct document *document, struct act *act, const char *public_url, int64_t number)
{
    json_auto_t *turn = turn_view(act, number, TURN_WITH_EFFECTS);
    if (!turn)
        return false;
    herald_buffer_auto title = {0};
    herald_buffer_print(&title, "Turn %lld", (long long)number);
    document_add(document, BLOCK_TITLE, TOPIC_FRAME, title.bytes, "");
    if (herald_integer_at(turn, "entry"))
        tell_ending(document, act, turn);
    else
        tell_who_is_awaited(document, act, turn);
    sign(document, act, public_url, turn);
    herald_buffer_print(&document->link, "/turns/%lld", (long long)number);
    return true;
}

static void tell_filing(struct document *document, struct act *act, const json_t *action)
{
    const json_t *units = json_object_get(action, "attackers");
    herald_buffer_auto text = {0};
    size_t index;
    json_t *id;
    json_array_foreach (units, index, id) {
        const struct unit *unit = find_unit(act->campaign, json_string_value(id));
        herald_buffer_print(&text, "%s%s", list_separator(index, json_array_size(units)),
                            unit ? unit->name : "");
    }
    print_separator(&text, ". ");
    herald_buffer_print(&text, "Filed by %s", herald_text_at(action, "filed_by"));
    if (herald_integer_at(action, "entry"))
        herald_buffer_print(&text, ", %s by %s.", herald_text_at(action, "status"),
                            herald_text_at(action, "ended_by"));
    else
        herald_buffer_print(&text, ", and %s.", herald_text_at(action, "status"));

    herald_buffer_auto lead = {0};
    herald_print_title(&lead, herald_text_at(action, "action"));
    herald_buffer_add_text(&lead, ":");
    document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, lead.bytes, text.bytes);
    document_link_to_post(document, herald_text_at(action, "post_url"));
    quote(document, action, "note", "filed_by");
    quote(document, action, "reason", "ended_by");
}

static bool tell_roll(struct document *document, struct act *act, const json_t *action)
{
    json_auto_t *roll = log_data(act, herald_integer_at(action, "entry"));
    rules_auto *rules = act_rules_as_of(act, herald_integer_at(roll, "rules_entry"));
    if (!rules)
        return false;
    const json_t *input = json_object_get(action, "input");
    json_auto_t *names = herald_unit_names(input);
    struct outcome outcome = {rules, input, json_object_get(action, "result"), names};
    outcome_tell(document, &outcome);
    outcome_tabulate_changes(document, &outcome);
    tabulate(document, "Nation", TOPIC_NATIONS,
             json_object_get(json_object_get(action, "effects"), "nations"));
    outcome_tell_workings(document, &outcome);

    json_auto_t *assurances = json_object();
    ending_note_assurance(assurances, action);
    ending_assure(document, assurances);
    return true;
}

bool report_action(struct document *document, struct act *act, const char *public_url,
                   const char *nation, int64_t number)
{
    json_auto_t *action = action_view(act, nation, number);
    const struct nation *its_nation = action ? act_nation(act, nation, "") : NULL;
    if (!its_nation)
        return false;
    herald_buffer_auto title = {0};
    herald_buffer_print(&title, "Action %lld of %s", (long long)number, its_nation->name);
    document_add(document, BLOCK_TITLE, TOPIC_FRAME, title.bytes, "");
    tell_filing(document, act, action);
    sign(document, act, public_url, action);
    herald_buffer_print(&document->link, "/nations/%s", nation);
    return !json_object_get(action, "result") || tell_roll(document, act, action);
}
