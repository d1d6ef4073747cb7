/* Finding the campaign's units by what a post calls them. */
#include "orders/reader.h"

#include "law/battles.h"
#include "orders/markup.h"
#include "orders/post.h"
#include "sheets/name_index.h"

#include <herald/memory.h>
#include <herald/schema.h>
#include <strings.h>

enum {
    LOOKUP_WORK = 3 /* for each byte, as a name is folded in several ways */
};

size_t pause_size(const char *text)
{
    if (strncasecmp(text, " and ", 5) == 0)
        return 5;
    if (strncmp(text, " & ", 3) == 0 || strncmp(text, " + ", 3) == 0)
        return 3;
    return *text == ',' || *text == ';' || *text == ':' ? 1 : arrow_size(text);
}

static size_t pauses_in(const char *name)
{
    size_t count = 0;
    for (; *name; name++)
        count += pause_size(name) > 0;
    return count;
}

/* A post loses its markup before it is read, so a name must lose the same. */
static void index_thing(json_t *index, const char *id, const char *name)
{
    herald_text_auto *plain = markup_removed(name);
    name_index_add_id(index, id);
    name_index_add(index, name, id);
    if (strcmp(plain, name) != 0)
        name_index_add(index, plain, id);
}

void unit_names_gather(struct order_reader *reader)
{
    struct act *act = reader->act;
    reader->unit_index = name_index_new(NAME_LOOKS_ALIKE);
    reader->nation_index = name_index_new(NAME_LOOKS_ALIKE);
    reader->names_in_battle = json_object();

    rows_auto nations = store_query(
        act->db, "SELECT id, name FROM nations WHERE campaign = :campaign", IN_CAMPAIGN(act));
    size_t most_in_a_nation = 0;
    while (rows_next(&nations)) {
        index_thing(reader->nation_index, row_text(&nations, 0), row_text(&nations, 1));
        size_t pauses = pauses_in(row_text(&nations, 1));
        most_in_a_nation = pauses > most_in_a_nation ? pauses : most_in_a_nation;
    }

    rows_auto units = store_query(
        act->db, "SELECT id, name, nation FROM units WHERE campaign = :campaign", IN_CAMPAIGN(act));
    while (rows_next(&units)) {
        const char *name = row_text(&units, 1);
        index_thing(reader->unit_index, row_text(&units, 0), name);
        size_t pauses = pauses_in(name) + most_in_a_nation;
        reader->most_pauses = pauses > reader->most_pauses ? pauses : reader->most_pauses;
        if (roster_find(act->battle, row_text(&units, 2)))
            json_object_set_new(reader->names_in_battle, name, json_true());
    }
}

static const json_t *look_up(struct order_reader *reader, const json_t *index, struct span name)
{
    if (!reader_spend(reader, LOOKUP_WORK * span_size(name)))
        return NULL;
    herald_text_auto *text = span_copy(span_trimmed(name));
    const json_t *ids = name_index_find(index, text);
    struct span bare = span_unwrapped(span_trimmed(name));
    if (ids || span_size(bare) == strlen(text))
        return ids;
    herald_text_auto *bare_text = span_copy(bare);
    return name_index_find(index, bare_text);
}

static json_t *units_of_nations(struct order_reader *reader, const json_t *units,
                                const json_t *nations)
{
    json_auto_t *kept = json_array();
    size_t index;
    json_t *id;
    json_array_foreach (units, index, id) {
        const struct unit *unit = find_unit(reader->act->campaign, json_string_value(id));
        if (unit && reader_spend(reader, 1) && herald_json_lists(nations, unit->nation))
            json_array_append(kept, id);
    }
    return json_array_size(kept) ? json_incref(kept) : NULL;
}

json_t *units_named(struct order_reader *reader, struct span name)
{
    name = span_trimmed(name);
    const json_t *ids = look_up(reader, reader->unit_index, name);
    if (ids)
        return reader_spend(reader, json_array_size(ids)) ? json_copy((json_t *)ids) : NULL;

    for (const char *at = name.start; at < name.end && name.end[-1] == ')'; at++) {
        const json_t *nations =
            *at == '(' ? look_up(reader, reader->nation_index, (struct span){at, name.end}) : NULL;
        if (nations)
            return units_of_nations(
                reader, look_up(reader, reader->unit_index, (struct span){name.start, at}),
                nations);
    }
    return NULL;
}

bool refuse_unknown_unit(struct order_reader *reader, struct span name, const char *advice)
{
    herald_text_auto *text = span_copy(span_unwrapped(span_trimmed(name)));
    bool suggests = reader_may_suggest(reader, json_object_size(reader->names_in_battle));
    struct herald_near_words near =
        herald_near_words(suggests ? reader->names_in_battle : NULL, text);
    return misread(reader, "No unit is called \"%.200s\".%s%s", text, near.question, advice);
}
