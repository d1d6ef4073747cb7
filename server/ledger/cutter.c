/* Finding where each line of a log ends, by its brackets and quotes alone. */
#include "ledger/cutter.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    FIRST_CAPACITY = 1024
};

struct scan {
    struct piece *piece;
    size_t capacity;
    int depth;
    int brackets;
    bool quoted;
    bool escaped;
};

static int next_byte(struct cutter *cutter)
{
    int byte = getc_unlocked(cutter->file);
    if (byte == '\n')
        cutter->newlines++;
    if (byte == EOF && !cutter->failure && ferror(cutter->file))
        cutter->failure = errno;
    return byte;
}

static bool is_space(int byte)
{
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

static void append(struct scan *scan, int byte)
{
    struct piece *piece = scan->piece;
    if (piece->size + 1 >= scan->capacity) {
        scan->capacity = scan->capacity ? 2 * scan->capacity : FIRST_CAPACITY;
        char *larger = realloc(piece->text, scan->capacity);
        if (!larger)
            abort();
        piece->text = larger;
    }
    piece->text[piece->size++] = (char)byte;
}

/* Each of these takes one more byte, and says whether the piece goes on. */

static bool take_prose(struct scan *scan, int byte)
{
    append(scan, byte);
    return byte != '\n';
}

/* No JSON string holds a newline, so a lost quote spoils one line and not the next. */
static bool take_quoted(struct scan *scan, int byte)
{
    scan->quoted = scan->escaped || byte != '"';
    scan->escaped = !scan->escaped && byte == '\\';
    return take_prose(scan, byte);
}

static bool take_json(struct scan *scan, int byte)
{
    if (scan->quoted)
        return take_quoted(scan, byte);
    if (is_space(byte) && is_space(scan->piece->text[scan->piece->size - 1]))
        return true;

    append(scan, byte);
    scan->quoted = byte == '"';
    if (byte == '{' || byte == '[') {
        scan->depth++;
        scan->brackets++;
    } else if (byte == '}' || byte == ']') {
        scan->depth--;
    }
    return scan->depth > 0;
}

static bool is_byte_order_mark(const struct piece *piece)
{
    return piece->size == strlen(BYTE_ORDER_MARK) &&
           memcmp(piece->text, BYTE_ORDER_MARK, piece->size) == 0;
}

static enum piece_end cut(struct cutter *cutter, struct piece *piece, int byte)
{
    struct scan scan = {piece};
    bool is_json = byte == '{';
    while (is_json ? take_json(&scan, byte)
                   : take_prose(&scan, byte) && !is_byte_order_mark(piece)) {
        if (piece->size >= LINE_MOST_BYTES || scan.brackets > LINE_MOST_BRACKETS)
            return PIECE_TOO_LARGE;
        byte = next_byte(cutter);
        if (byte == EOF)
            return is_json ? PIECE_UNFINISHED : PIECE_CLOSED;
    }
    return PIECE_CLOSED;
}

bool cutter_next(struct cutter *cutter, struct piece *piece)
{
    for (int byte; (byte = next_byte(cutter)) != EOF;) {
        if (is_space(byte))
            continue;
        *piece = (struct piece){.line_number = cutter->newlines + 1};
        piece->end = cut(cutter, piece, byte);
        piece->text[piece->size] = '\0';
        if (!is_byte_order_mark(piece))
            return true;
        free(piece->text);
    }
    *piece = (struct piece){0};
    return false;
}
