/* The one path by which an entry changes a campaign. */
#include "law/law.h"

#include "law/secrets.h"
#include "law/turns.h"

#include <herald/resolve.h>
#include <string.h>

void deed_release(struct deed *deed)
{
    json_decref(deed->derived);
    json_decref(deed->results);
}

struct actor law_actor(struct campaign *campaign, const char *user)
{
    struct actor actor = {0};
    copy_text(actor.name, user);
    const struct person *person = user[0] ? find_person(campaign, user) : NULL;
    if (person) {
        actor.member = person->member;
        actor.owner = person->owner;
        actor.director = person->office == OFFICE_ACTIVE;
    }
    return actor;
}

bool deed_take_battle(struct deed *deed, int64_t id)
{
    deed->battle = find_battle(deed->campaign, id);
    return deed->battle || deny(deed, HERALD_NOT_FOUND, "",
                                "This campaign has no such battle. They are numbered from 1.");
}

bool deed_take_attack(struct deed *deed, int64_t id)
{
    const struct battle *battle = deed->battle;
    deed->attack = find_attack(deed->campaign, battle->id, id);
    return deed->attack ||
           deny(deed, HERALD_NOT_FOUND, "", "Battle %lld has no such attack; it has had %lld.",
                (long long)battle->id, (long long)battle->attack_count);
}

static bool take_subject(struct deed *deed, enum entry_subject about)
{
    deed->battle = NULL;
    deed->attack = NULL;
    if (about == ABOUT_CAMPAIGN)
        return true;
    return deed_take_battle(deed, herald_integer_at(deed->data, "battle")) &&
           (about == ABOUT_BATTLE ||
            deed_take_attack(deed, herald_integer_at(deed->data, "attack")));
}

bool law_apply(struct deed *deed, const struct entry_type *type)
{
    if (!approval_take_due(deed, type))
        return false;
    if (!require_sequel(deed, type) || !take_subject(deed, type->about) ||
        (type->may && !type->may(deed)))
        return false;
    bool takes_text = type->text_field && !(type->text_is_newer && deed->campaign->version == 1);
    if (deed->has_text && !takes_text)
        return deny(deed, HERALD_BAD_TEXT, "", "An entry of type %s has no free text.", type->name);
    if (type->needs_text && !deed->has_text)
        return deny(deed, HERALD_REASON_REQUIRED, "", "An entry of type %s needs a %s.", type->name,
                    type->text_field);
    const char *newer = type->newer_field ? type->newer_field(deed->data) : NULL;
    if (newer && deed->campaign->version == 1) {
        deny(deed, HERALD_INVALID, "", "Version 1 of the law does not have this.");
        return herald_fail_within(deed->error, "/%s", newer);
    }
    return type->apply(deed);
}

bool law_allows(const struct deed *deed, bool (*may)(struct deed *deed))
{
    struct herald_error ignored = {HERALD_OK};
    struct deed question = *deed;
    question.error = &ignored;
    question.only_asking = true;
    return may(&question);
}

int64_t deed_entry(const struct deed *deed)
{
    return deed->campaign->seq + 1;
}

static void set_in(json_t **fields, const char *field, json_t *value)
{
    if (!*fields)
        *fields = json_object();
    json_object_set_new_nocheck(*fields, field, value);
}

void deed_derive(struct deed *deed, const char *field, json_t *value)
{
    set_in(&deed->derived, field, value ? value : json_null());
}

void deed_derive_result(struct deed *deed, const char *field, json_t *value)
{
    set_in(&deed->results, field, value);
}

void law_fill_derived(const struct deed *deed)
{
    const char *field;
    json_t *value;
    json_object_foreach (deed->results, field, value)
        json_object_set(deed->data, field, value);
    json_object_foreach (deed->derived, field, value) {
        if (json_is_null(value))
            json_object_del(deed->data, field);
        else
            json_object_set(deed->data, field, value);
    }
}

bool law_check_derived(const struct deed *deed, struct herald_error *error)
{
    const char *field;
    json_t *value;
    json_object_foreach (deed->results, field, value)
        if (!herald_results_agree(json_object_get(deed->data, field), value, error))
            return herald_fail_within(error, "/%s", field);
    json_object_foreach (deed->derived, field, value) {
        const json_t *lawful = json_is_null(value) ? NULL : value;
        if (!herald_json_agree(json_object_get(deed->data, field), lawful, NULL, error))
            return herald_fail_within(error, "/%s", field);
    }
    return true;
}

struct commitment commitment_in(const struct deed *deed, const json_t *holder)
{
    struct commitment commitment = {.entry = deed_entry(deed)};
    copy_text(commitment.hash, herald_text_at(holder, "next_commitment"));
    return commitment;
}

bool require_seed(struct deed *deed, const char *commitment, int64_t commitment_entry)
{
    char hash[HERALD_HEX_SIZE];
    if (herald_commitment(herald_text_at(deed->data, "seed"), hash) &&
        strcmp(hash, commitment) == 0)
        return true;
    return deny(deed, HERALD_BAD_SEED, "/seed",
                "The seed is not the one that entry %lld committed to.",
                (long long)commitment_entry);
}

const char *first_field_of(const json_t *data, const char *const *fields)
{
    while (*fields && !json_object_get(data, *fields))
        fields++;
    return *fields;
}

/* A deadline is for people: it never rolls or refuses anything. */
bool require_real_deadline(struct deed *deed)
{
    const char *deadline = herald_text_at(deed->data, "deadline");
    return !deadline[0] || is_real_time(deadline) ||
           deny(deed, HERALD_INVALID, "/deadline", "There is no such time as %s.", deadline);
}

bool refuse_as_overtaken(struct herald_error *error)
{
    if (error->code == HERALD_CANNOT_ACT || error->code == HERALD_INVALID ||
        error->code == HERALD_NOT_FOUND)
        error->code = HERALD_WRONG_STATE;
    error->pointer[0] = '\0';
    return false;
}

bool require_corrected_entry(struct deed *deed)
{
    return herald_integer_at(deed->data, "corrects") <= deed->campaign->seq ||
           deny(deed, HERALD_INVALID, "/corrects",
                "The log has no such entry. Give the number of the one that this edit mends.");
}

bool refuse_taken_id(struct deed *deed, const char *noun, const char *id)
{
    return deny(deed, HERALD_TAKEN, "/id",
                "There is already a %s with the id \"%s\". Give this one another name or id.", noun,
                id);
}
