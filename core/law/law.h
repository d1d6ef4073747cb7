/* The law: which entries may stand in a log, and what each one does to its campaign.
 *
 * It does not know whether an entry is being made or audited. It reads what the entry's maker
 * chose, and works out the fields that follow from that; a host then writes those into the entry,
 * and an auditor compares them with it.
 *
 * A released version neither tightens nor loosens, as either would make two verifiers disagree. */
#ifndef HERALD_LAW_LAW_H
#define HERALD_LAW_LAW_H

#include "law/facts.h"

#include <herald/dice.h>

struct actor {
    char name[ID_SIZE]; /* "" for someone signed out */
    bool member;
    bool owner;
    bool director;
};

/* One user's attempt to do something in a campaign. */
struct deed {
    struct campaign *campaign;
    struct herald_error *error;
    struct actor actor;
    struct battle *battle; /* what it is about, if anything */
    struct attack *attack;
    bool only_asking; /* a refusal needs no words */

    /* Its entry. A type's `may` reads none of these. */
    json_t *data;
    bool has_text;
    const char *text_hash; /* "" without free text */

    /* The fields that the law works out, by name. A null stands for one that must be absent. */
    json_t *derived;
    json_t *results; /* those that hold prose, which is signed but not compared */
};

#define deed_auto __attribute__((cleanup(deed_release))) struct deed
void deed_release(struct deed *deed);

enum entry_subject {
    ABOUT_CAMPAIGN,
    ABOUT_BATTLE, /* data.battle */
    ABOUT_ATTACK, /* data.battle and data.attack */
};

struct entry_type {
    const char *name;
    enum entry_subject about;
    const char *text_field; /* the field of a request that becomes the entry's free text */
    bool needs_text;
    bool text_is_newer; /* a type of version 1 that has its text only from version 2 */

    /* Whether the actor may do this now, whatever the details. NULL if that depends on them. */
    bool (*may)(struct deed *deed);
    /* Checks the details, derives what follows from them, and changes the campaign. */
    bool (*apply)(struct deed *deed);
    /* For a type of version 1: a field of this data that uses what only version 2 has, or NULL. The
     * function too may be NULL. */
    const char *(*newer_field)(const json_t *data);
};

/* A version has the types and schemas of those before it, and its own on top. */
struct law_version {
    const struct entry_type *const *types; /* ends with NULL */
    const char *schemas;                   /* their folder in schema/log */
    struct herald_dice *(*draw_dice)(const struct herald_draw *draw, struct herald_error *error);
};

/* Versions run from 1 to HERALD_LOG_VERSION. */
const struct law_version *law_version(int number);

/* The schemas of a version by name: "line", each type's data, and their parts. */
json_t *law_schemas(int version);

/* Each type of every version in turn, and NULL past the last. */
const struct entry_type *law_type_at(size_t index);

/* NULL if that version has no such type. */
const struct entry_type *law_type(int version, const char *name);

/* The first version in which this entry can stand. */
int law_version_needed(const struct entry_type *type, const json_t *data, bool has_text);

/* A user's roles as they stand. */
struct actor law_actor(struct campaign *campaign, const char *user);

/* Judges the deed's entry, whose data its schema has passed, and applies it. The caller then moves
 * the campaign on with campaign_advance().
 *
 * A refused entry about a unit, an attack or an action has changed nothing. After any other refusal
 * the campaign may be half changed, and must be thrown away. */
bool law_apply(struct deed *deed, const struct entry_type *type);

/* Writes what the law worked out into the deed's data; or checks that it is there already. */
void law_fill_derived(const struct deed *deed);
bool law_check_derived(const struct deed *deed, struct herald_error *error);

/* Whether `may` holds, leaving the deed's error as it was. */
bool law_allows(const struct deed *deed, bool (*may)(struct deed *deed));

/* Each sets the deed's subject, or fails as not found. */
bool deed_take_battle(struct deed *deed, int64_t id);
bool deed_take_attack(struct deed *deed, int64_t id);

/* The rest is for the types of entry. */

#define deny(deed, ...) ((deed)->only_asking ? false : herald_fail((deed)->error, __VA_ARGS__))

/* The `seq` that the deed's entry will have. */
int64_t deed_entry(const struct deed *deed);

/* Both take `value`. For the first, NULL means that the entry has no such field. */
void deed_derive(struct deed *deed, const char *field, json_t *value);
void deed_derive_result(struct deed *deed, const char *field, json_t *value);

/* The `next_commitment` of `holder`, as published by the deed's entry. */
struct commitment commitment_in(const struct deed *deed, const json_t *holder);

/* That the entry's `seed` is the one that was committed to. */
bool require_seed(struct deed *deed, const char *commitment, int64_t commitment_entry);

/* For a type's `newer_field`: the first of these fields, which end with NULL, that `data` has. */
const char *first_field_of(const json_t *data, const char *const *fields);

/* For a time that has passed its schema. */
bool is_real_time(const char *time);

/* That the entry's `deadline`, if it has one, is a time that there is. */
bool require_real_deadline(struct deed *deed);

/* For a fault in what was sound when it was filed: it is the campaign that has changed since. */
bool refuse_as_overtaken(struct herald_error *error);

/* That the entry's `corrects`, if it has one, is an earlier entry. */
bool require_corrected_entry(struct deed *deed);

bool refuse_taken_id(struct deed *deed, const char *noun, const char *id);

#endif
