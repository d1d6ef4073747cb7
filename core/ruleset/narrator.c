/* The parts of an exchange's record beside its explanation: summary, throws and values. */
#include "ruleset/narrator.h"

#include "engine/narration.h"

#include <utf8proc.h>

enum {
    MAX_VALUES = 100,
    MAX_LABEL_SIZE = 80,
    MAX_FALL_SIZE = 4000, /* enough for 500 dice of a plain roll */
};

void prose_shorten(struct herald_buffer *text, size_t most_bytes)
{
    if (text->size <= most_bytes)
        return;
    int32_t character;
    while (utf8proc_iterate((const uint8_t *)text->bytes + most_bytes, -1, &character) < 0)
        most_bytes--;
    herald_buffer_cut(text, most_bytes);
    herald_buffer_add_text(text, "…");
}

void narrator_open(struct narrator *narrator, struct machine *machine, int most_lines)
{
    *narrator = (struct narrator){machine->fight->narration, most_lines};
    narrator->narration->explanation = json_array();
    machine->narrator = narrator;
}

bool narrator_has_room(struct narrator *narrator)
{
    narrator->lines_left_out += narrator->lines_left == 0;
    return narrator->lines_left > 0;
}

void narrator_add_line(struct narrator *narrator, struct herald_buffer *line, size_t most_bytes)
{
    prose_shorten(line, most_bytes);
    json_array_append_new(narrator->narration->explanation, json_string(line->bytes));
    narrator->lines_left--;
}

void narrator_write_value(const struct machine *machine, struct value value, bool as_flag,
                          struct herald_buffer *text)
{
    enum value_kind kind = kind_of_value(value);
    if (kind == VALUE_NUMBER && as_flag && number_is_whole(value.number) && value.index >> 1 == 0) {
        herald_buffer_add_text(text, value.index ? "yes" : "no");
    } else if (kind == VALUE_NUMBER) {
        number_write(value.number, text);
    } else if (kind == VALUE_TEXT) {
        herald_buffer_add_text(text, machine_text(machine, value));
    } else if (kind != VALUE_LIST) {
        herald_buffer_add_text(text, machine_name_of(machine, value));
    } else {
        const struct value *items = sequence_values(&machine->lists, (size_t)value.index);
        size_t count = machine->lists.each[value.index].length;
        size_t i = 0;
        herald_buffer_add_text(text, "(");
        for (; i < count && text->size < MAX_LINE_SIZE; i++) {
            herald_buffer_add_text(text, i ? ", " : "");
            narrator_write_value(machine, items[i], as_flag, text);
        }
        herald_buffer_add_text(text, i < count ? "…)" : ")");
    }
}

void narrator_say(struct machine *machine, const struct node *part, struct value value,
                  bool is_first)
{
    struct herald_buffer *summary = &machine->narrator->summary;
    if (summary->size > MAX_SUMMARY_SIZE)
        return;
    if (is_first && summary->size)
        herald_buffer_add_text(summary, " ");
    herald_buffer_auto words = {0};
    narrator_write_value(machine, value, part->is_flag, &words);
    size_t brackets = kind_of_value(value) == VALUE_LIST; /* a sentence needs none around a list */
    herald_buffer_add(summary, words.bytes + brackets, words.size - 2 * brackets);
}

void narrator_fault(struct machine *machine, const char *format, va_list values)
{
    struct herald_buffer *summary = &machine->narrator->summary;
    herald_buffer_cut(summary, 0);
    if (machine->routine->kind == ROUTINE_ROLL)
        herald_buffer_add_text(summary, "The roll has no total, as ");
    else
        herald_buffer_print(summary,
                            "Nothing changes: line %d of the ruleset cannot be worked out, as ",
                            source_line(&machine->ruleset->source, machine->statement->start));
    herald_buffer_vprint(summary, format, values);

    const struct instruction *last = &machine->ruleset->code[machine->at.place - 1];
    if (machine->at.caller != NOWHERE)
        herald_buffer_print(summary, " (on line %d)",
                            source_line(&machine->ruleset->source, last->node->start));
    herald_buffer_add_text(summary, ".");
}

static json_t *label_of(const struct machine *machine, const struct node *dice,
                        const struct dice_term *term)
{
    const struct node *statement = machine->statement;
    herald_buffer_auto label = {0};
    if (dice->label && *dice->label)
        herald_buffer_print(&label, "%s: ", dice->label);
    else if (statement->kind == NODE_ASSIGN)
        herald_buffer_print(&label, "%s: ", statement->target->name);
    term_write(term, &label);
    prose_shorten(&label, MAX_LABEL_SIZE);
    return json_string(label.bytes);
}

static void list_fate(json_t *thrown, const char *key, const struct fall *fall, enum die_fate fate)
{
    for (int i = 0; i < fall->count; i++) {
        if (fall->dice[i].fate != fate)
            continue;
        if (!json_object_get(thrown, key))
            json_object_set_new(thrown, key, json_array());
        json_array_append_new(json_object_get(thrown, key), json_integer(i));
    }
}

/* In an action, plain dice need no words: the throw and the statement's own line say it all. */
static void describe_throw(struct machine *machine, const struct dice_term *term)
{
    bool is_roll = machine->routine->kind == ROUTINE_ROLL;
    bool is_plain = term->form->operand_count == 2 && !term->faces && !term->form->explode;
    if ((!is_roll && (is_plain || !term->count)) || !narrator_has_room(machine->narrator))
        return;
    size_t most_bytes = is_roll ? MAX_FALL_SIZE : MAX_LINE_SIZE;
    herald_buffer_auto line = {0};
    term_write(term, &line);
    herald_buffer_add_text(&line, " is ");
    term_describe(term, &line);
    herald_buffer_add_text(&line, ": ");
    fall_describe(term, &machine->fall, most_bytes, &line);
    narrator_add_line(machine->narrator, &line, 2 * most_bytes);
}

void narrator_throw(struct machine *machine, const struct node *dice, const struct dice_term *term)
{
    const struct fall *fall = &machine->fall;
    describe_throw(machine, term);
    if (fall->count == 0)
        return;
    json_t *faces = json_array();
    for (int i = 0; i < fall->count; i++)
        json_array_append_new(faces, json_integer(fall->dice[i].place));
    json_t *thrown = json_pack("{so si so}", "label", label_of(machine, dice, term), "sides",
                               term->sides, "faces", faces);
    list_fate(thrown, "rerolled", fall, DIE_REROLLED);
    list_fate(thrown, "dropped", fall, DIE_DROPPED);
    json_array_append_new(machine->narrator->narration->throws, thrown);
}

/* The named values that end as whole numbers. */
static void record_values(const struct machine *machine)
{
    const struct routine *routine = machine->routine;
    int count = 0;
    for (int i = 0; i < routine->value_count && count < MAX_VALUES; i++) {
        struct value value = machine->stack[i];
        if (routine->values[i].given || !value.is_number || !number_is_whole(value.number))
            continue;
        struct tally tally = tally_open(machine->fight, "%s", routine->values[i].name);
        tally_add(&tally, value.number.whole, "%s", routine->values[i].name);
        count++;
    }
}

static void write_side(struct side side, const char *lead, struct herald_buffer *text)
{
    if (side.count > 0)
        herald_buffer_print(text, " %s %s", lead, side.units[0].name);
    if (side.count == 2)
        herald_buffer_print(text, " and %s", side.units[1].name);
    if (side.count > 2)
        herald_buffer_print(text, " and %d more", side.count - 1);
}

static void summarize(const struct machine *machine, struct herald_buffer *summary)
{
    const struct fight *fight = machine->fight;
    herald_buffer_add_text(summary, machine->routine->title);
    write_side(fight->attackers, "by", summary);
    write_side(fight->defenders, "against", summary);
    if (machine->at.outcome != TEXT_RESOLVED)
        herald_buffer_print(summary, ": %s", texts_at(&machine->texts, machine->at.outcome));
    herald_buffer_add_text(summary, strchr(".!?", summary->bytes[summary->size - 1]) ? "" : ".");
}

void narrator_close(struct machine *machine)
{
    struct narrator *narrator = machine->narrator;
    if (machine->halt == HALT_DONE)
        record_values(machine);
    if (narrator->summary.size == 0 && machine->routine->kind != ROUTINE_BLOCK)
        summarize(machine, &narrator->summary);
    prose_shorten(&narrator->summary, MAX_SUMMARY_SIZE);
    narrate_sentence(narrator->narration,
                     json_string(narrator->summary.size ? narrator->summary.bytes : ""));
    if (narrator->lines_left_out)
        json_array_append_new(
            narrator->narration->explanation,
            json_sprintf("Lines that are not shown: %d.", narrator->lines_left_out));
    if (machine->halt == HALT_FAULT && json_array_size(narrator->narration->explanation))
        json_array_append_new(narrator->narration->explanation,
                              json_string("The fault undoes all of this."));
    herald_buffer_free(&narrator->summary);
    herald_buffer_free(&narrator->bands);
    herald_buffer_free(&narrator->bands_told);
    machine->narrator = NULL;
}
