/* Posts to paste into a forum or a chat. Those of a campaign let go of the reader's snapshot as
 * they work, and tell of no entry that came after they began. */
#ifndef SERVER_REPORTS_REPORT_H
#define SERVER_REPORTS_REPORT_H

#include "ledger/act.h"
#include "reports/document.h"

#include <herald/rules.h>

/* These are of the attack or the battle in hand, and add to an empty `document`. Unless it is to be
 * `unabridged`, a round or a battle tells only its latest attacks. */
void report_attack(struct document *document, struct act *act, const char *public_url);
bool report_round(struct document *document, struct act *act, const char *public_url, int64_t round,
                  bool unabridged);
bool report_battle(struct document *document, struct act *act, const char *public_url,
                   bool unabridged);

/* Each fails if there is no such one. */
bool report_turn(struct document *document, struct act *act, const char *public_url,
                 int64_t number);
bool report_action(struct document *document, struct act *act, const char *public_url,
                   const char *nation, int64_t number);

/* Of a plain roll, as far as the actor may read it. Fails if there is no such one. */
bool report_roll(struct document *document, struct act *act, const char *public_url, int64_t id);

/* Of the `result` that a resolve `request` gave under `rules`. */
void report_unofficial(struct document *document, const struct herald_rules *rules,
                       const json_t *request, const json_t *result, const char *public_url);

#endif
