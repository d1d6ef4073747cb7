/* Finding nations, technologies and units by what people call them, in any letter case. */
#ifndef SERVER_SHEETS_NAME_INDEX_H
#define SERVER_SHEETS_NAME_INDEX_H

#include "ledger/act.h"

/* Each is a JSON object to look things up in. A unit is listed within its nation, by name alone. */
json_t *name_index_of_nations(struct act *act);
json_t *name_index_of_technologies(struct act *act);
json_t *name_index_of_units(struct act *act);

/* The ids that `name` could mean, as a borrowed array; NULL if none. `within` may be "". */
const json_t *name_index_find(const json_t *name_index, const char *within, const char *name);

void name_index_add(json_t *name_index, const char *within, const char *name, const char *id);

#endif
