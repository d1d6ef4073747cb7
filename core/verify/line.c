/* Parsing, hashing and checking one line. */
#include "verify/line.h"

#include "law/types.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define flawed(line, code, ...) herald_fail(&(line)->flaw, code, "", __VA_ARGS__)

/* They are built in, and a test lints them. Of two threads that read them at once, one wins. */
static const struct herald_schemas *schemas_of(struct line_schemas *schemas, int version)
{
    struct herald_schemas *known = schemas->of_version[version];
    if (known)
        return known;
    struct herald_error error;
    json_auto_t *definitions = law_schemas(version);
    struct herald_schemas *fresh = herald_schemas_new(definitions, &error);
    if (!fresh)
        abort();
    if (atomic_compare_exchange_strong(&schemas->of_version[version], &known, fresh))
        return fresh;
    herald_schemas_free(fresh);
    return known;
}

void line_schemas_free(struct line_schemas *schemas)
{
    for (int version = 1; version <= HERALD_LOG_VERSION; version++)
        herald_schemas_free(schemas->of_version[version]);
}

/* A lost bracket also leaves a piece open, but then the parser stumbles well before its end. */
static bool stumbled_at_end(const struct piece *piece, const json_error_t *cause)
{
    size_t longest_character = 4;
    return json_error_code(cause) == json_error_premature_end_of_input ||
           ((size_t)cause->position + longest_character >= piece->size &&
            !strchr("\r\n", piece->text[piece->size - 1]));
}

static bool explain_unreadable(struct line *line, const json_error_t *cause)
{
    const struct piece *piece = &line->piece;
    line->cut_off = piece->end == PIECE_UNFINISHED && stumbled_at_end(piece, cause);
    if (line->cut_off)
        return flawed(line, HERALD_UNREADABLE,
                      "The file is cut off in the middle of this entry. Download it again, whole.");
    if (json_error_code(cause) == json_error_invalid_utf8)
        return flawed(line, HERALD_UNREADABLE,
                      "The line is not UTF-8: a byte was changed, or the file was saved in another "
                      "encoding. Download it again, and save it as it comes.");
    return flawed(line, HERALD_UNREADABLE,
                  "The line is not JSON (%s), so it was changed or damaged after it was written.",
                  cause->text);
}

/* The same lost bracket makes all that follows look like one huge line. */
static bool explain_too_large(struct line *line)
{
    json_error_t cause;
    const char *next_line = strstr(line->piece.text + 1, "\"entry\"");
    next_line = next_line ? strstr(next_line + 1, "\"entry\"") : NULL;
    if (next_line) {
        json_auto_t *first =
            json_loadb(line->piece.text, (size_t)(next_line - line->piece.text), 0, &cause);
        if (!first && json_error_code(&cause) != json_error_premature_end_of_input)
            return explain_unreadable(line, &cause);
    }
    return flawed(line, HERALD_TOO_LARGE,
                  "The line holds more than %d MiB or %d brackets, which no entry does.",
                  LINE_MOST_BYTES >> 20, LINE_MOST_BRACKETS);
}

bool line_parse(struct line *line)
{
    if (line->piece.end == PIECE_TOO_LARGE)
        return explain_too_large(line);
    json_error_t cause;
    line->json = json_loadb(line->piece.text, line->piece.size, JSON_REJECT_DUPLICATES, &cause);
    if (!line->json)
        return explain_unreadable(line, &cause);

    line->entry = json_object_get(line->json, "entry");
    if (!json_is_object(line->entry))
        return flawed(line, HERALD_INVALID, "The line has no \"entry\", so it is not as written.");
    line->bytes = herald_json_canonical(line->entry, &line->size, &line->flaw);
    if (!line->bytes)
        return herald_fail_within(&line->flaw, "/entry");
    herald_hash(line->bytes, line->size, line->hash);
    int64_t version = herald_integer_at(line->entry, "v");
    line->version = version >= 1 && version <= HERALD_LOG_VERSION ? (int)version : 1;
    line->type = law_type(line->version, herald_text_at(line->entry, "type"));
    return true;
}

const char *line_own_key(const struct line *line)
{
    if (herald_integer_at(line->entry, "seq") != 1 && line->type != &ENTRY_CAMPAIGN_MOVED)
        return NULL;
    return herald_text_at(json_object_get(line->entry, "data"), "public_key");
}

bool line_is_signed_by(struct line *line, const char *key)
{
    if (strcmp(key, line->tried_key) != 0) {
        copy_text(line->tried_key, key);
        line->signature_holds =
            herald_signature_holds(key, line->bytes, line->size, herald_text_at(line->json, "sig"));
    }
    return line->signature_holds;
}

void line_examine(struct line *line, struct line_schemas *schemas, const char *likely_key)
{
    if (!line_parse(line))
        return;
    const char *own_key = line_own_key(line);
    line_is_signed_by(line, own_key ? own_key : likely_key);

    const struct herald_schemas *shapes = schemas_of(schemas, line->version);
    const json_t *data = json_object_get(line->entry, "data");
    if (herald_schemas_check(shapes, "line", line->json, &line->flaw) && line->type &&
        !herald_schemas_check(shapes, line->type->name, data, &line->flaw))
        herald_fail_within(&line->flaw, "/entry/data");
}

void line_clear(struct line *line)
{
    free(line->piece.text);
    json_decref(line->json);
    free(line->bytes);
    *line = (struct line){0};
}
