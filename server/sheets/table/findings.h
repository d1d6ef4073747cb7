/* What a sheet's sender is told, each with its place: faults, warnings and skipped rows. */
#ifndef SERVER_SHEETS_TABLE_FINDINGS_H
#define SERVER_SHEETS_TABLE_FINDINGS_H

#include <herald/error.h>
#include <jansson.h>

/* Each is an array in order of row. */
struct findings {
    json_t *faults;
    json_t *warnings;
    json_t *skipped;
    enum herald_code code; /* of the sheet's refusal, once it has a fault */
};

#define findings_auto __attribute__((cleanup(findings_release))) struct findings

struct findings findings_new(void);
void findings_release(struct findings *findings);

struct sheet_place {
    json_int_t row;     /* the spreadsheet's own number for it */
    const char *column; /* NULL or "" for the row as a whole */
};

/* Whether more faults would be dropped, and so are not worth the finding. */
bool findings_full(const struct findings *findings);

/* Takes `more`, which is NULL or has further members: those by which a program offers a way on. */
void findings_add_fault(struct findings *findings, struct sheet_place place,
                        const struct herald_error *fault, json_t *more);

__attribute__((format(printf, 3, 4))) void
findings_fault(struct findings *findings, struct sheet_place place, const char *format, ...);
__attribute__((format(printf, 3, 4))) void
findings_warn(struct findings *findings, struct sheet_place place, const char *format, ...);

void findings_skip(struct findings *findings, json_int_t row, const char *reason, const char *text);

/* Fails, with a summary, if there is any fault. */
bool findings_check(const struct findings *findings, struct herald_error *error);

#endif
