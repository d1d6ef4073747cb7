/* The post for one fight, official or not. */
#include "reports/report.h"

#include "campaign/battle.h"
#include "campaign/muster.h"
#include "campaign/rulebook.h"
#include "reports/dossier.h"
#include "reports/ending.h"
#include "reports/render.h"

enum {
    MOST_UNITS_NAMED = 12
};

static void tell_order(struct document *document, const struct dossier *dossier)
{
    const json_t *attack = dossier->attack;
    phrase_auto lead = {0};
    phrase_add_words(&lead, herald_text_at(attack, "action"));
    phrase_capitalize(&lead);
    if (herald_integer_at(attack, "repeat") > 1)
        phrase_add(&lead, " ×%lld", herald_integer_at(attack, "repeat"));
    phrase_add(&lead, ":");

    phrase_auto text = {0};
    dossier_add_parties(&text, dossier, MOST_UNITS_NAMED);
    if (json_object_get(attack, "filed_by")) {
        phrase_next(&text, " ");
        phrase_add(&text, "Filed by %s", herald_text_at(attack, "filed_by"));
        if (dossier->outcome.result)
            phrase_add(&text, ", rolled by %s", herald_text_at(attack, "ended_by"));
        phrase_add(&text, ".");
    }
    if (text.size)
        document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, phrase_text(&lead), phrase_text(&text));
}

static void quote_note(struct document *document, const json_t *holder, const char *author)
{
    if (!*herald_text_at(holder, "note"))
        return;
    phrase_auto lead = {0};
    phrase_add(&lead, "%s:", herald_text_at(holder, author));
    document_add(document, BLOCK_QUOTE, TOPIC_NOTES, phrase_text(&lead),
                 herald_text_at(holder, "note"));
}

static void tell_outcome(struct document *document, const struct outcome *outcome)
{
    bool several = json_array_size(json_object_get(outcome->result, "exchanges")) > 1;
    outcome_tell(document, outcome);
    document_add(document, BLOCK_HEADING, TOPIC_MODIFIERS,
                 several ? "Modifiers, as in the first exchange" : "Modifiers", "");
    outcome_list_modifiers(document, outcome);
    outcome_tabulate_losses(document, outcome);
}

static void tell_fate(struct document *document, const struct dossier *dossier)
{
    const json_t *situation = json_object_get(dossier->attack, "situation");
    phrase_auto words = {0};
    phrase_add_value(&words, situation, dossier->names);
    if (json_object_size(situation))
        document_add(document, BLOCK_PARAGRAPH, TOPIC_MODIFIERS, "Situation:", phrase_text(&words));

    phrase_auto fate = {0};
    dossier_add_fate(&fate, dossier);
    document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, "", phrase_text(&fate));
}

static void add_title(struct document *document, const struct act *act, const json_t *battle)
{
    phrase_auto title = {0};
    phrase_add(&title, "Attack %lld", (long long)act->attack.id);
    if (act->attack.round)
        phrase_add(&title, ", round %lld", (long long)act->attack.round);
    phrase_add(&title, ": %s", herald_text_at(battle, "title"));
    document_add(document, BLOCK_TITLE, TOPIC_FRAME, phrase_text(&title), "");
}

char *report_attack(struct act *act, struct posting posting)
{
    json_auto_t *battle = battle_view(act);
    dossier_auto dossier = dossier_open(act, json_object_get(battle, "roster"));
    document_auto document = {0};
    add_title(&document, act, battle);
    tell_order(&document, &dossier);
    quote_note(&document, dossier.attack, "filed_by");
    size_t index;
    json_t *answer;
    json_array_foreach (json_object_get(dossier.attack, "answers"), index, answer)
        quote_note(&document, answer, "by");

    if (dossier.outcome.result)
        tell_outcome(&document, &dossier.outcome);
    else
        tell_fate(&document, &dossier);
    dossier_tell_interventions(&document, &dossier, BLOCK_PARAGRAPH);

    int64_t ended = herald_integer_at(dossier.attack, "entry");
    ending_assure(&document, herald_text_at(dossier.attack, "assurance"));
    ending_sign(&document, act, posting.public_url, ended ? ended : act->campaign.seq);
    phrase_add(&document.link, "/attacks/%lld", (long long)act->attack.id);
    return render(&document, posting.dialect);
}

/* The request as an attack that nobody filed, between units of no nation. */
static struct dossier imagine_attack(const json_t *request)
{
    struct dossier dossier = {json_copy((json_t *)request), json_object()};
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        json_t *ids = json_array();
        size_t index;
        json_t *unit;
        json_array_foreach (json_object_get(request, PARTY_UNITS[party]), index, unit) {
            json_t *id = json_object_get(unit, "id");
            json_t *name = json_object_get(unit, "name");
            json_array_append(ids, id);
            json_object_set(dossier.names, json_string_value(id), name ? name : id);
        }
        json_object_set_new(dossier.attack, PARTY_UNITS[party], ids);
    }
    return dossier;
}

char *report_unofficial(const struct herald_system *system, const json_t *request,
                        const json_t *result, struct posting posting, struct herald_error *error)
{
    dossier_auto dossier = imagine_attack(request);
    dossier.rules = rulebook_compile(system, json_object_get(request, "rules"), error);
    if (!dossier.rules)
        return NULL;

    document_auto document = {0};
    document_add(&document, BLOCK_TITLE, TOPIC_FRAME, "Unofficial result", "");
    tell_order(&document, &dossier);
    tell_outcome(&document, &(struct outcome){dossier.rules, request, result, dossier.names});
    phrase_add(&document.assurance,
               "This result is unofficial: no Battle Director rolled it, and it is in no log.%s%s",
               json_object_get(request, "dice") ? " Its dice were given, not thrown." : "",
               json_object_size(json_object_get(request, "rules")) ? " It has house rules." : "");
    phrase_add(&document.link, "%s/#/sandbox/%s", posting.public_url, herald_system_id(system));
    return render(&document, posting.dialect);
}
