/* A sheet of nations: a row for each, with its players, and a column for each of its stats. */
#include "sheets/name_index.h"
#include "sheets/planning.h"

#include <herald/memory.h>
#include <herald/ruleset.h>

/* The law wants a reason for setting stats, and a sheet is reason enough. */
static const char USUAL_REASON[] = "Set from a spreadsheet.";

static json_t *columns_of_nations(struct act *act, const struct herald_rules *rules)
{
    (void)act;
    json_t *columns = json_object();
    fields_add_plain(columns, "id", "string", FIELD_UNREPORTED);
    fields_add_plain(columns, "name", "string", FIELD_UNREPORTED);
    fields_add_plain(columns, "players", "string", 0);
    fields_add_plain(columns, "science_adjustment", "integer", 0);
    fields_add_stats(columns, herald_nation_stats_schema(rules), STATS_OF_NATIONS);
    fields_add_aliases(columns, "name", (const char *const[]){"nation", "country", NULL});
    fields_add_aliases(columns, "players", (const char *const[]){"player", "played by", NULL});
    return columns;
}

static char *example_of_nations(const json_t *columns, const struct herald_rules *rules)
{
    (void)columns;
    (void)rules;
    return herald_copy_text("name,players\nNordmark,north-player");
}

static json_t *list_nations(struct act *act, struct sheet_filter filter)
{
    (void)filter;
    return sheet_nation_ids(act);
}

/* The users of "@Ann & bob", each once. */
static json_t *players_in(const char *cell)
{
    json_t *players = json_array();
    herald_text_auto *names = name_key(cell, NAME_LOOKS_ALIKE);
    for (char *rest = names, *name; (name = strsep(&rest, " ,;/&@\r\n"));)
        if (name[0] && !herald_json_lists(players, name))
            json_array_append_new(players, json_string(name));
    return players;
}

/* Writes the cell as an export would, so that the two can be compared. */
static void tidy_players(struct sheet_row *row)
{
    json_auto_t *players = players_in(herald_text_at(row->cells, "players"));
    herald_buffer_auto text = {0};
    size_t index;
    json_t *player;
    json_array_foreach (players, index, player)
        herald_buffer_print(&text, "%s%s", index ? ", " : "", json_string_value(player));
    if (text.size)
        json_object_set_new(row->cells, "players", json_string(text.bytes));
    else
        json_object_del(row->cells, "players");
}

static bool has_stat_column(const struct planning *planning)
{
    const char *column;
    json_t *headed;
    json_object_foreach (planning->table->headed, column, headed)
        if (field_is(planning->columns, column, FIELD_STAT))
            return true;
    return false;
}

/* Where nations have stats, a name with none is more likely a heading than a nation. */
static bool match_nation(struct planning *planning, struct sheet_row *row)
{
    if (!row_identify_among(planning, row, sheet_nations))
        return false;
    const char *id = herald_text_at(row->cells, "id");
    json_int_t earlier = herald_integer_at(planning->rows_by_subject, id);
    row->before = sheet_nation(planning->act, id);
    if (row_skip_if_aside(planning, row, !has_stat_column(planning)))
        return false;
    if (earlier)
        findings_fault(planning->findings, place_in(row, NULL),
                       "This is the same nation as row %lld. Remove one.", earlier);
    return !earlier;
}

/* Only what differs is asked for, so a row that changes nothing needs no right to change it. */
static void draft_nation(struct planning *planning, struct sheet_row *row)
{
    tidy_players(row);
    row->request = json_object();
    const char *column;
    json_t *typed;
    json_object_foreach (row->cells, column, typed) {
        json_auto_t *value =
            row->before ? row_new_value(planning, row, column) : json_incref(typed);
        if (value)
            field_set(planning->columns, column, row->request, value);
    }
    row->after = herald_json_merge(row->before, row->request);
    if (json_object_get(row->request, "players"))
        json_object_set_new(row->request, "players",
                            players_in(herald_text_at(row->after, "players")));

    const char *shape = row->before ? "nation-patch" : "nation-request";
    row_list_faults(planning, row, herald_schemas_faults(planning->shapes, shape, row->request),
                    "");
    json_auto_t *stats = json_object();
    json_object_update(stats, json_object_get(row->after, "stats"));
    row_list_faults(planning, row,
                    herald_schema_faults(herald_nation_stats_schema(planning->rules), NULL, stats),
                    "/stats");
}

static bool plan_founding(struct planning *planning, struct sheet_row *row)
{
    if (!plan_step(planning, row->read->number, SHEET_FOUND_NATION, row->request, NULL))
        return false;
    struct herald_error never; /* the law has just passed them */
    json_object_set_new(row->after, "stats",
                        herald_nation_stats_complete(
                            planning->rules, json_object_get(row->request, "stats"), &never));
    json_object_set_new(row->after, "id", json_string(planning->act->made));
    row_remember_name(planning, row);
    return true;
}

static bool plan_edit(struct planning *planning, struct sheet_row *row)
{
    if (json_object_size(row->request) == 0)
        return true;
    const char *reason = planning->terms.reason ? planning->terms.reason : USUAL_REASON;
    if (json_object_get(row->request, "stats"))
        json_object_set_new(row->request, "reason", json_string(reason));
    json_object_set(row->request, "nation", json_object_get(row->before, "id"));
    return plan_step(planning, row->read->number, SHEET_EDIT_NATION, row->request, row->before);
}

/* Asked last, so that only one who may name players learns who has an account. */
static bool check_players(struct planning *planning, const struct sheet_row *row)
{
    size_t index;
    json_t *player;
    json_array_foreach (json_object_get(row->request, "players"), index, player) {
        if (sheet_has_user(planning->act, json_string_value(player)))
            continue;
        findings_fault(planning->findings, place_in(row, "players"),
                       "There is no user called \"%s\". Leave the cell empty, and invite them to "
                       "the nation afterwards.",
                       json_string_value(player));
        return false;
    }
    return true;
}

static void plan_nation(struct planning *planning, struct sheet_row *row)
{
    if (!match_nation(planning, row))
        return;
    draft_nation(planning, row);
    if (row->has_fault || !(row->before ? plan_edit : plan_founding)(planning, row))
        return;
    json_object_set_new(planning->rows_by_subject, subject_of(row->after),
                        json_integer(row->read->number));
    if (check_players(planning, row))
        report_row(planning, row);
}

const struct sheet_kind NATION_SHEET = {
    .columns = columns_of_nations,
    .example = example_of_nations,
    .list = list_nations,
    .find = sheet_nation,
    .plan_row = plan_nation,
};
