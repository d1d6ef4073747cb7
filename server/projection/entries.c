/* Storing an entry, its free text, and the indexes that find it. */
#include "projection/projection.h"

#include "law/attacks.h"
#include "projection/audit.h"
#include "projection/notes.h"
#include "projection/turns.h"

/* A rebuild finds the line there already, and mends what is told of it. One statement could do
 * either, but SQLite would then copy every page that it touches, so as to undo it alone. */
static void store_line(struct projection *projection, const struct applied_entry *entry)
{
    const struct deed *deed = entry->deed;
    const struct store_value values[] = {
        BIND(signature, entry->signature),
        BIND(bytes, entry->bytes),
        IN_CAMPAIGN(projection),
        BIND(seq, deed->campaign->seq),
        BIND(type, entry->type->name),
        BIND(actor, deed->actor.name),
        BIND(time, deed->campaign->time),
        BIND(battle, herald_integer_at(deed->data, "battle")),
        BIND(attack, herald_integer_at(deed->data, "attack")),
        {NULL},
    };
    const char *sql =
        projection->has_lines
            ? "UPDATE entries"
              "   SET type = :type, actor = :actor, time = :time, battle = :battle, attack = "
              ":attack"
              " WHERE campaign = :campaign AND seq = :seq"
              "   AND (type, actor, time, battle, attack, signature, bytes) !="
              "       (:type, :actor, :time, :battle, :attack, :signature, :bytes)"
            : "INSERT INTO entries (campaign, seq, type, actor, time, battle, attack, signature,"
              "                     bytes)"
              " VALUES (:campaign, :seq, :type, :actor, :time, :battle, :attack, :signature, "
              ":bytes)";
    store_run_values(projection->db, sql, values);
    projection->log_bytes += (int64_t)entry->size;
}

/* A text that is already gone gets a blank salt, so that its row too shrinks when it is redacted. A
 * row that grew could move its neighbours, and leave copies of them behind. */
static void store_free_text(struct projection *projection, const struct applied_entry *entry)
{
    store_run(projection->db,
              "INSERT OR IGNORE INTO texts (campaign, seq, salt, body)"
              " VALUES (:campaign, :seq, coalesce(:salt, hex(zeroblob(16))), :body)",
              IN_CAMPAIGN(projection), BIND(seq, entry->deed->campaign->seq),
              BIND(salt, entry->salt), BIND(body, entry->text));
}

static void index_unit(struct projection *projection, int64_t seq, const json_t *unit)
{
    store_run(projection->db,
              "INSERT OR IGNORE INTO entry_units (campaign, unit, seq)"
              " VALUES (:campaign, :unit, :seq)",
              IN_CAMPAIGN(projection), BIND(unit, json_string_value(unit)), BIND(seq, seq));
}

static void index_units(struct projection *projection, const struct deed *deed)
{
    int64_t seq = deed->campaign->seq;
    if (json_object_get(deed->data, "unit"))
        index_unit(projection, seq, json_object_get(deed->data, "unit"));
    if (!deed->attack)
        return;

    /* An auditor keeps no filing once its attack has ended. */
    json_auto_t *filing =
        deed->attack->filing
            ? json_incref(deed->attack->filing)
            : store_json(projection->db,
                         "SELECT filing FROM attacks"
                         " WHERE campaign = :campaign AND battle = :battle AND id = :attack",
                         IN_CAMPAIGN(projection), BIND(battle, deed->battle->id),
                         BIND(attack, deed->attack->id));
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        size_t index;
        json_t *unit;
        json_array_foreach (json_object_get(filing, PARTY_UNITS[party]), index, unit)
            index_unit(projection, seq, unit);
    }
}

static void store_unit_versions(struct projection *projection, const struct campaign *campaign)
{
    const struct facts *changed = &campaign->changed[FACT_UNIT];
    for (size_t index = 0; index < changed->count; index++) {
        const struct unit *unit = (const struct unit *)changed->items[index];
        if (unit->altered_by != campaign->seq && unit->described_by != campaign->seq)
            continue;
        store_run(
            projection->db,
            "INSERT INTO unit_versions (campaign, unit, seq, name, technology, retired, stats,"
            "                           location, details, nation)"
            " VALUES (:campaign, :unit, :seq, :name, nullif(:technology, ''), :retired, :stats,"
            "         :location, :details, :nation)",
            IN_CAMPAIGN(projection), BIND(unit, unit->fact.key.id), BIND(seq, campaign->seq),
            BIND(name, unit->name), BIND(technology, unit->technology),
            BIND(retired, unit->retired), BIND(stats, unit->stats), BIND(location, unit->location),
            BIND(details, unit->details), BIND(nation, unit->nation));
    }
}

void projection_add_entry(struct projection *projection, const struct applied_entry *entry)
{
    /* First, as it makes the campaign's row. */
    notes_take(projection, entry->deed, entry->type);
    store_line(projection, entry);
    if (entry->deed->has_text)
        store_free_text(projection, entry);
    index_units(projection, entry->deed);
    store_unit_versions(projection, entry->deed->campaign);
    store_nation_versions(projection, entry->deed->campaign);
    audit_note(projection, entry->deed, entry->type);
}
