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

/* {id, name, nation, technology, retired, location, details, stats, own_stats}, or NULL. */
json_t *sheet_unit(struct act *act, const char *id);

/* [{id, name, retired}] of one nation. */
json_t *sheet_unit_names(struct act *act, const char *nation);

bool sheet_has_retired_unit(struct act *act);
bool sheet_has_located_unit(struct act *act);

/* In order. Any filter may be NULL. */
json_t *sheet_unit_ids(struct act *act, const char *nation, const char *status,
                       const char *location);
json_t *sheet_nation_ids(struct act *act);

/* The 100 that most units have, which is as many as a sheet has room for. */
json_t *sheet_detail_names(struct act *act);

/* {id, name, players, science_adjustment, stats}, with its players as one text; or NULL. */
json_t *sheet_nation(struct act *act, const char *id);

bool sheet_has_user(struct act *act, const char *name);

/* A row of technologies stands for "technology/nation", or for "technology" if `nation` is "". The
 * first is to be freed, and the second gives an array of all. */
char *sheet_holding_subject(const char *technology, const char *nation);
json_t *sheet_holding_subjects(struct act *act);

/* {subject, id, name, military, grants}, with `nation` and `from` if that nation holds it. NULL if
 * there is no such technology. Both see what has been tried. */
json_t *sheet_holding(struct act *act, const char *subject);
bool sheet_holds(struct act *act, const char *nation, const char *technology);

/* [{grants}] */
json_t *sheet_granting_technologies(struct act *act);

/* The id that the law would make for a unit that was raised now; it may be taken. */
void sheet_usual_unit_id(struct act *act, const char *nation, const char *name, char id[ID_SIZE]);

enum sheet_entry {
    SHEET_RAISE_UNIT,
    SHEET_EDIT_UNIT,
    SHEET_FOUND_NATION,
    SHEET_EDIT_NATION,
    SHEET_ADD_TECHNOLOGY,
    SHEET_RENAME_TECHNOLOGY,
    SHEET_RESEARCH,
    SHEET_BUY,
};

/* Applies a request to a reader's own copy of the campaign. The tables, which the rest of these
 * read, stay as they were. */
bool sheet_try(struct act *act, enum sheet_entry entry, const json_t *request);

/* Makes an entry, on the writer. No table may be read from the first of these until they are saved.
 */
bool sheet_append(struct act *act, enum sheet_entry entry, const json_t *request);
void sheet_save(struct act *act);

/* If the actor has to ask for any of a plan's steps, the changes of a request for them all; and
 * otherwise NULL. The second files that request, or sets `*refused` to a change's place. */
json_t *sheet_changes_to_ask_for(struct act *act, const json_t *steps);
bool sheet_ask(struct act *act, const json_t *changes, const char *note, size_t *refused);

#endif
