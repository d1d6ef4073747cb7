/* What people did to an attack between its filing and now. The assurance covers the faces alone, so
 * a post lists these. */
#include "reports/attack_facts.h"

/* Where they are told. */
struct telling {
    struct document *document;
    const struct attack_facts *facts;
    bool among_others; /* in a list, where each says which attack it is about */
};

/* Leads with "`deed` by `user`:". */
static void tell(const struct telling *telling, const char *deed, const char *user,
                 const char *text)
{
    herald_buffer_auto lead = {0};
    if (telling->among_others)
        herald_buffer_print(&lead, "Attack %lld. ",
                            herald_integer_at(telling->facts->attack, "id"));
    herald_buffer_print(&lead, "%s%s%s:", deed, *user ? " by " : "", user);
    document_add(telling->document, telling->among_others ? BLOCK_ITEM : BLOCK_PARAGRAPH,
                 TOPIC_INTERVENTIONS, lead.bytes, text);
}

static const json_t *approval_of(const struct attack_facts *facts)
{
    return json_object_get(facts->attack, "approval");
}

static bool was_amended(const struct attack_facts *facts)
{
    return json_is_object(json_object_get(approval_of(facts), "amended_from"));
}

/* The entry of house rules that came after the filing and applied to it, or 0. */
static json_int_t later_rules(const struct attack_facts *facts)
{
    json_int_t entry = herald_integer_at(approval_of(facts), "rules_entry");
    return entry > herald_integer_at(facts->attack, "filed_entry") ? entry : 0;
}

static void add_reason(struct herald_buffer *phrase, const json_t *holder)
{
    if (*herald_text_at(holder, "reason"))
        herald_buffer_print(phrase, " Reason: %s", herald_text_at(holder, "reason"));
}

static void add_difference(struct herald_buffer *phrase, const char *key, const json_t *filed,
                           const json_t *approved, const json_t *names)
{
    const json_t *before = json_object_get(filed, key);
    const json_t *after = json_object_get(approved, key);
    if (json_equal(before, after))
        return;
    print_separator(phrase, "; ");
    herald_print_words(phrase, key);
    herald_buffer_print(phrase, " from ");
    print_value(phrase, before, names);
    herald_buffer_print(phrase, " to ");
    print_value(phrase, after, names);
}

static void tell_amendment(const struct telling *telling)
{
    const struct attack_facts *facts = telling->facts;
    const json_t *approval = approval_of(facts);
    const json_t *filed = json_object_get(approval, "amended_from");
    json_t *before = json_object_get(filed, "situation");
    json_t *after = json_object_get(facts->attack, "situation");
    json_auto_t *either = json_copy(before);
    json_object_update(either, after);

    herald_buffer_auto text = {0};
    add_difference(&text, "repeat", filed, facts->attack, NULL);
    const char *key;
    json_t *value;
    json_object_foreach (either, key, value)
        add_difference(&text, key, before, after, facts->names);
    print_separator(&text, ".");
    add_reason(&text, approval);
    tell(telling, "Amended", herald_text_at(approval, "by"), herald_buffer_text(&text));
}

static void tell_edit(const struct telling *telling, const json_t *edit)
{
    json_auto_t *changes = json_copy(json_object_get(edit, "data"));
    herald_buffer_auto text = {0};
    herald_buffer_print(&text, "%s, in entry %lld",
                        herald_text_at(telling->facts->names, herald_text_at(changes, "unit")),
                        herald_integer_at(edit, "entry"));
    if (json_object_get(changes, "name"))
        herald_buffer_print(&text, ", renamed %s", herald_text_at(changes, "name"));
    json_object_del(changes, "name");
    json_object_del(changes, "unit");
    json_object_del(changes, "corrects");
    if (json_object_size(changes)) {
        herald_buffer_print(&text, ": ");
        print_value(&text, changes, NULL);
    }
    herald_buffer_print(&text, ".");
    add_reason(&text, edit);
    tell(telling, herald_flag_at(edit, "corrects") ? "Corrected afterwards" : "Edited since filing",
         herald_text_at(edit, "by"), text.bytes);
}

static void tell_rating(const struct telling *telling, const json_t *change)
{
    herald_buffer_auto text = {0};
    herald_buffer_print(&text, "%s, in entry %lld: ", herald_text_at(change, "nation"),
                        herald_integer_at(change, "entry"));
    if (*herald_text_at(change, "technology"))
        herald_buffer_print(&text, "researched %s.", herald_text_at(change, "technology"));
    else
        herald_buffer_print(&text, "adjustment set to %lld.",
                            herald_integer_at(change, "adjustment"));
    tell(telling, "Rating changed since filing", herald_text_at(change, "by"), text.bytes);
}

static void tell_approval(const struct telling *telling)
{
    const struct attack_facts *facts = telling->facts;
    const json_t *approval = approval_of(facts);
    if (was_amended(facts))
        tell_amendment(telling);
    else if (*herald_text_at(approval, "reason"))
        tell(telling, "Approved as filed", herald_text_at(approval, "by"),
             herald_text_at(approval, "reason"));
    if (!later_rules(facts))
        return;
    herald_buffer_auto text = {0};
    herald_buffer_print(&text, "it goes by those of entry %lld.", later_rules(facts));
    tell(telling, "House rules changed since filing", "", text.bytes);
}

static void tell_text(const struct telling *telling, const char *deed, const json_t *entry)
{
    const char *text = herald_text_at(entry, "text");
    tell(telling, deed, herald_text_at(entry, "by"), *text ? text : "(redacted)");
}

/* "upheld", "mistaken", or "" until there is one. */
static const char *verdict_of(const struct attack_facts *facts)
{
    const json_t *entry = json_object_get(facts->attack, "verdict");
    return herald_text_at(json_object_get(entry, "data"), "verdict");
}

static void tell_dispute(const struct telling *telling)
{
    const json_t *attack = telling->facts->attack;
    if (json_object_get(attack, "dispute"))
        tell_text(telling, "Disputed", json_object_get(attack, "dispute"));
    if (!json_object_get(attack, "verdict"))
        return;
    bool is_upheld = strcmp(verdict_of(telling->facts), "upheld") == 0;
    tell_text(telling, is_upheld ? "Result upheld" : "Result found mistaken",
              json_object_get(attack, "verdict"));
}

void facts_tell_interventions(struct document *document, const struct attack_facts *facts,
                              bool among_others)
{
    const struct telling telling = {document, facts, among_others};
    tell_approval(&telling);
    size_t index;
    json_t *item;
    json_array_foreach (facts->ratings, index, item)
        tell_rating(&telling, item);
    json_array_foreach (facts->edits, index, item)
        tell_edit(&telling, item);
    json_array_foreach (json_object_get(facts->attack, "rulings"), index, item)
        tell_text(&telling, "Ruling", item);
    tell_dispute(&telling);
}

void facts_flag_interventions(struct herald_buffer *phrase, const struct attack_facts *facts)
{
    herald_buffer_auto flags = {0};
    if (was_amended(facts))
        herald_buffer_print(&flags, ", amended");
    if (later_rules(facts))
        herald_buffer_print(&flags, ", rules changed");
    if (json_array_size(facts->ratings))
        herald_buffer_print(&flags, ", rating changed");
    if (json_array_size(facts->edits))
        herald_buffer_print(&flags, ", units edited");
    if (json_array_size(json_object_get(facts->attack, "rulings")))
        herald_buffer_print(&flags, ", ruled on");
    if (json_object_get(facts->attack, "dispute"))
        herald_buffer_print(&flags, ", disputed");
    if (*verdict_of(facts))
        herald_buffer_print(&flags, ", %s", verdict_of(facts));
    if (flags.size)
        herald_buffer_print(phrase, " (%s)", herald_buffer_text(&flags) + sizeof ", " - 1);
}
