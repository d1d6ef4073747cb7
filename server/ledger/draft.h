/* Making an entry's data from a request: all that the host chooses, such as ids, defaults and
 * seeds. The law works out the rest. */
#ifndef SERVER_LEDGER_DRAFT_H
#define SERVER_LEDGER_DRAFT_H

#include "ledger/act.h"

/* Start with the first three. */
struct draft {
    struct act *act;
    const struct entry_type *type;
    bool is_trial; /* it will not be stored, and must touch no seed */

    json_t *data;
    const char *text;                 /* borrowed from the request; NULL if it has none */
    json_t *kept_text;                /* {salt, body}, where the text was part of a secret */
    json_t *drawn_seeds;              /* by commitment */
    char spent_seed[HERALD_HEX_SIZE]; /* its commitment, or "" */
};

#define draft_auto __attribute__((cleanup(draft_release))) struct draft
void draft_release(struct draft *draft);

/* Takes the request's own fields, which is enough to tell which law the entry needs. */
void draft_begin(struct draft *draft, const json_t *request);

/* Adds what the host chooses. Nothing is stored yet. */
bool draft_complete(struct draft *draft);

/* Draws a seed, and gives `holder` its commitment as `next_commitment`. */
void draft_draw_seed(struct draft *draft, json_t *holder);

/* The kept seed of a commitment; "" if there is none. */
void seed_of(struct act *act, const char *commitment, char seed[HERALD_HEX_SIZE]);

/* Gives the data the kept seed of this commitment, as `seed`. */
void draft_reveal_seed(struct draft *draft, const char *commitment);

/* Once the entry stands: keeps the seeds that it drew, and forgets the one that it spent. */
void draft_store_seeds(const struct draft *draft);

#endif
