/* Listing campaigns, battles, units, actions and nations, and keeping those that fit. */
#include "interactions/suggestions.h"

#include "interactions/ask.h"
#include "sheets/name_index.h"

#include <herald/buffer.h>
#include <herald/memory.h>

enum {
    MAX_CHOICES = 25,
    MAX_NAME_BYTES = 100,
};

/* Takes `things`, and gives them with the member `label` as their name. */
static json_t *named_by(json_t *things, const char *label)
{
    size_t index;
    json_t *thing;
    json_array_foreach (things, index, thing)
        json_object_set(thing, "name", json_object_get(thing, label));
    return things;
}

json_t *suggest_campaigns(struct interaction *interaction)
{
    return ask_list(interaction,
                    interaction->user[0] ? "/v1/campaigns?mine=true" : "/v1/campaigns");
}

json_t *suggest_battles(struct interaction *interaction)
{
    return named_by(ask_list(interaction, "/battles?status=open&order=desc"), "title");
}

/* /attack always names a target, so an action that takes none could only be refused. */
json_t *suggest_actions(struct interaction *interaction)
{
    json_auto_t *rules = ask_get(interaction, "/rules");
    json_t *aimed = json_array();
    size_t index;
    json_t *action;
    json_array_foreach (json_object_get(rules, "actions"), index, action)
        if (herald_integer_at(json_object_get(action, "defenders"), "max") > 0)
            json_array_append(aimed, action);
    return named_by(aimed, "title");
}

json_t *suggest_own_nations(struct interaction *interaction)
{
    json_auto_t *nations = ask_list(interaction, "/nations?limit=1000");
    json_t *own = json_array();
    size_t index;
    json_t *nation;
    json_array_foreach (nations, index, nation)
        if (asker_plays(interaction, nation))
            json_array_append(own, nation);
    return own;
}

static void add_units(struct interaction *interaction, json_t *found, const json_t *combatant)
{
    json_auto_t *units = ask_list(interaction, "/units?status=active&limit=1000&nation=%s",
                                  herald_text_at(combatant, "nation"));
    const json_t *committed = json_object_get(combatant, "units");
    size_t index;
    json_t *unit;
    json_array_foreach (units, index, unit) {
        const char *id = herald_text_at(unit, "id");
        if (!json_is_array(committed) || herald_json_lists(committed, id))
            json_array_append_new(found,
                                  json_pack("{s:s, s:o}", "id", id, "name",
                                            json_sprintf("%s (%s)", herald_text_at(unit, "name"),
                                                         herald_text_at(combatant, "name"))));
    }
}

static bool shares_a_side(const struct interaction *interaction, const json_t *roster,
                          const json_t *combatant)
{
    size_t index;
    json_t *other;
    json_array_foreach (roster, index, other)
        if (asker_plays(interaction, other) &&
            json_equal(json_object_get(other, "side"), json_object_get(combatant, "side")))
            return true;
    return false;
}

/* A director files for the nations that nobody plays. */
static bool is_theirs(const struct interaction *interaction, const json_t *battle,
                      const json_t *combatant)
{
    return asker_plays(interaction, combatant) ||
           (strcmp(herald_text_at(battle, "director"), interaction->user) == 0 &&
            !json_array_size(json_object_get(combatant, "players")));
}

static bool is_hostile(const struct interaction *interaction, const json_t *battle,
                       const json_t *combatant)
{
    return !shares_a_side(interaction, json_object_get(battle, "roster"), combatant);
}

static json_t *units_of(struct interaction *interaction,
                        bool (*picks)(const struct interaction *, const json_t *battle,
                                      const json_t *combatant))
{
    json_auto_t *battle = ask_battle(interaction);
    json_t *found = json_array();
    size_t index;
    json_t *combatant;
    json_array_foreach (json_object_get(battle, "roster"), index, combatant)
        if (picks(interaction, battle, combatant))
            add_units(interaction, found, combatant);
    return found;
}

json_t *suggest_attackers(struct interaction *interaction)
{
    return units_of(interaction, is_theirs);
}

json_t *suggest_targets(struct interaction *interaction)
{
    return units_of(interaction, is_hostile);
}

static json_t *choice_of(const json_t *thing)
{
    const char *name = herald_text_at(thing, "name");
    size_t size = strnlen(name, MAX_NAME_BYTES);
    while (((unsigned char)name[size] & 0xC0) == 0x80) /* within a character */
        size--;
    return json_pack("{s:s%, s:O}", "name", name, size, "value", json_object_get(thing, "id"));
}

static bool fits(const json_t *thing, const char *typed_key)
{
    herald_buffer_auto words = {0};
    herald_buffer_print(&words, "%s %s", herald_text_at(thing, "name"),
                        herald_text_at(thing, "id"));
    if (herald_integer_at(thing, "id"))
        herald_buffer_print(&words, "%lld", herald_integer_at(thing, "id"));
    herald_text_auto *key = name_key(words.bytes, NAME_ANY_JOINERS);
    return strstr(key, typed_key) != NULL;
}

static json_t *candidates(struct interaction *interaction)
{
    if (!interaction->command)
        return NULL;
    for (const struct option *option = interaction->command->options; option->name; option++)
        if (option->suggest && strcmp(option->name, interaction->typing_in) == 0)
            return option->suggest(interaction);
    return NULL;
}

json_t *suggestions_for(struct interaction *interaction)
{
    json_auto_t *things = candidates(interaction);
    herald_text_auto *typed =
        name_key(option_text(interaction, interaction->typing_in), NAME_ANY_JOINERS);
    json_t *choices = json_array();
    size_t index;
    json_t *thing;
    json_array_foreach (things, index, thing)
        if (json_array_size(choices) < MAX_CHOICES && fits(thing, typed))
            json_array_append_new(choices, choice_of(thing));
    return choices;
}
