/* The law: which entries may stand in a log, and what each one does.
 *
 * It reads only what earlier entries made, so the same code judges a live request, an audit and an
 * import. Live, it fills in the computed fields of an entry; on replay, it checks them.
 * Logs that it once accepted it must always accept: a rule here may loosen, never tighten. */
#ifndef SERVER_CAMPAIGN_LAW_H
#define SERVER_CAMPAIGN_LAW_H

#include "campaign/act.h"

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

    /* Whether the actor may do this now, whatever the details. NULL if that depends on them. */
    bool (*may)(struct act *act);
    /* Checks the details, derives the computed fields of `data`, and changes the tables. */
    bool (*enact)(struct act *act, json_t *data);
};

/* What the law needs from the host of a live campaign. */
struct scribe {
    const struct herald_signer *signer;
    void (*tell_time)(char now[TIME_SIZE]);
    /* Draws a seed, keeps it, and gives its commitment. */
    void (*draw_seed)(struct act *act, char commitment[HERALD_HEX_SIZE]);
    /* Gives up a kept seed, or "" if it has none. */
    void (*yield_seed)(struct act *act, const char *commitment, char seed[HERALD_HEX_SIZE]);
    /* Signs and stores an enacted entry. `text` may be NULL. */
    bool (*append)(struct act *act, const struct entry_type *type, json_t *data, const char *text);
};

/* Each type in turn, and NULL past the last. */
const struct entry_type *law_type_at(size_t index);
const struct entry_type *law_type(const char *name);

/* Makes an entry from a request that its schema has passed (NULL for no fields), about the battle
 * or attack in hand. On failure the caller must undo the store's current step. */
bool law_submit(struct act *act, const struct entry_type *type, const json_t *request);

/* Judges and applies a recorded entry, whose data its schema has passed. The caller then moves the
 * campaign on with campaign_advance(). */
bool law_replay(struct act *act, const struct entry_type *type, const json_t *entry);

/* Whether `may` holds, leaving the act's error as it was. */
bool law_allows(struct act *act, bool (*may)(struct act *act));

/* For entry types: */

/* Live, sets a computed field; on replay, checks it. Takes `value`; NULL means no such field. */
bool law_derive(struct act *act, json_t *data, const char *field, json_t *value);

/* Live, draws the seed of the next attack and sets `next_commitment`. Either way it becomes the
 * next commitment of the battle in hand. */
void law_commit_next(struct act *act, json_t *data);

/* Live, sets `seed`; on replay, checks it against the commitment of the attack in hand. */
bool law_reveal_seed(struct act *act, json_t *data);

#endif
