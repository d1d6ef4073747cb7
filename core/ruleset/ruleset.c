/* Making a ruleset of text, and freeing it. */
#include "ruleset/ruleset.h"

#include "ruleset/actions.h"
#include "ruleset/checker.h"
#include "ruleset/parser.h"
#include "ruleset/program.h"

#include <herald/memory.h>
#include <stdlib.h>

static struct ruleset *ruleset_new(void)
{
    struct ruleset *ruleset = herald_allocate_zeroed(1, sizeof *ruleset);
    ruleset->table_places = json_object();
    ruleset->define_places = json_object();
    texts_number(&ruleset->texts, "resolved");
    texts_number(&ruleset->texts, "fault");
    texts_number(&ruleset->texts, "rolled");
    return ruleset;
}

struct ruleset *ruleset_read(const char *text, size_t size)
{
    struct ruleset *ruleset = ruleset_new();
    if (!source_open(&ruleset->source, text, size))
        return ruleset;
    ruleset->as_written = arena_text(&ruleset->arena, size ? text : "", size);
    parse_sections(ruleset);
    return ruleset;
}

struct ruleset *ruleset_of_roll(const char *formula)
{
    struct ruleset *ruleset = ruleset_new();
    if (!source_open(&ruleset->source, formula, strlen(formula)))
        return ruleset;
    parse_plain_roll(ruleset);
    ruleset_check(ruleset);
    if (ruleset_is_sound(ruleset))
        ruleset_compile(ruleset);
    return ruleset;
}

json_t *herald_formula_faults(const char *formula)
{
    struct ruleset *roll = ruleset_of_roll(formula);
    json_t *faults = json_incref(roll->source.faults);
    ruleset_free(roll);
    return faults;
}

static void sheet_free(struct sheet *sheet)
{
    json_decref(sheet->schema);
    json_decref(sheet->places);
}

void ruleset_free(struct ruleset *ruleset)
{
    if (!ruleset)
        return;
    sheet_free(&ruleset->unit);
    sheet_free(&ruleset->nation);
    for (int i = 0; i < ruleset->routine_count; i++)
        sheet_free(&ruleset->routines[i]->asks);
    json_decref(ruleset->table_places);
    json_decref(ruleset->define_places);
    free(ruleset->code);
    texts_free(&ruleset->texts);
    source_close(&ruleset->source);
    arena_free(&ruleset->arena);
    free(ruleset);
}

const struct table *ruleset_table(const struct ruleset *ruleset, const char *name)
{
    int place = place_named(ruleset->table_places, name);
    return place == NOWHERE ? NULL : ruleset->tables[place];
}

bool routine_reads(const struct routine *routine, enum given given)
{
    for (int i = 0; i < routine->value_count; i++)
        if (routine->values[i].given == given)
            return routine->values[i].is_read;
    return false;
}
