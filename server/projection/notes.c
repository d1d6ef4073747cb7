/* A note for each type of entry that needs one. */
#include "projection/notes.h"

#include "law/battles.h"
#include "law/campaign.h"
#include "law/types.h"
#include "projection/rules_cache.h"
#include "projection/standings.h"
#include "projection/turns.h"

static void note_settings(struct projection *projection, const struct deed *deed)
{
    const struct campaign *campaign = deed->campaign;
    store_run(projection->db,
              "UPDATE campaigns SET version = :version, public_key = :public_key,"
              "       visibility = iif(:private, 'private', 'public'), upkeep = :upkeep,"
              "       rules_entry = :rules_entry, battle_count = :battles, player_rolls = :rolls,"
              "       next_commitment = nullif(:commitment, ''), commitment_entry = :entry,"
              "       turns_ended = :turns, request_count = :requests"
              " WHERE key = :campaign",
              IN_CAMPAIGN(projection), BIND(version, campaign->version),
              BIND(public_key, campaign->public_key), BIND(private, campaign->is_private),
              BIND(upkeep, UPKEEP_NAMES[campaign->upkeep]),
              BIND(rules_entry, campaign->rules_entry), BIND(battles, campaign->battle_count),
              BIND(rolls, campaign->player_rolls), BIND(commitment, campaign->next_commitment.hash),
              BIND(entry, campaign->next_commitment.entry), BIND(turns, campaign->turns_ended),
              BIND(requests, campaign->request_count));
}

static void note_rules(struct projection *projection, const struct deed *deed)
{
    const struct campaign *campaign = deed->campaign;
    struct rules_terms terms = rules_terms_in(campaign, deed->data);
    char digest[HERALD_HEX_SIZE];
    rules_digest(terms, digest);
    store_run(projection->db,
              "INSERT INTO house_rules (campaign, entry, version, digest, technology_worth, rules,"
              "                         ruleset)"
              " VALUES (:campaign, :entry, :version, :digest, :worth, coalesce(:rules, '{}'),"
              "         :ruleset)",
              IN_CAMPAIGN(projection), BIND(entry, campaign->rules_entry),
              BIND(version, terms.version), BIND(digest, digest),
              BIND(worth, herald_technology_worth(campaign->rules)), BIND(rules, terms.house_rules),
              BIND(ruleset, terms.ruleset));
}

/* A rebuild keeps the campaign's key, which its log and its seeds are stored under. */
static void note_founding(struct projection *projection, const struct deed *deed)
{
    const struct campaign *campaign = deed->campaign;
    projection->key = store_integer(
        projection->db,
        "INSERT INTO campaigns (key, id, name, system, created_by, created_at, visibility, upkeep,"
        "                       public_key)"
        " VALUES (nullif(:campaign, 0), :id, :name, :system, :founder, :time, '', '', '')"
        " ON CONFLICT (key) DO UPDATE"
        "   SET id = :id, name = :name, system = :system, created_by = :founder, created_at = :time"
        " RETURNING key",
        IN_CAMPAIGN(projection), BIND(id, campaign->id),
        BIND(name, herald_text_at(deed->data, "name")), BIND(system, campaign->system),
        BIND(founder, deed->actor.name), BIND(time, campaign->time));
    note_rules(projection, deed);
}

static void note_name(struct projection *projection, const struct deed *deed)
{
    if (json_object_get(deed->data, "name"))
        store_run(projection->db, "UPDATE campaigns SET name = :name WHERE key = :campaign",
                  IN_CAMPAIGN(projection), BIND(name, herald_text_at(deed->data, "name")));
}

static void note_redaction(struct projection *projection, const struct deed *deed)
{
    store_run(projection->db,
              "UPDATE texts SET salt = NULL, body = NULL, redaction = :redaction"
              " WHERE campaign = :campaign AND seq = :seq AND redaction IS NULL",
              IN_CAMPAIGN(projection), BIND(seq, herald_integer_at(deed->data, "seq")),
              BIND(redaction, deed->campaign->seq));
}

static void note_roster(struct projection *projection, const struct battle *battle)
{
    store_run(projection->db,
              "DELETE FROM combatants WHERE campaign = :campaign AND battle = :battle",
              IN_CAMPAIGN(projection), BIND(battle, battle->id));
    for (size_t position = 0; position < battle->combatant_count; position++) {
        const struct combatant *combatant = &battle->combatants[position];
        store_run(
            projection->db,
            "INSERT INTO combatants (campaign, battle, nation, side, position, forces, move,"
            "                        secret_orders)"
            " VALUES (:campaign, :battle, :nation, :side, :position, :forces, :move, :orders)",
            IN_CAMPAIGN(projection), BIND(battle, battle->id), BIND(nation, combatant->nation),
            BIND(side, combatant->side), BIND(position, (int64_t)position),
            BIND(forces, combatant->forces), BIND(move, MOVE_NAMES[combatant->move]),
            BIND(orders, combatant->secret_orders));
    }
}

/* Secret orders lapse in every open battle. */
static void note_move(struct projection *projection, const struct deed *deed)
{
    facts_auto open = battles_open(deed->campaign);
    for_each_fact (battle, battle, open)
        note_roster(projection, battle);
}

static void note_battle(struct projection *projection, const struct deed *deed)
{
    store_run(projection->db,
              "INSERT INTO battles (campaign, id, title, thread_url, sealed, requested_by,"
              "                     requested_at)"
              " VALUES (:campaign, :id, :title, :thread_url, :sealed, :requester, :time)",
              IN_CAMPAIGN(projection), BIND(id, deed->battle->id),
              BIND(title, herald_text_at(deed->data, "title")),
              BIND(thread_url, json_string_value(json_object_get(deed->data, "thread_url"))),
              BIND(sealed, deed->battle->sealed), BIND(requester, deed->actor.name),
              BIND(time, deed->campaign->time));
}

/* A takeover finds it noted already. */
static void note_opening(struct projection *projection, const struct deed *deed)
{
    json_auto_t *strength = standings_of_sides(projection, deed->campaign, deed->battle);
    store_run(projection->db,
              "UPDATE battles SET opening_strength = coalesce(opening_strength, :strength)"
              " WHERE campaign = :campaign AND id = :id",
              IN_CAMPAIGN(projection), BIND(id, deed->battle->id), BIND(strength, strength));
}

/* Forces that are committed before the first attack are what the battle began with. */
static void note_forces(struct projection *projection, const struct deed *deed)
{
    if (deed->battle->attack_count)
        return;
    json_auto_t *strength = standings_of_sides(projection, deed->campaign, deed->battle);
    store_run(projection->db,
              "UPDATE battles SET opening_strength = :strength"
              " WHERE campaign = :campaign AND id = :id",
              IN_CAMPAIGN(projection), BIND(id, deed->battle->id), BIND(strength, strength));
    store_run(projection->db,
              "UPDATE rounds SET strength = :strength WHERE campaign = :campaign AND battle = :id",
              IN_CAMPAIGN(projection), BIND(id, deed->battle->id), BIND(strength, strength));
}

static void note_deadline(struct projection *projection, const struct deed *deed)
{
    store_run(projection->db,
              "UPDATE rounds SET deadline = :deadline"
              " WHERE campaign = :campaign AND battle = :battle AND id = :round",
              IN_CAMPAIGN(projection), BIND(battle, deed->battle->id),
              BIND(round, deed->battle->round),
              BIND(deadline, json_string_value(json_object_get(deed->data, "deadline"))));
}

static void note_round(struct projection *projection, const struct deed *deed)
{
    const struct battle *battle = deed->battle;
    json_auto_t *strength = standings_of_sides(projection, deed->campaign, battle);
    store_run(projection->db,
              "INSERT INTO rounds (campaign, battle, id, entry, begun_at, strength)"
              " VALUES (:campaign, :battle, :round, :entry, :time, :strength)",
              IN_CAMPAIGN(projection), BIND(battle, battle->id), BIND(round, battle->round),
              BIND(entry, battle->round_entry), BIND(time, deed->campaign->time),
              BIND(strength, strength));
    note_deadline(projection, deed);
}

static void note_ending(struct projection *projection, const struct deed *deed)
{
    store_run(projection->db,
              "UPDATE battles SET ending_entry = :entry, winner = :data ->> 'winner'"
              " WHERE campaign = :campaign AND id = :id",
              IN_CAMPAIGN(projection), BIND(id, deed->battle->id), BIND(entry, deed->campaign->seq),
              BIND(data, deed->data));
}

static void note_closing(struct projection *projection, const struct deed *deed)
{
    json_auto_t *strengths = json_object();
    json_auto_t *roster = standings_of_nations(projection, deed->campaign, deed->battle, strengths);
    store_run(projection->db,
              "UPDATE battles SET final_roster = :roster WHERE campaign = :campaign AND id = :id",
              IN_CAMPAIGN(projection), BIND(id, deed->battle->id), BIND(roster, roster));
    note_ending(projection, deed);
}

static const struct {
    const struct entry_type *type;
    void (*take)(struct projection *projection, const struct deed *deed);
} NOTES[] = {
    {&ENTRY_TURN_ENDED, note_turn},           {&ENTRY_ACTION_ROLLED, note_action_roll},
    {&ENTRY_CAMPAIGN_CREATED, note_founding}, {&ENTRY_CAMPAIGN_UPDATED, note_name},
    {&ENTRY_CAMPAIGN_MOVED, note_move},       {&ENTRY_RULES_CHANGED, note_rules},
    {&ENTRY_TEXT_REDACTED, note_redaction},   {&ENTRY_BATTLE_REQUESTED, note_battle},
    {&ENTRY_BATTLE_DECLINED, note_ending},    {&ENTRY_ROUND_RESCHEDULED, note_deadline},
    {&ENTRY_BATTLE_ACCEPTED, note_opening},   {&ENTRY_FORCES_COMMITTED, note_forces},
    {&ENTRY_ROUND_BEGUN, note_round},         {&ENTRY_BATTLE_CLOSED, note_closing},
};

void notes_take(struct projection *projection, const struct deed *deed,
                const struct entry_type *type)
{
    for (size_t index = 0; index < sizeof NOTES / sizeof *NOTES; index++)
        if (NOTES[index].type == type)
            NOTES[index].take(projection, deed);
    if (deed->battle && deed->battle->roster_entry == deed->campaign->seq)
        note_roster(projection, deed->battle);
    /* An entry about a battle or an attack changes none of the campaign's own fields. */
    if (type->about == ABOUT_CAMPAIGN)
        note_settings(projection, deed);
}
