/* One cell, as a person types it and as a spreadsheet must be given it. */
#ifndef SERVER_SHEETS_TABLE_CELL_H
#define SERVER_SHEETS_TABLE_CELL_H

#include <herald/buffer.h>
#include <herald/error.h>
#include <jansson.h>

/* Without spaces at its ends, no-break ones included. */
json_t *cell_trimmed(const char *bytes, size_t size);

/* The text that was meant, without the apostrophes that kept it from being a formula. */
json_t *cell_text(const char *cell);

/* Whether it is empty, or a dash that says so. */
bool cell_is_blank(const char *cell);

bool cell_has_sign(const char *text);
json_t *cell_number(const char *text, struct herald_error *error);

/* NULL if it is neither yes nor no. */
json_t *cell_flag(const char *text);

/* Nothing for NULL. No text is left in a form that a spreadsheet would run as a formula. */
void cell_write(const json_t *value, struct herald_buffer *out);

#endif
