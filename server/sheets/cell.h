/* One cell, as a person types it and as a spreadsheet must be given it. */
#ifndef SERVER_SHEETS_CELL_H
#define SERVER_SHEETS_CELL_H

#include <herald/error.h>
#include <jansson.h>
#include <stdio.h>

/* Without spaces at its ends, no-break ones included. */
json_t *cell_trimmed(const char *bytes, size_t size);

/* Whether two words differ only in letter case and in what parts them: "Main Battle Tank". */
bool cell_spells(const char *typed, const char *word);

/* What a cell that is not empty stands for in a column with this schema. */
json_t *cell_value(const json_t *schema, const char *text, struct herald_error *error);

/* Nothing for NULL. No text is left in a form that a spreadsheet would run as a formula. */
void cell_write(const json_t *value, FILE *out);

#endif
