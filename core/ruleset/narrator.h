/* Telling what a run does, from the ruleset's own lines. All of it is prose but the throws and the
 * values, and all of it is bounded. */
#ifndef HERALD_RULESET_NARRATOR_H
#define HERALD_RULESET_NARRATOR_H

#include "ruleset/machine.h"

enum {
    MAX_SHOWN = 40,
    MAX_LINE_SIZE = 400,
    MAX_SUMMARY_SIZE = 2000,
};

struct shown {
    const struct node *node;
    struct value value;
};

struct narrator {
    struct narration *narration;
    int lines_left;
    int lines_left_out;
    struct herald_buffer summary;

    /* Of the statement in hand. */
    struct shown shown[MAX_SHOWN];
    int shown_count;
    struct herald_buffer bands;
    int band_count;

    int bands_named; /* in all, as a statement that has no line may read them without end */
    struct herald_buffer bands_told; /* by earlier lines, so that a loop does not repeat them */
};

struct change {
    struct value owner;
    const struct stat *stat;
    struct value wanted;
    int stored;
};

/* Between these two, the machine tells its run to the fight's narration. */
void narrator_open(struct narrator *narrator, struct machine *machine, int most_lines);
void narrator_close(struct machine *machine);

/* What the machine tells. */
void narrator_begin_statement(struct machine *machine);
void narrator_show(struct machine *machine, const struct node *node, struct value value);
void narrator_band(struct machine *machine, const struct table *table, const struct axis *axis,
                   struct number key, int place);
void narrator_explain(struct machine *machine, const struct node *statement, struct value value);
void narrator_change(struct machine *machine, const struct node *statement, struct change change);
void narrator_say(struct machine *machine, const struct node *part, struct value value,
                  bool is_first);
void narrator_throw(struct machine *machine, const struct node *dice, const struct dice_term *term);
__attribute__((format(printf, 2, 0))) void narrator_fault(struct machine *machine,
                                                          const char *format, va_list values);

/* For the narrator's own files. Whether there is room for a line; one that has none is counted. */
bool narrator_has_room(struct narrator *narrator);
void narrator_add_line(struct narrator *narrator, struct herald_buffer *line, size_t most_bytes);
void narrator_write_value(const struct machine *machine, struct value value, bool as_flag,
                          struct herald_buffer *text);

/* Cuts a text that is longer, between characters, and marks the cut. */
void prose_shorten(struct herald_buffer *text, size_t most_bytes);

#endif
