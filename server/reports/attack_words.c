/* Saying who fought in an attack, and why one has no result. */
#include "reports/attack_facts.h"

enum {
    MOST_UNITS_NAMED = 12,
    MOST_UNITS_NAMED_BRIEFLY = 3,
};

static const json_t *nation_of(const struct attack_facts *facts, const json_t *unit)
{
    return unit ? json_object_get(facts->nations, json_string_value(unit)) : NULL;
}

/* A nation is named once, after the last of its units in a row. */
static void add_party(struct herald_buffer *phrase, const struct attack_facts *facts,
                      const json_t *units, bool briefly)
{
    size_t most = briefly ? MOST_UNITS_NAMED_BRIEFLY : MOST_UNITS_NAMED;
    size_t count = json_array_size(units);
    size_t named = count < most ? count : most;
    for (size_t index = 0; index < named; index++) {
        const json_t *unit = json_array_get(units, index);
        herald_buffer_print(phrase, "%s%s", list_separator(index, count),
                            herald_text_at(facts->bare_names, json_string_value(unit)));

        const json_t *nation = nation_of(facts, unit);
        if (index + 1 < named && nation == nation_of(facts, json_array_get(units, index + 1)))
            continue;
        bool played = json_array_size(json_object_get(nation, "players"));
        if (nation)
            herald_buffer_print(phrase, " (%s%s)", herald_text_at(nation, "name"),
                                played || briefly ? "" : ", run by the directors");
    }
    if (named < count)
        herald_buffer_print(phrase, " and %zu more", count - named);
}

void facts_add_parties(struct herald_buffer *phrase, const struct attack_facts *facts, bool briefly)
{
    const json_t *attackers = json_object_get(facts->attack, "attackers");
    const json_t *defenders = json_object_get(facts->attack, "defenders");
    add_party(phrase, facts, attackers, briefly);
    if (json_array_size(attackers) && json_array_size(defenders))
        herald_buffer_add_text(phrase, " against ");
    add_party(phrase, facts, defenders, briefly);
    if (json_array_size(attackers) || json_array_size(defenders))
        herald_buffer_add_text(phrase, ".");
}

static void add_unrevealed(struct herald_buffer *phrase, const json_t *seal)
{
    const char *user = herald_text_at(seal, "by");
    if (herald_flag_at(seal, "removed"))
        herald_buffer_print(
            phrase, " %s was removed from the campaign before revealing their secret.", user);
    else
        herald_buffer_print(phrase, " The secret of %s was not revealed.", user);
}

void facts_add_fate(struct herald_buffer *phrase, const struct attack_facts *facts)
{
    const json_t *attack = facts->attack;
    const char *status = herald_text_at(attack, "status");
    const char *reason = herald_text_at(attack, "reason");
    if (strcmp(status, "pending") == 0)
        herald_buffer_print(phrase,
                            "Pending: it waits for the Battle Director, and has not been rolled.");
    else if (strcmp(status, "approved") == 0)
        herald_buffer_print(phrase, "Approved by %s, and not yet rolled.",
                            herald_text_at(json_object_get(attack, "approval"), "by"));
    else if (strcmp(status, "lapsed") == 0)
        herald_buffer_print(
            phrase, "It lapsed unrolled when the campaign was restored or moved, and may be "
                    "filed again.");
    else
        herald_buffer_print(phrase, "It was %s by %s, and not rolled.%s%s", status,
                            herald_text_at(attack, "ended_by"), *reason ? " Reason: " : "", reason);

    size_t index;
    json_t *seal;
    json_array_foreach (json_object_get(attack, "seals"), index, seal)
        if (herald_json_lists(json_object_get(attack, "withheld"), herald_text_at(seal, "side")))
            add_unrevealed(phrase, seal);
}
