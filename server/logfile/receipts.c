/* Reading receipts, and holding a log to them. */
#include "logfile/receipts.h"

#include "logfile/saved_file.h"
#include "logfile/splitter.h"

#include <ctype.h>
#include <herald/memory.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum {
    HASH_LENGTH = HERALD_HEX_SIZE - 1
};

static struct receipt *append(struct receipts *receipts, int64_t seq, const char *hash)
{
    receipts->items =
        herald_reallocate(receipts->items, receipts->count + 1, sizeof *receipts->items);
    struct receipt *receipt = &receipts->items[receipts->count++];
    *receipt = (struct receipt){.seq = seq};
    for (size_t digit = 0; digit < HASH_LENGTH; digit++)
        receipt->hash[digit] = (char)tolower((unsigned char)hash[digit]);
    return receipt;
}

/* The length of the SEQ:HASH with which `text` begins, or 0. */
static size_t mark_length(const char *text)
{
    size_t digits = strspn(text, DIGITS);
    if (strtoll(text, NULL, 10) < 1 || !digits || text[digits] != ':' ||
        strspn(text + digits + 1, DIGITS "abcdefABCDEF") != HASH_LENGTH)
        return 0;
    return digits + 1 + HASH_LENGTH;
}

static void add_marks_in(struct receipts *receipts, const char *text)
{
    while (*(text += strcspn(text, DIGITS))) {
        size_t length = mark_length(text);
        if (length)
            append(receipts, strtoll(text, NULL, 10), text + length - HASH_LENGTH);
        text += length ? length : strspn(text, DIGITS);
    }
}

/* A saved web page has brackets and quoted words too. */
static bool looks_like_log_line(const char *text)
{
    return (text[0] == '{' && strstr(text, "\"entry\"")) ||
           (strstr(text, "\"campaign\"") && strstr(text, "\"prev\""));
}

/* A line that is damaged is refused, as passing over it would check less than was asked. */
static bool add_piece(struct receipts *receipts, struct line *line, const char *path,
                      struct herald_error *error)
{
    if (!looks_like_log_line(line->piece.text)) {
        add_marks_in(receipts, line->piece.text);
        return true;
    }
    if (!line_parse(line) || herald_integer_at(line->entry, "seq") < 1)
        return herald_fail(error, HERALD_UNREADABLE, "",
                           "The receipt %s cannot be read at line %lld. %s", path,
                           (long long)line->piece.line_number, line->flaw.detail);
    struct receipt *receipt = append(receipts, herald_integer_at(line->entry, "seq"), line->hash);
    receipt->bytes = herald_copy_text(line->bytes);
    snprintf(receipt->signature, sizeof receipt->signature, "%s",
             herald_text_at(line->json, "sig"));
    return true;
}

static bool add_file(struct receipts *receipts, const char *path, struct herald_error *error)
{
    file_auto *file = saved_file_open(path, error);
    if (!file && strchr(path, ':'))
        return herald_fail(error, HERALD_INVALID, "",
                           "The receipt \"%.200s\" is neither a file nor SEQ:HASH, which is an "
                           "entry's number, a colon and all 64 hex characters of its hash.",
                           path);
    if (!file)
        return false;

    size_t count_before = receipts->count;
    struct splitter splitter = {file};
    for (struct line line = {0}; splitter_next(&splitter, &line.piece);) {
        bool added = add_piece(receipts, &line, path, error);
        line_clear(&line);
        if (!added)
            return false;
    }
    if (splitter.failure)
        return herald_fail(error, HERALD_UNREADABLE, "", "Cannot read the receipt %s: %s.", path,
                           strerrordesc_np(splitter.failure));
    return receipts->count > count_before ||
           herald_fail(error, HERALD_UNREADABLE, "",
                       "The receipt %s holds no line of a log and no SEQ:HASH. Check that it is "
                       "the right file, saved as UTF-8.",
                       path);
}

static int by_seq(const void *left, const void *right)
{
    int64_t first = ((const struct receipt *)left)->seq;
    int64_t second = ((const struct receipt *)right)->seq;
    return (first > second) - (first < second);
}

bool receipts_add(struct receipts *receipts, const char *argument, struct herald_error *error)
{
    if (argument[0] && mark_length(argument) == strlen(argument))
        add_marks_in(receipts, argument);
    else if (!add_file(receipts, argument, error))
        return false;
    qsort(receipts->items, receipts->count, sizeof *receipts->items, by_seq);
    return true;
}

static bool refuse_other_entry(const struct receipt *receipt, const char *key,
                               struct herald_error *error)
{
    const char *meaning = "the log was rewritten since, or the receipt is miscopied or of another "
                          "campaign";
    if (receipt->bytes &&
        herald_signature_holds(key, receipt->bytes, strlen(receipt->bytes), receipt->signature))
        meaning = "the same key signed both, so unless the receipt is of another campaign, the "
                  "host has rewritten the log";
    return herald_fail(error, HERALD_RECEIPT_MISSING, "",
                       "A receipt has another entry in this place, with the hash %s: %s.",
                       receipt->hash, meaning);
}

bool receipts_check(struct receipts *receipts, int64_t seq, const char *hash, const char *key,
                    struct herald_error *error)
{
    for (; receipts_first_unfound(receipts) == seq; receipts->found++)
        if (strcmp(receipts->items[receipts->found].hash, hash) != 0)
            return refuse_other_entry(&receipts->items[receipts->found], key, error);
    return true;
}

int64_t receipts_first_unfound(const struct receipts *receipts)
{
    return receipts->found < receipts->count ? receipts->items[receipts->found].seq : 0;
}

void receipts_free(struct receipts *receipts)
{
    for (size_t index = 0; index < receipts->count; index++)
        free(receipts->items[index].bytes);
    free(receipts->items);
}
