/* One line of a saved log, and all that can be found out about it without the lines before. */
#ifndef HERALD_VERIFY_LINE_H
#define HERALD_VERIFY_LINE_H

#include "law/law.h"

#include <herald/schema.h>

/* The most that one line may hold, less its spacing. The limits on a request keep every entry far
 * below both. Brackets are counted apart, as each costs a hundred times its size once parsed. */
enum {
    LINE_MOST_BYTES = 32 << 20,
    LINE_MOST_BRACKETS = 500000,
};

enum piece_end {
    PIECE_CLOSED,     /* by its last bracket, or by the end of a line of text */
    PIECE_UNFINISHED, /* by the end of the file */
    PIECE_TOO_LARGE,
};

/* What may be a JSON object; or, if it does not begin like one, the rest of that line of text. */
struct piece {
    char *text; /* NUL-terminated, to be freed */
    size_t size;
    int64_t line_number; /* where it begins, from 1 */
    enum piece_end end;
};

struct line {
    struct piece piece;

    json_t *json;
    const json_t *entry;
    /* The entry's canonical JSON; NULL if the line cannot be read, and `flaw` says why. */
    char *bytes;
    size_t size;
    char hash[HERALD_HEX_SIZE];
    int version;                   /* of the law that it is read under */
    const struct entry_type *type; /* NULL if that version has no such type */
    bool cut_off;

    char tried_key[HERALD_HEX_SIZE];
    bool signature_holds;     /* for that key */
    struct herald_error flaw; /* HERALD_OK if it has none */
};

/* The schemas of each version of the law, read when a line first needs them. Start with {0}.
 * Threads may share them. */
struct line_schemas {
    _Atomic(struct herald_schemas *) of_version[HERALD_LOG_VERSION + 1];
};

void line_schemas_free(struct line_schemas *schemas);

/* Parses and hashes the piece. */
bool line_parse(struct line *line);

/* That, and checks its shapes, and its signature against the key that it is likely to need. Any
 * thread may do it. */
void line_examine(struct line *line, struct line_schemas *schemas, const char *likely_key);

/* The key that the entry both names and is signed by, as the first and a move are; else NULL. */
const char *line_own_key(const struct line *line);

bool line_is_signed_by(struct line *line, const char *key);

void line_clear(struct line *line);

#endif
