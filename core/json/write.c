/* JSON as bytes: canonical (RFC 8785), for the values that a log can hold, or else as it stands. */
#include <herald/json.h>

#include "json/each.h"
#include "json/place.h"

#include <herald/buffer.h>
#include <herald/memory.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 1000,
    FEW_MEMBERS = 16
};

/* Past this, a language that reads numbers as doubles would make other bytes. */
static const json_int_t LARGEST_INTEGER = (1LL << 53) - 1;

struct writer {
    struct herald_buffer out;
    bool canonical;
    struct herald_error *error;
};

static bool write_value(struct writer *writer, const json_t *value, const struct place *place);

static inline void put(struct writer *writer, const char *bytes, size_t size)
{
    herald_buffer_add(&writer->out, bytes, size);
}

static bool refuse(struct writer *writer, const struct place *place, const char *detail)
{
    char pointer[2 * HERALD_POINTER_SIZE];
    herald_place_pointer(place, pointer, sizeof pointer);
    return herald_fail(writer->error, HERALD_INVALID, pointer, "%s", detail);
}

static void write_escape(struct writer *writer, unsigned char byte)
{
    static const char LETTERS[] = {['\b'] = 'b', ['\t'] = 't', ['\n'] = 'n', ['\f'] = 'f',
                                   ['\r'] = 'r', ['"'] = '"',  ['\\'] = '\\'};
    char escape[sizeof "\\u0000"] = {'\\', LETTERS[byte]};
    if (!LETTERS[byte])
        snprintf(escape, sizeof escape, "\\u%04x", byte);
    put(writer, escape, strlen(escape));
}

static void write_string(struct writer *writer, const char *text, size_t size)
{
    put(writer, "\"", 1);
    size_t written = 0;
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)text[i];
        if (byte >= ' ' && byte != '"' && byte != '\\')
            continue;
        put(writer, text + written, i - written);
        write_escape(writer, byte);
        written = i + 1;
    }
    put(writer, text + written, size - written);
    put(writer, "\"", 1);
}

static bool write_integer(struct writer *writer, json_int_t number, const struct place *place)
{
    if (writer->canonical && (number > LARGEST_INTEGER || number < -LARGEST_INTEGER))
        return refuse(writer, place, "A log holds no number past 2^53 - 1. Use a smaller one.");

    char digits[sizeof "-9223372036854775808"];
    size_t start = sizeof digits;
    unsigned long long rest = number < 0 ? -(unsigned long long)number : (unsigned long long)number;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0)
        digits[--start] = '-';
    put(writer, digits + start, sizeof digits - start);
    return true;
}

static bool write_array(struct writer *writer, const json_t *array, const struct place *place)
{
    put(writer, "[", 1);
    for (size_t i = 0, count = json_array_size(array); i < count; i++) {
        if (i > 0)
            put(writer, ",", 1);
        if (!write_value(writer, json_array_get(array, i), &(struct place){place, NULL, i}))
            return false;
    }
    put(writer, "]", 1);
    return true;
}

static bool is_ascii(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text > 0x7F)
            return false;
    return true;
}

static bool write_members(struct writer *writer, const struct member *members, size_t count,
                          const struct place *place)
{
    put(writer, "{", 1);
    for (size_t i = 0; i < count; i++) {
        const struct place inner = {place, members[i].key};
        if (writer->canonical && !is_ascii(inner.key))
            return refuse(writer, &inner, "A key in a log must be ASCII. Rename this one.");
        if (i > 0)
            put(writer, ",", 1);
        write_string(writer, inner.key, strlen(inner.key));
        put(writer, ":", 1);
        if (!write_value(writer, members[i].value, &inner))
            return false;
    }
    put(writer, "}", 1);
    return true;
}

/* For ASCII, the order of bytes is the RFC's order of UTF-16 code units. */
static int by_key(const void *left, const void *right)
{
    return strcmp(((const struct member *)left)->key, ((const struct member *)right)->key);
}

/* For a few, this is several times as fast as qsort(); and those read from a log are in order. */
static void sort_members(struct member *members, size_t count)
{
    if (count > FEW_MEMBERS) {
        qsort(members, count, sizeof *members, by_key);
        return;
    }
    for (size_t sorted = 1; sorted < count; sorted++) {
        struct member next = members[sorted];
        size_t place = sorted;
        for (; place > 0 && by_key(&members[place - 1], &next) > 0; place--)
            members[place] = members[place - 1];
        members[place] = next;
    }
}

static bool write_object(struct writer *writer, const json_t *object, const struct place *place)
{
    struct member few[FEW_MEMBERS];
    size_t size = json_object_size(object);
    struct member *members =
        size <= FEW_MEMBERS ? few : herald_reallocate(NULL, size, sizeof *members);
    size_t count = 0;
    for (struct member m = first_member(object); m.key; m = next_member(object, m))
        members[count++] = m;
    if (writer->canonical)
        sort_members(members, count);

    bool written = write_members(writer, members, count, place);
    if (members != few)
        free(members);
    return written;
}

static bool write_word(struct writer *writer, const char *word)
{
    put(writer, word, strlen(word));
    return true;
}

static bool write_fraction(struct writer *writer, double number, const struct place *place)
{
    if (writer->canonical)
        return refuse(
            writer, place,
            "A log holds whole numbers only. Write one with no decimal point or exponent.");
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", number);
    write_word(writer, digits);
    return digits[strcspn(digits, ".e")] || write_word(writer, ".0");
}

static bool write_value(struct writer *writer, const json_t *value, const struct place *place)
{
    switch (json_typeof(value)) {
    case JSON_OBJECT:
        return write_object(writer, value, place);
    case JSON_ARRAY:
        return write_array(writer, value, place);
    case JSON_STRING:
        write_string(writer, json_string_value(value), json_string_length(value));
        return true;
    case JSON_INTEGER:
        return write_integer(writer, json_integer_value(value), place);
    case JSON_TRUE:
        return write_word(writer, "true");
    case JSON_FALSE:
        return write_word(writer, "false");
    case JSON_NULL:
        return write_word(writer, "null");
    case JSON_REAL:
        break;
    }
    return write_fraction(writer, json_real_value(value), place);
}

static char *write_whole(const json_t *value, size_t *size, bool canonical,
                         struct herald_error *error)
{
    struct writer writer = {.canonical = canonical, .error = error};
    herald_buffer_reserve(&writer.out, FIRST_CAPACITY);
    if (!write_value(&writer, value, NULL)) {
        herald_buffer_free(&writer.out);
        return NULL;
    }
    if (size)
        *size = writer.out.size;
    return herald_buffer_take(&writer.out);
}

char *herald_json_canonical(const json_t *value, size_t *size, struct herald_error *error)
{
    return write_whole(value, size, true, error);
}

char *herald_json_compact(const json_t *value, size_t *size)
{
    return write_whole(value, size, false, NULL);
}
