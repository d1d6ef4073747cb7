/* All that sheets ask of a campaign's law and of its store. */
#ifndef SERVER_SHEETS_CAMPAIGN_ACCESS_H
#define SERVER_SHEETS_CAMPAIGN_ACCESS_H

#include "ledger/act.h"

bool sheet_require_member(struct act *act);

/* {id: name} */
json_t *sheet_nations(struct act *act);
json_t *sheet_technologies(struct act *act);

/* Borrowed; NULL if there are none. */
json_t *sheet_grants(struct act *act, const char *technology);

/* {id, name, nation, technology, retired, stats, own_stats}, or NULL. */
json_t *sheet_unit(struct act *act, const char *id);

/* [{id, name, retired}] in order of id; of one nation, or of all for NULL. */
json_t *sheet_unit_names(struct act *act, const char *nation);

bool sheet_has_retired_unit(struct act *act);

/* The id that the law would make for a unit that was raised now; it may be taken. */
void sheet_usual_unit_id(struct act *act, const char *nation, const char *name, char id[ID_SIZE]);

enum sheet_entry {
    SHEET_RAISE_UNIT,
    SHEET_EDIT_UNIT,
};

/* Applies a request to a reader's own copy of the campaign. The tables, which the rest of these
 * read, stay as they were. */
bool sheet_try(struct act *act, enum sheet_entry entry, const json_t *request);

/* Makes an entry, on the writer. No table may be read from the first of these until they are saved.
 */
bool sheet_append(struct act *act, enum sheet_entry entry, const json_t *request);
void sheet_save(struct act *act);

#endif
