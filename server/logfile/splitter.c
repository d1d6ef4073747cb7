/* Finding where each line of a log ends, by its brackets and quotes alone. */
#include "logfile/splitter.h"

#include <errno.h>
#include <herald/buffer.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

struct scan {
    struct herald_buffer text;
    int depth;
    int brackets;
    bool quoted;
    bool escaped;
};

static int next_byte(struct splitter *splitter)
{
    int byte = getc_unlocked(splitter->file);
    if (byte == '\n')
        splitter->newlines++;
    if (byte == EOF && !splitter->failure && ferror(splitter->file))
        splitter->failure = errno;
    return byte;
}

static bool is_space(int byte)
{
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

static void append(struct scan *scan, int byte)
{
    char character = (char)byte;
    herald_buffer_add(&scan->text, &character, 1);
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
    if (is_space(byte) && is_space(scan->text.bytes[scan->text.size - 1]))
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

/* Most of a log is the inside of strings, where only three bytes mean anything. Gives the byte
 * after those that it has taken. */
static int take_plain_run(struct splitter *splitter, struct scan *scan)
{
    char run[256];
    size_t size = 0;
    int byte = next_byte(splitter);
    while (size < sizeof run && byte != '"' && byte != '\\' && byte != '\n' && byte != EOF) {
        run[size++] = (char)byte;
        byte = next_byte(splitter);
    }
    herald_buffer_add(&scan->text, run, size);
    return byte;
}

static bool is_byte_order_mark(const struct herald_buffer *text)
{
    return text->size == strlen(BYTE_ORDER_MARK) && strcmp(text->bytes, BYTE_ORDER_MARK) == 0;
}

static enum piece_end scan_piece(struct splitter *splitter, struct scan *scan, int byte)
{
    bool is_json = byte == '{';
    while (is_json ? take_json(scan, byte)
                   : take_prose(scan, byte) && !is_byte_order_mark(&scan->text)) {
        bool in_plain_text = scan->quoted && !scan->escaped;
        byte = in_plain_text ? take_plain_run(splitter, scan) : next_byte(splitter);
        if (scan->text.size >= LINE_MOST_BYTES || scan->brackets > LINE_MOST_BRACKETS)
            return PIECE_TOO_LARGE;
        if (byte == EOF)
            return is_json ? PIECE_UNFINISHED : PIECE_CLOSED;
    }
    return PIECE_CLOSED;
}

bool splitter_next(struct splitter *splitter, struct piece *piece)
{
    for (int byte; (byte = next_byte(splitter)) != EOF;) {
        if (is_space(byte))
            continue;
        int64_t line_number = splitter->newlines + 1;
        struct scan scan = {0};
        enum piece_end end = scan_piece(splitter, &scan, byte);
        if (!is_byte_order_mark(&scan.text)) {
            *piece = (struct piece){scan.text.bytes, scan.text.size, line_number, end};
            return true;
        }
        herald_buffer_free(&scan.text);
    }
    *piece = (struct piece){0};
    return false;
}
