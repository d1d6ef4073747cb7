/* Telling many attacks briefly. Each is read, told and let go before the next. */
#include "reports/attack_list.h"

#include "reports/attack_facts.h"
#include "reports/ending.h"
#include "reports/losses.h"

enum {
    MOST_ATTACKS_IF_ABRIDGED = 50,
    MOST_ATTACKS_IN_DETAIL = 8, /* a round of so few has room for each exchange's sentence */
};

/* The sections of the post, which fill side by side. */
struct sections {
    struct document lines;
    struct document interventions;
    struct document dice;
    json_t *assurances; /* the ids of the attacks that have each */
};

json_t *attacks_listed(struct act *act, int64_t round)
{
    return store_json(
        act->db,
        "SELECT json_group_array(json_object('id', id, 'status', status, 'round', round))"
        "  FROM (SELECT id, status, round FROM attacks"
        "         WHERE campaign = :campaign AND battle = :battle AND :round IN (0, round)"
        "         ORDER BY round, id)",
        IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(round, round));
}

/* " Losses: 0 against 2.", the attackers' first. */
static void add_losses(struct herald_buffer *text, const struct attack_facts *facts)
{
    const struct outcome *outcome = &facts->outcome;
    json_auto_t *units = units_exposed(outcome->rules, outcome->request);
    json_int_t of_attackers = 0;
    json_int_t of_defenders = 0;
    size_t index;
    json_t *unit;
    json_array_foreach (units, index, unit) {
        bool attacks = herald_json_lists(json_object_get(facts->attack, "attackers"),
                                         herald_text_at(unit, "id"));
        json_int_t lost =
            strength_lost(outcome->rules, unit, json_object_get(outcome->result, "after"));
        *(attacks ? &of_attackers : &of_defenders) += lost > 0 ? lost : 0;
    }
    if (!of_attackers && !of_defenders)
        return;
    herald_buffer_add_text(text, " Losses: ");
    herald_print_number(text, of_attackers);
    herald_buffer_add_text(text, " against ");
    herald_print_number(text, of_defenders);
    herald_buffer_add_text(text, ".");
}

static void add_line(struct document *lines, const struct attack_facts *facts)
{
    const json_t *attack = facts->attack;
    herald_buffer_auto lead = {0};
    herald_buffer_print(&lead, "Attack %lld, ", herald_integer_at(attack, "id"));
    herald_print_words(&lead, herald_text_at(attack, "action"));
    facts_flag_interventions(&lead, facts);
    herald_buffer_add_text(&lead, ":");

    herald_buffer_auto text = {0};
    facts_add_parties(&text, facts, true);
    print_separator(&text, " ");
    if (facts->outcome.result) {
        outcome_sum_up(&text, &facts->outcome);
        add_losses(&text, facts);
    } else {
        facts_add_fate(&text, facts);
    }
    document_add(lines, BLOCK_ITEM, TOPIC_ATTACKS, lead.bytes, text.bytes);
    document_link_to_post(lines, herald_text_at(attack, "post_url"));
}

static void add_modifiers(struct herald_buffer *text, const json_t *attack)
{
    const json_t *modifiers = json_object_get(attack, "modifiers");
    if (!json_array_size(modifiers))
        return;
    print_separator(text, ". ");
    herald_buffer_add_text(text, "With ");
    print_value(text, modifiers, NULL);
}

static void add_dice(struct document *dice, const struct attack_facts *facts, bool in_detail)
{
    const struct outcome *outcome = &facts->outcome;
    herald_buffer_auto lead = {0};
    herald_buffer_auto text = {0};
    herald_buffer_print(&lead, "%s%lld", in_detail ? "Attack " : "",
                        herald_integer_at(facts->attack, "id"));
    if (in_detail && !outcome_is_salvo(outcome))
        outcome_list_exchanges(dice, outcome, lead.bytes);
    else
        outcome_add_dice(&text, outcome);
    add_modifiers(&text, facts->attack);
    herald_buffer_add_text(&lead, ":");
    if (text.size)
        document_add(dice, BLOCK_ITEM, TOPIC_DICE, lead.bytes, text.bytes);
    if (in_detail)
        outcome_list_changes(dice, outcome);
}

/* "28 rolled, 2 rejected" */
static void add_heading(struct document *document, const json_t *attacks)
{
    json_auto_t *counts = json_object();
    size_t index;
    json_t *item;
    json_array_foreach (attacks, index, item) {
        const char *status = herald_text_at(item, "status");
        json_object_set_new(counts, status, json_integer(herald_integer_at(counts, status) + 1));
    }
    herald_buffer_auto text = {0};
    const char *status;
    json_object_foreach (counts, status, item) {
        print_separator(&text, ", ");
        herald_buffer_print(&text, "%lld %s", json_integer_value(item), status);
    }
    herald_buffer_add_text(&text, text.size ? "." : "none.");
    document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, "Attacks:", text.bytes);
}

static void add_round_heading(struct document *lines, json_int_t round)
{
    herald_buffer_auto heading = {0};
    herald_buffer_print(&heading, "Round %lld", round);
    document_add(lines, BLOCK_HEADING, TOPIC_ATTACKS, heading.bytes, "");
}

static void put_together(struct document *document, struct sections *sections)
{
    document_take_blocks(document, &sections->lines);
    document_add(document, BLOCK_HEADING, TOPIC_INTERVENTIONS, "Decisions and changes", "");
    document_take_blocks(document, &sections->interventions);
    document_add(document, BLOCK_SPOILER, TOPIC_DICE, "Dice, by attack", "");
    document_take_blocks(document, &sections->dice);
    ending_assure(document, sections->assurances);

    document_free(&sections->lines);
    document_free(&sections->interventions);
    document_free(&sections->dice);
    json_decref(sections->assurances);
}

void attacks_tell(struct document *document, struct act *act, const json_t *attacks,
                  const json_t *roster, int64_t round, bool unabridged)
{
    size_t count = json_array_size(attacks);
    if (!unabridged && count > MOST_ATTACKS_IF_ABRIDGED)
        document->attacks_untold = count - MOST_ATTACKS_IF_ABRIDGED;
    add_heading(document, attacks);

    enum detail detail = round == EVERY_ROUND ? DETAIL_OUTCOMES : DETAIL_DICE;
    struct sections sections = {.assurances = json_object()};
    int64_t round_told = round;
    for (size_t index = document->attacks_untold; index < count; index++) {
        attack_facts_auto facts = facts_read(act, json_array_get(attacks, index), roster, detail);
        if (round_told != herald_integer_at(facts.attack, "round")) {
            round_told = herald_integer_at(facts.attack, "round");
            add_round_heading(&sections.lines, round_told);
        }
        add_line(&sections.lines, &facts);
        facts_tell_interventions(&sections.interventions, &facts, true);
        if (facts.outcome.result && detail == DETAIL_DICE)
            add_dice(&sections.dice, &facts, count <= MOST_ATTACKS_IN_DETAIL);
        ending_note_assurance(sections.assurances, facts.attack);
    }
    unfiled_orders_tell(&sections.lines, act, round);
    put_together(document, &sections);
}
