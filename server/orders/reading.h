/* From a player's post, or their list, to filings that the law would take. Nothing is stored. */
#ifndef SERVER_ORDERS_READING_H
#define SERVER_ORDERS_READING_H

#include "ledger/act.h"

enum {
    MOST_ORDERED_ATTACKS = 200
};

struct reading {
    json_t *filings; /* [{action, attackers, defenders?, situation?, repeat?}] */
    json_t *lines;   /* of each filing in the post; empty for a list */
    json_t *ignored; /* [{line, text}]: the story */
    json_t *quoted;  /* [{line, text}]: orders that the post only quotes */
    json_t *faults;  /* [{line, pointer, detail}]; in a list, each filing is a line */
};

#define reading_auto __attribute__((cleanup(reading_release))) struct reading
void reading_release(struct reading *reading);

/* Reads {text or attacks, nation?}, which its schema has passed, for the battle in hand. It fails
 * unless every order is good, and `faults` then has all that are not. */
bool orders_read(struct act *act, const json_t *request, struct reading *reading);

/* The input of its roll, if the law would let the actor file it for `nation`, which may be "". */
json_t *order_input(struct act *act, const char *nation, const json_t *filing,
                    struct herald_error *fault);

#endif
