/* Reading requests and rulesets from files, and pointing into them. */
#include "cli/input.h"

#include "cli/options.h"

#include <errno.h>
#include <herald/json.h>
#include <herald/ruleset.h>

enum {
    MAX_REQUEST_SIZE = 256 << 10
};

/* Reads one byte past `limit`, if there is one, so that the caller can tell. */
static bool read_file(const char *path, size_t limit, struct herald_buffer *text,
                      struct herald_error *error)
{
    bool piped = !path || strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : fopen(path, "re");
    herald_buffer_reserve(text, limit + 1);
    text->size = file ? fread(text->bytes, 1, limit + 1, file) : 0;
    text->bytes[text->size] = '\0';

    bool was_read = file && !ferror(file);
    if (!was_read)
        herald_fail(error, HERALD_UNREADABLE, "", "Cannot read %s: %s.",
                    piped ? "standard input" : path, strerror(errno));
    if (file && !piped)
        fclose(file);
    return was_read;
}

json_t *input_request(const char *path, struct herald_error *error)
{
    herald_buffer_auto text = {0};
    if (!read_file(path, MAX_REQUEST_SIZE, &text, error))
        return NULL;
    if (text.size > MAX_REQUEST_SIZE) {
        herald_fail(error, HERALD_TOO_LARGE, "", "A request may be at most 256 KiB.");
        return NULL;
    }
    return herald_json_parse(text.bytes, text.size, error);
}

bool input_ruleset(const char *path, struct herald_buffer *text, struct herald_error *error)
{
    return read_file(path, HERALD_MAX_RULESET_SIZE, text, error);
}

void print_faults(FILE *out, const char *path, const char *kind, const json_t *faults)
{
    size_t index;
    json_t *fault;
    json_array_foreach (faults, index, fault) {
        herald_buffer_auto line = {0};
        herald_buffer_print(&line, "%s:%lld:%lld: %s%s", path, herald_integer_at(fault, "line"),
                            herald_integer_at(fault, "column"), kind,
                            herald_text_at(fault, "detail"));
        print_without_controls(line.bytes, out);
        fputc('\n', out);
    }
}
