/* All that a post needs to know of one attack. */
#ifndef SERVER_REPORTS_DOSSIER_H
#define SERVER_REPORTS_DOSSIER_H

#include "campaign/act.h"
#include "reports/outcome.h"

struct dossier {
    json_t *attack;  /* its view */
    json_t *names;   /* of its units, by id */
    json_t *nations; /* each unit's row of the roster, by id */
    json_t *edits;   /* [{entry, by, data, reason, corrects}], since it was filed */
    json_t *ratings; /* [{entry, by, nation, technology or adjustment}], likewise */
    struct herald_rules *rules;
    struct outcome outcome; /* its `result` is NULL unless the attack was rolled */
};

#define dossier_auto __attribute__((cleanup(dossier_close))) struct dossier

/* Of the attack in hand. */
struct dossier dossier_open(struct act *act, const json_t *roster);
void dossier_close(struct dossier *dossier);

/* "Tanks (North) against Guns and Fort (South)." Each side names at most `most` units. */
void dossier_add_parties(struct phrase *phrase, const struct dossier *dossier, size_t most);

/* Why it has no result, for an attack that was not rolled. */
void dossier_add_fate(struct phrase *phrase, const struct dossier *dossier);

/* interventions.c: what the assurance does not cover. Amendments, edits and rulings. */
void dossier_tell_interventions(struct document *document, const struct dossier *dossier,
                                enum block_kind kind);

/* " (amended, ruled on)", or nothing. */
void dossier_flag_interventions(struct phrase *phrase, const struct dossier *dossier);

#endif
