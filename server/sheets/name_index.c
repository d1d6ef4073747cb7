/* Indexes of names, made for one request. */
#include "sheets/name_index.h"

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <wctype.h>

enum {
    MOST_CHARACTERS = 128,
    KEY_SIZE = ID_SIZE + 4 * MOST_CHARACTERS + 2,
};

/* In lower case, with each run of spaces as one and none at the ends. */
static void key_of(const char *within, const char *name, char key[KEY_SIZE])
{
    wchar_t wide[MOST_CHARACTERS + 1] = {0};
    wchar_t folded[MOST_CHARACTERS + 1] = {0};
    mbstowcs(wide, name, MOST_CHARACTERS);
    size_t length = 0;
    bool spaced = false;
    for (const wchar_t *at = wide; *at; at++) {
        bool space = iswspace((wint_t)*at) || *at == L'\u00a0';
        if (!space && spaced && length > 0)
            folded[length++] = L' ';
        if (!space)
            folded[length++] = (wchar_t)towlower((wint_t)*at);
        spaced = space;
    }
    snprintf(key, KEY_SIZE, "%s/%ls", within, folded);
}

void name_index_add(json_t *name_index, const char *within, const char *name, const char *id)
{
    char key[KEY_SIZE];
    key_of(within, name, key);
    if (!json_object_get(name_index, key))
        json_object_set_new(name_index, key, json_array());
    json_t *ids = json_object_get(name_index, key);
    if (!herald_json_lists(ids, id))
        json_array_append_new(ids, json_string(id));
}

/* What is written exactly as an id is that id, whatever another is named. */
const json_t *name_index_find(const json_t *name_index, const char *within, const char *name)
{
    const json_t *exact = json_object_get(json_object_get(name_index, "ids"), name);
    char key[KEY_SIZE];
    key_of(within, name, key);
    return exact ? exact : json_object_get(name_index, key);
}

static json_t *by_id_or_name(struct act *act, const char *sql)
{
    json_t *name_index = json_pack("{s:{}}", "ids");
    rows_auto rows = store_query(act->db, sql, act->key);
    while (rows_next(&rows)) {
        const char *id = row_text(&rows, 0);
        json_object_set_new(json_object_get(name_index, "ids"), id, json_pack("[s]", id));
        name_index_add(name_index, "", id, id);
        name_index_add(name_index, "", row_text(&rows, 1), id);
    }
    return name_index;
}

json_t *name_index_of_nations(struct act *act)
{
    return by_id_or_name(act, "SELECT id, name FROM nations WHERE campaign = ?1");
}

json_t *name_index_of_technologies(struct act *act)
{
    return by_id_or_name(act, "SELECT id, name FROM technologies WHERE campaign = ?1");
}

json_t *name_index_of_units(struct act *act)
{
    json_t *name_index = json_object();
    rows_auto rows =
        store_query(act->db, "SELECT nation, name, id FROM units WHERE campaign = ?1", act->key);
    while (rows_next(&rows))
        name_index_add(name_index, row_text(&rows, 0), row_text(&rows, 1), row_text(&rows, 2));
    return name_index;
}
