/* Fingerprints of 30 bits. They guard against slips, not forgery: a sender may write any value. */
#include "sheets/table/stamp.h"

#include "sheets/table/cell.h"

#include <sodium.h>

/* It begins with a letter, so that no spreadsheet takes it for a number or a formula. */
static const char OPENING[] = "v1.";

enum {
    OPENING_SIZE = sizeof OPENING - 1,
    PRINT_SIZE = 5,
};

struct fingerprint {
    char text[sodium_base64_ENCODED_LEN(crypto_shorthash_BYTES, sodium_base64_VARIANT_URLSAFE)];
};

static struct fingerprint fingerprint_of(const char *label, const json_t *value)
{
    /* A cell loses the spaces at its ends, so they are no part of its value. */
    json_auto_t *trimmed = json_is_string(value)
                               ? cell_trimmed(json_string_value(value), json_string_length(value))
                               : NULL;
    herald_buffer_auto text = {0};
    herald_buffer_print(&text, "%s\n", label);
    cell_write(trimmed ? trimmed : value, &text);

    static const unsigned char KEY[crypto_shorthash_KEYBYTES] = {0};
    unsigned char hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const unsigned char *)text.bytes, text.size, KEY);
    struct fingerprint print;
    sodium_bin2base64(print.text, sizeof print.text, hash, sizeof hash,
                      sodium_base64_VARIANT_URLSAFE);
    return print;
}

void stamp_add(struct herald_buffer *stamp, const char *column, const json_t *value)
{
    struct fingerprint print = fingerprint_of(column, value);
    herald_buffer_add(stamp, print.text, PRINT_SIZE);
}

void stamp_begin(struct herald_buffer *stamp, const char *scope, const char *id)
{
    json_auto_t *subject = json_string(id);
    herald_buffer_add_text(stamp, OPENING);
    stamp_add(stamp, scope, subject);
}

bool stamps_keep(json_t *stamps, const char *stamp)
{
    size_t size = strlen(stamp);
    if (strncmp(stamp, OPENING, OPENING_SIZE) != 0 || size < OPENING_SIZE + 2 * PRINT_SIZE ||
        (size - OPENING_SIZE) % PRINT_SIZE != 0)
        return false;
    return json_object_setn_new(stamps, stamp, OPENING_SIZE + PRINT_SIZE, json_string(stamp)) == 0;
}

const char *stamps_find(const json_t *stamps, const char *scope, const char *id)
{
    herald_buffer_auto subject = {0};
    stamp_begin(&subject, scope, id);
    return json_string_value(json_object_get(stamps, subject.bytes));
}

bool stamp_has(const char *stamp, const char *column, const json_t *value)
{
    struct fingerprint print = fingerprint_of(column, value);
    for (const char *at = stamp + OPENING_SIZE + PRINT_SIZE; *at; at += PRINT_SIZE)
        if (memcmp(at, print.text, PRINT_SIZE) == 0)
            return true;
    return false;
}
