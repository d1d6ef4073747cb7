/* Finding things by what people call them, however that is typed. An index is a JSON object. */
#ifndef SERVER_SHEETS_NAME_INDEX_H
#define SERVER_SHEETS_NAME_INDEX_H

#include <jansson.h>

/* What two spellings may differ in. Each includes those before it. */
enum name_leeway {
    NAME_EXACT,
    NAME_ANY_CASE,    /* letter case, and runs of spaces */
    NAME_LOOKS_ALIKE, /* the kind of quote or dash, how an accent is encoded, what is invisible */
    NAME_ANY_JOINERS, /* spaces, hyphens, dots, colons and underscores: "Main Battle Tank" */
};

/* A text that is the same for two names if they are alike within `leeway`; to be freed. */
char *name_key(const char *name, enum name_leeway leeway);

json_t *name_index_new(enum name_leeway leeway);

/* A thing may have several names, which are added one after another. */
void name_index_add(json_t *index, const char *name, const char *id);

/* Makes the id a name too. Written exactly, it means this thing, whatever another is named. */
void name_index_add_id(json_t *index, const char *id);

/* The ids that `name` fits with the least leeway, as a borrowed array; NULL if none. */
const json_t *name_index_find(const json_t *index, const char *name);

#endif
