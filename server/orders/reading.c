/* Turning each order into filings, and gathering every fault. */
#include "orders/reading.h"

#include "law/attacks.h"
#include "law/battles.h"
#include "ledger/stint.h"
#include "orders/post.h"
#include "orders/reader.h"

#include <herald/resolve.h>

enum {
    CHECK_WORK = 100, /* for each unit that the law weighs */

    /* A set is checked again as it is filed, and all secret ones are filed at once. */
    STEPS_OF_ALL_SETS = STINT_MOST_STEPS / 3,
    ATTACKS_OF_ALL_SETS = 1600,
};

void reading_release(struct reading *reading)
{
    json_decref(reading->filings);
    json_decref(reading->lines);
    json_decref(reading->ignored);
    json_decref(reading->quoted);
    json_decref(reading->faults);
}

static void reader_release(struct order_reader *reader)
{
    json_decref(reader->actions);
    json_decref(reader->unit_index);
    json_decref(reader->nation_index);
    json_decref(reader->names_in_battle);
    json_decref(reader->keys);
}

json_t *order_input(struct act *act, const char *nation, const json_t *filing,
                    struct herald_error *fault)
{
    struct deed deed = act_deed(act);
    deed.error = fault;
    struct lineup lineup = {
        .own_attackers_only = !battle_is_directed_by_actor(&deed),
        .attackers_of = nation,
    };
    return attack_input(&deed, filing, &lineup);
}

static size_t party_size(const json_t *filing, enum party party)
{
    return json_array_size(json_object_get(filing, PARTY_UNITS[party]));
}

static bool check_filing(struct order_reader *reader, const json_t *filing)
{
    size_t units = party_size(filing, ATTACKER) + party_size(filing, DEFENDER);
    reader_spend(reader, CHECK_WORK * units);
    json_auto_t *input = order_input(reader->act, reader->nation, filing, &reader->fault);
    if (reader->act->campaign->steps_run > STEPS_OF_ALL_SETS / reader->sets)
        reader->work_left = 0;
    return input != NULL;
}

/* How far an action got with an order. The furthest has the refusal that is most worth telling. */
enum progress {
    WRONG_NUMBERS,
    UNKNOWN_PART,
    REFUSED,
    UNIT_UNFIT,
    FILED,
};

static json_int_t limit_of(const json_t *action, enum party party, const char *which)
{
    return herald_integer_at(json_object_get(action, PARTY_UNITS[party]), which);
}

static bool takes_numbers(const json_t *action, const json_t *filing)
{
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        json_int_t count = (json_int_t)party_size(filing, party);
        if (count < limit_of(action, party, "min") || count > limit_of(action, party, "max"))
            return false;
    }
    return true;
}

/* "all" is as many as the rules allow: an action ends by itself when its units can do no more. */
static void set_repeat(json_t *filing, const struct parts *parts)
{
    size_t units = party_size(filing, ATTACKER) + party_size(filing, DEFENDER);
    json_int_t repeat = parts->repeats_all ? herald_most_repeats(units) : parts->repeat;
    if (repeat)
        json_object_set_new(filing, "repeat", json_integer(repeat));
}

static enum progress try_filing(struct order_reader *reader, const struct parts *parts,
                                const json_t *action, json_t *filing)
{
    bool fits = takes_numbers(action, filing);
    set_repeat(filing, parts);
    if (fits && !read_situation(reader, parts, action, filing))
        return reader->fault.code == HERALD_NOT_FOUND ? UNKNOWN_PART : REFUSED;
    if (check_filing(reader, filing))
        return FILED;
    if (!fits)
        return WRONG_NUMBERS;
    return reader->fault.code == HERALD_CANNOT_ACT && *reader->fault.pointer ? UNIT_UNFIT : REFUSED;
}

/* Takes `attackers`. */
static json_t *bare_filing(const json_t *action, json_t *attackers, const json_t *order)
{
    json_t *defenders = json_object_get(order, "defenders");
    return json_pack("{s:s, s:o, s:o*}", "action", herald_text_at(action, "id"), "attackers",
                     attackers, "defenders",
                     json_array_size(defenders) ? json_deep_copy(defenders) : NULL);
}

/* Where the action takes one attacker, each that is named makes an attack. */
static enum progress try_action(struct order_reader *reader, const json_t *order,
                                const struct parts *parts, const json_t *action, json_t *filings)
{
    json_t *attackers = json_object_get(order, "attackers");
    bool singly = limit_of(action, ATTACKER, "max") == 1 && json_array_size(attackers) > 1;
    json_array_clear(filings);
    for (size_t index = 0; index < (singly ? json_array_size(attackers) : 1); index++) {
        json_t *own =
            singly ? json_pack("[O]", json_array_get(attackers, index)) : json_copy(attackers);
        json_t *filing = bare_filing(action, own, order);
        json_array_append_new(filings, filing);
        enum progress progress = try_filing(reader, parts, action, filing);
        if (progress != FILED)
            return progress;
    }
    return FILED;
}

/* A unit in no state for its order ends the search: a clash with the routed is no disengagement. */
static bool try_each_action(struct order_reader *reader, const json_t *order,
                            const struct parts *parts, json_t *filings)
{
    enum progress furthest = WRONG_NUMBERS;
    struct herald_error refusal = {HERALD_OK};
    for (size_t index = 0;
         index < json_array_size(reader->actions) && furthest < UNIT_UNFIT && reader->work_left > 0;
         index++) {
        enum progress progress =
            try_action(reader, order, parts, json_array_get(reader->actions, index), filings);
        if (index == 0 || progress > furthest) {
            furthest = progress;
            refusal = reader->fault;
        }
    }
    reader->fault = refusal;
    return furthest == FILED;
}

static bool read_order(struct order_reader *reader, const json_t *line, json_t *filings)
{
    if (herald_flag_at(line, "struck"))
        return misread(reader, "Some of this order is struck through. Delete what is not meant.");
    if (herald_flag_at(line, "cut_short"))
        return misread(reader, "This order seems to go on below. Put all of it on one line, or end "
                               "it with a full stop.");
    json_auto_t *order = json_object();
    struct span text;
    struct parts parts;
    if (!read_parties(reader, herald_text_at(line, "text"), order, &text) ||
        !read_parts(reader, text, &parts))
        return false;
    if (parts.action)
        return try_action(reader, order, &parts, parts.action, filings) == FILED;
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++)
        if (!party_size(order, party))
            return misread(reader,
                           "It names no %s. Put the whole order on one line; or, if its action "
                           "has none, name that after a colon.",
                           PARTY_UNITS[party]);
    return try_each_action(reader, order, &parts, filings);
}

static void add_line_fault(struct reading *reading, json_int_t line, const char *detail)
{
    json_array_append_new(reading->faults, json_pack("{s:I, s:s, s:s}", "line", line, "pointer",
                                                     "/text", "detail", detail));
}

static bool require_few_enough(const struct order_reader *reader, const json_t *orders,
                               const char *pointer)
{
    int share = ATTACKS_OF_ALL_SETS / reader->sets;
    size_t count = json_array_size(orders);
    if (share < MOST_ORDERED_ATTACKS && count > (size_t)share)
        return refuse(reader->act, HERALD_INVALID, pointer,
                      "In a battle of %d nations, secret orders make at most %d attacks. Send the "
                      "rest openly.",
                      reader->sets, share);
    return count <= MOST_ORDERED_ATTACKS ||
           refuse(reader->act, HERALD_INVALID, pointer,
                  "A set of orders makes at most %d attacks. Send the rest in another.",
                  MOST_ORDERED_ATTACKS);
}

static bool read_lines(struct order_reader *reader, const json_t *lines, struct reading *reading)
{
    size_t index;
    json_t *line;
    json_array_foreach (lines, index, line) {
        json_auto_t *filings = json_array();
        bool good = read_order(reader, line, filings);
        if (reader->work_left <= 0)
            return refuse(reader->act, HERALD_INVALID, "/text",
                          "These orders are too much work to read at once. Send those from line "
                          "%lld on in another set, or split that line.",
                          herald_integer_at(line, "line"));
        if (!good)
            add_line_fault(reading, herald_integer_at(line, "line"), reader->fault.detail);
        for (size_t made = 0; good && made < json_array_size(filings); made++) {
            json_array_append(reading->filings, json_array_get(filings, made));
            json_array_append(reading->lines, json_object_get(line, "line"));
        }
        if (!require_few_enough(reader, reading->filings, "/text"))
            return false;
    }
    return true;
}

static bool read_post(struct order_reader *reader, const char *text, struct reading *reading)
{
    struct act *act = reader->act;
    post_auto post = post_read(text);
    json_array_extend(reading->ignored, post.story);
    json_array_extend(reading->quoted, post.quoted_orders);
    if (!require_few_enough(reader, post.orders, "/text"))
        return false;
    if (!json_array_size(post.orders) && !post.unended_quote)
        return refuse(act, HERALD_INVALID, "/text",
                      "The post has no orders%s. An order is a line with an arrow, such as "
                      "\"1st Armoured -> Cape Battery\".",
                      json_array_size(post.quoted_orders) ? " but those that it quotes" : "");

    const struct herald_rules *rules = act_rules(act);
    if (!rules)
        return false;
    json_auto_t *description = herald_rules_describe(rules);
    reader->actions = json_incref(json_object_get(description, "actions"));
    reader->keys = json_object();
    unit_names_gather(reader);
    if (!read_lines(reader, post.orders, reading))
        return false;
    if (post.unended_quote)
        add_line_fault(reading, post.unended_quote,
                       "This quote never ends, so the orders after it would be skipped. Close it.");
    return true;
}

static bool read_list(struct order_reader *reader, const json_t *attacks, struct reading *reading)
{
    if (!require_few_enough(reader, attacks, "/attacks"))
        return false;
    size_t index;
    json_t *filing;
    json_array_foreach (attacks, index, filing) {
        if (reader->work_left <= 0)
            return refuse(reader->act, HERALD_INVALID, "/attacks",
                          "These orders are too much work to read at once. Send those from number "
                          "%zu on in another set.",
                          index + 1);
        json_array_append(reading->filings, filing);
        if (check_filing(reader, filing))
            continue;
        herald_fail_within(&reader->fault, "/attacks/%zu", index);
        /* In a post, another's unit is likelier a slip, and is told with the other faults. */
        if (reader->fault.code == HERALD_FORBIDDEN)
            return refuse(reader->act, HERALD_FORBIDDEN, reader->fault.pointer, "%s",
                          reader->fault.detail);
        json_array_append_new(reading->faults,
                              json_pack("{s:I, s:s, s:s}", "line", (json_int_t)index + 1, "pointer",
                                        reader->fault.pointer, "detail", reader->fault.detail));
    }
    return index > 0 || refuse(reader->act, HERALD_INVALID, "/attacks",
                               "List at least one attack. A nation with no orders can pass.");
}

bool orders_read(struct act *act, const json_t *request, struct reading *reading)
{
    *reading =
        (struct reading){json_array(), json_array(), json_array(), json_array(), json_array()};
    const json_t *text = json_object_get(request, "text");
    const json_t *attacks = json_object_get(request, "attacks");
    if (!text == !attacks)
        return refuse(act, HERALD_INVALID, "/text",
                      "Send either \"text\", which is a post, or \"attacks\", which is a list.");

    __attribute__((cleanup(reader_release))) struct order_reader reader = {
        act, herald_text_at(request, "nation"), .work_left = READING_WORK, .sets = 1};
    if (herald_flag_at(request, "secret") && act->battle->combatant_count)
        reader.sets = (int)act->battle->combatant_count;
    if (*reader.nation && !act_nation(act, reader.nation, "/nation"))
        return false;
    if (!(text ? read_post(&reader, json_string_value(text), reading)
               : read_list(&reader, attacks, reading))) {
        json_array_clear(reading->faults);
        return false;
    }

    size_t count = json_array_size(reading->faults);
    const json_t *first = json_array_get(reading->faults, 0);
    return !count || refuse(act, HERALD_INVALID, "",
                            "Nothing was filed, as %zu order%s at fault. %s %lld: %s", count,
                            count == 1 ? " is" : "s are", text ? "Line" : "Order",
                            herald_integer_at(first, "line"), herald_text_at(first, "detail"));
}
