/* Opening a saved log, and telling it from other files. */
#include "logfile/saved_file.h"

#include <errno.h>
#include <string.h>

#define WHERE_LOGS_ARE "A campaign's log is at /v1/campaigns/ID/log.jsonl on its server."
#define not_a_log(error, ...) herald_fail(error, HERALD_UNREADABLE, "", __VA_ARGS__)

FILE *saved_file_open(const char *path, struct herald_error *error)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "re");
    if (!file)
        not_a_log(error, "Cannot open %s: %s.", path, strerrordesc_np(errno));
    return file;
}

void saved_file_close(FILE **file)
{
    if (*file && *file != stdin)
        fclose(*file);
}

static bool begins_with(const struct piece *piece, const char *bytes, size_t size)
{
    return piece->size >= size && memcmp(piece->text, bytes, size) == 0;
}

static bool is_utf16(const struct piece *piece)
{
    return begins_with(piece, "\xFF\xFE", 2) || begins_with(piece, "\xFE\xFF", 2) ||
           begins_with(piece, "{\0\"\0", 4) || begins_with(piece, "\0{\0\"", 4);
}

static bool holds(const struct piece *piece, const char *word)
{
    return memmem(piece->text, piece->size, word, strlen(word));
}

bool saved_file_is_log(const struct line *first, struct herald_error *error)
{
    if (!first)
        return not_a_log(error, "The file is empty. Download the log again. " WHERE_LOGS_ARE);
    const struct piece *piece = &first->piece;
    if (is_utf16(piece))
        return not_a_log(error, "The file is in UTF-16, as Windows PowerShell's > saves it. Save "
                                "it as UTF-8, or download it again with curl -o.");
    if (piece->text[0] == '<' && piece->text[1] != '"')
        return not_a_log(error, "The file is a web page (HTML), not a log. " WHERE_LOGS_ARE);
    if (piece->text[0] == '[' && piece->text[1] != '"')
        return not_a_log(error, "The file is a JSON array, but a log has one line for each entry. "
                                "jq -c '.[]' turns the one into the other.");
    if (begins_with(piece, "\x1F\x8B", 2) || begins_with(piece, "PK\3\4", 4))
        return not_a_log(error, "The file is compressed. Unpack it first.");

    if (json_object_get(first->json, "items"))
        return not_a_log(error, "The file is one page of a list, not a whole log. " WHERE_LOGS_ARE);
    if (json_object_get(first->json, "detail"))
        return not_a_log(error,
                         "The file is not a log but an error that the server sent instead: %.400s",
                         herald_text_at(first->json, "detail"));

    bool broken_object = piece->text[0] == '{' && !first->json;
    return broken_object || holds(piece, "\"entry\"") || holds(piece, "\"sig\"") ||
           not_a_log(error, "The file is not a Herald log: line %lld is no entry. " WHERE_LOGS_ARE,
                     (long long)piece->line_number);
}
