/* All that a post needs to know of one attack. */
#ifndef SERVER_REPORTS_ATTACK_FACTS_H
#define SERVER_REPORTS_ATTACK_FACTS_H

#include "ledger/act.h"
#include "reports/outcome.h"

struct attack_facts {
    json_t *attack;     /* with the members of its view that a post tells */
    json_t *bare_names; /* of its units, by id */
    json_t *names;      /* the same, with namesakes told apart */
    json_t *nations;    /* each unit's row of the roster, by id */
    json_t *edits;      /* [{entry, by, data, reason, corrects}], since it was filed */
    json_t *ratings;    /* [{entry, by, nation, technology or adjustment}], likewise */
    struct herald_rules *rules;
    struct outcome outcome; /* its `result` is NULL unless the attack was rolled */
};

#define attack_facts_auto __attribute__((cleanup(facts_close))) struct attack_facts

/* How much of a result a post has a use for. */
enum detail {
    DETAIL_OUTCOMES,
    DETAIL_DICE,
    DETAIL_WORKINGS,
};

/* Of an attack in the battle in hand, given its {id, status, round}. It lets go of the snapshot. */
struct attack_facts facts_read(struct act *act, const json_t *listed, const json_t *roster,
                               enum detail detail);
void facts_close(struct attack_facts *facts);

/* Sets `names` and `outcome` from the attack's `input` and `result`. `nations` are as for
 * herald_namesakes_apart(). */
void facts_take_outcome(struct attack_facts *facts, const struct herald_rules *rules,
                        const json_t *nations);

/* attack_words.c: "Tanks (North) against Guns and Fort (South)." */
void facts_add_parties(struct herald_buffer *phrase, const struct attack_facts *facts,
                       bool briefly);

/* Why it has no result, for an attack that was not rolled. */
void facts_add_fate(struct herald_buffer *phrase, const struct attack_facts *facts);

/* interventions.c: what the assurance does not cover. Amendments, edits, rulings, disputes. */
void facts_tell_interventions(struct document *document, const struct attack_facts *facts,
                              bool among_others);

/* " (amended, ruled on)", or nothing. */
void facts_flag_interventions(struct herald_buffer *phrase, const struct attack_facts *facts);

/* attack_entries.c: adds to `attack` what its entries say, up to the campaign's head. */
void read_attack_entries(struct act *act, json_t *attack, enum detail detail);

#endif
