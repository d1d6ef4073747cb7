/* The post for one fight, official or not. */
#include "reports/report.h"

#include "reports/attack_facts.h"
#include "reports/ending.h"
#include "reports/losses.h"
#include "reports/snapshot.h"
#include "views/battle.h"

static void tell_order(struct document *document, const struct attack_facts *facts)
{
    const json_t *attack = facts->attack;
    herald_buffer_auto lead = {0};
    herald_print_title(&lead, herald_text_at(attack, "action"));
    if (herald_integer_at(attack, "repeat") > 1)
        herald_buffer_print(&lead, " ×%lld", herald_integer_at(attack, "repeat"));
    herald_buffer_print(&lead, ":");

    herald_buffer_auto text = {0};
    facts_add_parties(&text, facts, false);
    if (json_object_get(attack, "filed_by")) {
        print_separator(&text, " ");
        herald_buffer_print(&text, "Filed by %s", herald_text_at(attack, "filed_by"));
        if (facts->outcome.result)
            herald_buffer_print(&text, ", rolled by %s", herald_text_at(attack, "ended_by"));
        herald_buffer_print(&text, ".");
    }
    if (!text.size)
        return;
    document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, lead.bytes, text.bytes);
}

static void quote_note(struct document *document, const json_t *holder, const char *author)
{
    if (!*herald_text_at(holder, "note"))
        return;
    herald_buffer_auto lead = {0};
    herald_buffer_print(&lead, "%s:", herald_text_at(holder, author));
    document_add(document, BLOCK_QUOTE, TOPIC_NOTES, herald_buffer_text(&lead),
                 herald_text_at(holder, "note"));
}

static void tell_outcome(struct document *document, const struct outcome *outcome)
{
    outcome_tell(document, outcome);
    outcome_tabulate_changes(document, outcome);
    outcome_tell_workings(document, outcome);
}

/* The workings have them too, but not whom they help. */
static void tell_modifiers(struct document *document, const json_t *modifiers)
{
    herald_buffer_auto words = {0};
    size_t index;
    json_t *modifier;
    json_array_foreach (modifiers, index, modifier) {
        if (!*herald_text_at(modifier, "helps"))
            continue;
        print_separator(&words, "; ");
        print_value(&words, modifier, NULL);
    }
    if (words.size)
        document_add(document, BLOCK_PARAGRAPH, TOPIC_MODIFIERS, "Modifiers:", words.bytes);
}

static void tell_fate(struct document *document, const struct attack_facts *facts)
{
    const json_t *situation = json_object_get(facts->attack, "situation");
    herald_buffer_auto words = {0};
    print_situation(&words, situation, json_object_get(facts->attack, "modifiers"), facts->names);
    if (json_object_size(situation))
        document_add(document, BLOCK_PARAGRAPH, TOPIC_MODIFIERS,
                     "Situation:", herald_buffer_text(&words));

    herald_buffer_auto fate = {0};
    facts_add_fate(&fate, facts);
    document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, "", herald_buffer_text(&fate));
}

static void add_title(struct document *document, const json_t *attack, const json_t *battle)
{
    herald_buffer_auto title = {0};
    herald_buffer_print(&title, "Attack %lld", herald_integer_at(attack, "id"));
    if (herald_integer_at(attack, "round"))
        herald_buffer_print(&title, ", round %lld", herald_integer_at(attack, "round"));
    herald_buffer_print(&title, ": %s", herald_text_at(battle, "title"));
    document_add(document, BLOCK_TITLE, TOPIC_FRAME, title.bytes, "");
}

static void tell_attack(struct document *document, const struct attack_facts *facts)
{
    tell_order(document, facts);
    quote_note(document, facts->attack, "filed_by");
    size_t index;
    json_t *answer;
    json_array_foreach (json_object_get(facts->attack, "answers"), index, answer)
        quote_note(document, answer, "by");

    if (facts->outcome.result) {
        tell_modifiers(document, json_object_get(facts->attack, "modifiers"));
        tell_outcome(document, &facts->outcome);
    } else {
        tell_fate(document, facts);
    }
    facts_tell_interventions(document, facts, false);

    json_auto_t *assurances = json_object();
    ending_note_assurance(assurances, facts->attack);
    ending_assure(document, assurances);
}

void report_attack(struct document *document, struct act *act, const char *public_url)
{
    json_auto_t *battle = battle_view(act);
    json_auto_t *listed =
        store_json(act->db,
                   "SELECT json_object('id', id, 'status', status, 'round', round) FROM attacks"
                   " WHERE campaign = :campaign AND battle = :battle AND id = :id",
                   IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(id, act->attack->id));
    json_auto_t *nations = nations_ever_in(battle);
    attack_facts_auto facts = facts_read(act, listed, nations, DETAIL_WORKINGS);
    add_title(document, facts.attack, battle);
    tell_attack(document, &facts);

    int64_t ended = herald_integer_at(facts.attack, "entry");
    ending_sign(document, act, public_url, ended ? ended : act->campaign->seq);
    herald_buffer_print(&document->link, "/attacks/%lld", (long long)act->attack->id);
    snapshot_let_go(act->db);
}

static json_t *ids_of(const json_t *units)
{
    json_t *ids = json_array();
    size_t index;
    json_t *unit;
    json_array_foreach (units, index, unit)
        json_array_append(ids, json_object_get(unit, "id"));
    return ids;
}

void report_unofficial(struct document *document, const struct herald_rules *rules,
                       const json_t *request, const json_t *result, const char *public_url)
{
    /* An attack that nobody filed, between units of no nation. */
    attack_facts_auto facts = {
        .attack = json_pack(
            "{s:O, s:O*, s:o, s:o, s:O, s:O}", "action", json_object_get(request, "action"),
            "repeat", json_object_get(request, "repeat"), "attackers",
            ids_of(json_object_get(request, "attackers")), "defenders",
            ids_of(json_object_get(request, "defenders")), "input", request, "result", result),
        .names = json_object(),
    };
    facts_take_outcome(&facts, rules, NULL);
    facts.bare_names = json_incref(facts.names);

    document_add(document, BLOCK_TITLE, TOPIC_FRAME, "Unofficial result", "");
    tell_attack(document, &facts);
    herald_buffer_auto caution = {0};
    herald_buffer_print(
        &caution,
        "This result is unofficial: no Battle Director rolled it, and it is in no log.%s%s",
        json_object_get(request, "dice") ? " Its dice were given, not thrown." : "",
        json_object_size(json_object_get(request, "rules")) ? " It has house rules." : "");
    document_add(document, BLOCK_PARAGRAPH, TOPIC_FRAME, "", caution.bytes);
    herald_buffer_print(&document->link, "%s/#/sandbox/%s", public_url,
                        herald_text_at(result, "system"));
}
