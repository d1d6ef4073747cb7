/* What people did to an attack between its filing and now. The assurance covers the faces alone, so
 * a post lists these. */
#include "reports/dossier.h"

static const json_t *approval_of(const struct dossier *dossier)
{
    return json_object_get(dossier->attack, "approval");
}

static bool was_amended(const struct dossier *dossier)
{
    return json_is_object(json_object_get(approval_of(dossier), "amended_from"));
}

/* The entry of house rules that came after the filing and applied to it, or 0. */
static json_int_t later_rules(const struct dossier *dossier)
{
    json_int_t entry = herald_integer_at(approval_of(dossier), "rules_entry");
    return entry > herald_integer_at(dossier->attack, "filed_entry") ? entry : 0;
}

static void add_reason(struct phrase *phrase, const json_t *holder)
{
    if (*herald_text_at(holder, "reason"))
        phrase_add(phrase, " Reason: %s", herald_text_at(holder, "reason"));
}

static void add_difference(struct phrase *phrase, const char *key, const json_t *filed,
                           const json_t *approved, const json_t *names)
{
    const json_t *before = json_object_get(filed, key);
    const json_t *after = json_object_get(approved, key);
    if (json_equal(before, after))
        return;
    phrase_next(phrase, "; ");
    phrase_add_words(phrase, key);
    phrase_add(phrase, " from ");
    phrase_add_value(phrase, before, names);
    phrase_add(phrase, " to ");
    phrase_add_value(phrase, after, names);
}

static void tell_amendment(struct document *document, const struct dossier *dossier,
                           enum block_kind kind)
{
    const json_t *approval = approval_of(dossier);
    const json_t *filed = json_object_get(approval, "amended_from");
    json_t *before = json_object_get(filed, "situation");
    json_t *after = json_object_get(dossier->attack, "situation");
    json_auto_t *either = json_copy(before);
    json_object_update(either, after);

    phrase_auto text = {0};
    add_difference(&text, "repeat", filed, dossier->attack, NULL);
    const char *key;
    json_t *value;
    json_object_foreach (either, key, value)
        add_difference(&text, key, before, after, dossier->names);
    phrase_next(&text, ".");
    add_reason(&text, approval);

    phrase_auto lead = {0};
    phrase_add(&lead, "Amended by %s:", herald_text_at(approval, "by"));
    document_add(document, kind, TOPIC_INTERVENTIONS, phrase_text(&lead), phrase_text(&text));
}

static void tell_edit(struct document *document, const struct dossier *dossier, const json_t *edit,
                      enum block_kind kind)
{
    json_auto_t *changes = json_copy(json_object_get(edit, "data"));
    phrase_auto text = {0};
    phrase_add(&text, "%s, in entry %lld",
               herald_text_at(dossier->names, herald_text_at(changes, "unit")),
               herald_integer_at(edit, "entry"));
    if (json_object_get(changes, "name"))
        phrase_add(&text, ", renamed %s", herald_text_at(changes, "name"));
    json_object_del(changes, "name");
    json_object_del(changes, "unit");
    json_object_del(changes, "corrects");
    if (json_object_size(changes)) {
        phrase_add(&text, ": ");
        phrase_add_value(&text, changes, NULL);
    }
    phrase_add(&text, ".");
    add_reason(&text, edit);

    phrase_auto lead = {0};
    phrase_add(&lead, "%s by %s:",
               herald_flag_at(edit, "corrects") ? "Corrected afterwards" : "Edited since filing",
               herald_text_at(edit, "by"));
    document_add(document, kind, TOPIC_INTERVENTIONS, phrase_text(&lead), phrase_text(&text));
}

static void tell_rating(struct document *document, const json_t *change, enum block_kind kind)
{
    phrase_auto text = {0};
    phrase_add(&text, "%s, in entry %lld: ", herald_text_at(change, "nation"),
               herald_integer_at(change, "entry"));
    if (*herald_text_at(change, "technology"))
        phrase_add(&text, "researched %s.", herald_text_at(change, "technology"));
    else
        phrase_add(&text, "adjustment set to %lld.", herald_integer_at(change, "adjustment"));

    phrase_auto lead = {0};
    phrase_add(&lead, "Rating changed since filing by %s:", herald_text_at(change, "by"));
    document_add(document, kind, TOPIC_INTERVENTIONS, phrase_text(&lead), phrase_text(&text));
}

static void tell_ruling(struct document *document, const json_t *ruling, enum block_kind kind)
{
    const char *text = herald_text_at(ruling, "text");
    phrase_auto lead = {0};
    phrase_add(&lead, "Ruling by %s:", herald_text_at(ruling, "by"));
    document_add(document, kind, TOPIC_INTERVENTIONS, phrase_text(&lead),
                 *text ? text : "(redacted)");
}

void dossier_tell_interventions(struct document *document, const struct dossier *dossier,
                                enum block_kind kind)
{
    if (was_amended(dossier))
        tell_amendment(document, dossier, kind);
    if (later_rules(dossier)) {
        phrase_auto text = {0};
        phrase_add(&text, "it goes by those of entry %lld.", later_rules(dossier));
        document_add(document, kind, TOPIC_INTERVENTIONS,
                     "House rules changed since filing:", phrase_text(&text));
    }
    size_t index;
    json_t *item;
    json_array_foreach (dossier->ratings, index, item)
        tell_rating(document, item, kind);
    json_array_foreach (dossier->edits, index, item)
        tell_edit(document, dossier, item, kind);
    json_array_foreach (json_object_get(dossier->attack, "rulings"), index, item)
        tell_ruling(document, item, kind);
}

void dossier_flag_interventions(struct phrase *phrase, const struct dossier *dossier)
{
    phrase_auto flags = {0};
    if (was_amended(dossier))
        phrase_add(&flags, ", amended");
    if (later_rules(dossier))
        phrase_add(&flags, ", rules changed");
    if (json_array_size(dossier->ratings))
        phrase_add(&flags, ", rating changed");
    if (json_array_size(dossier->edits))
        phrase_add(&flags, ", units edited");
    if (json_array_size(json_object_get(dossier->attack, "rulings")))
        phrase_add(&flags, ", ruled on");
    if (flags.size)
        phrase_add(phrase, " (%s)", phrase_text(&flags) + sizeof ", " - 1);
}
