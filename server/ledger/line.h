/* One line of a saved log, and all that can be found out about it without the lines before. */
#ifndef SERVER_LEDGER_LINE_H
#define SERVER_LEDGER_LINE_H

#include "campaign/law.h"
#include "ledger/cutter.h"

struct line {
    struct piece piece;

    json_t *json;
    const json_t *entry;
    char *bytes; /* the entry's canonical JSON; NULL if the line cannot be read, and `flaw` says why
                  */
    size_t size;
    char hash[HERALD_HEX_SIZE];
    const struct entry_type *type; /* NULL if it is unknown */
    bool cut_off;

    char tried_key[HERALD_HEX_SIZE];
    bool signature_holds;     /* for that key */
    struct herald_error flaw; /* HERALD_OK if it has none */
};

/* Parses and hashes the piece. */
bool line_parse(struct line *line);

/* That, and checks its shapes, and its signature against the key that it is likely to need. */
void line_examine(struct line *line, const json_t *shapes, const char *likely_key);

/* The key that the entry brings in, as the first entry and a move do; otherwise NULL. */
const char *line_new_key(const struct line *line);

bool line_is_signed_by(struct line *line, const char *key);

void line_clear(struct line *line);

#endif
