/* Undoes what forums, phones and editors do to text, and keeps the notes made on it. */
#include "ruleset/source.h"

#include <herald/json.h>
#include <herald/memory.h>
#include <herald/ruleset.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    MAX_NOTES = 500,
    MAX_HINTS = 40, /* a hint compares a word with every name there is */
    MAX_EXCERPT_SIZE = 70,
    INVISIBLE = -1,
};

static const struct {
    int32_t typed;
    int32_t plain;
} PLAIN_FORMS[] = {
    {u'“', '"'},         {u'”', '"'},         {u'„', '"'},         {u'‘', '\''},
    {u'’', '\''},        {u'−', '-'},         {u'×', '*'},         {u'÷', '/'},
    {'\r', '\n'},        {0x2028, '\n'},      {0x2029, '\n'},      {0xFEFF, INVISIBLE},
    {0x200B, INVISIBLE}, {0x200E, INVISIBLE}, {0x200F, INVISIBLE}, {0x2060, INVISIBLE},
};

static int32_t plain_form(int32_t character)
{
    for (size_t i = 0; i < sizeof PLAIN_FORMS / sizeof *PLAIN_FORMS; i++)
        if (PLAIN_FORMS[i].typed == character)
            return PLAIN_FORMS[i].plain;
    bool is_space = character == '\f' || character == u'\u00A0' || character == u'\u202F' ||
                    character == u'\u3000' || (character >= u'\u2000' && character <= u'\u200A');
    return is_space ? ' ' : character;
}

static int compare_to(const json_t *note, struct position position)
{
    int lines = (int)herald_integer_at(note, "line") - position.line;
    return lines ? lines : (int)herald_integer_at(note, "column") - position.column;
}

__attribute__((format(printf, 3, 0))) static void add_note(json_t *notes, struct position position,
                                                           const char *format, va_list values)
{
    size_t place = json_array_size(notes);
    if (place == MAX_NOTES)
        return;
    for (; place > 0; place--) {
        int order = compare_to(json_array_get(notes, place - 1), position);
        if (order == 0)
            return;
        if (order < 0)
            break;
    }
    json_array_insert_new(notes, place,
                          json_pack("{si si so}", "line", position.line, "column", position.column,
                                    "detail", json_vsprintf(format, values)));
}

void source_vfault(struct source *source, const char *at, const char *format, va_list values)
{
    add_note(source->faults, source->positions[at - source->text], format, values);
}

void source_fault(struct source *source, const char *at, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    source_vfault(source, at, format, values);
    va_end(values);
}

void source_warn(struct source *source, const char *at, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add_note(source->warnings, source->positions[at - source->text], format, values);
    va_end(values);
}

static bool copy_plainly(struct source *source, const char *bytes, size_t size)
{
    struct position position = {1, 1};
    size_t used = 0;
    for (size_t read = 0; read < size;) {
        int32_t typed;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)bytes + read,
                                                   (utf8proc_ssize_t)(size - read), &typed);
        int32_t plain = length > 0 ? plain_form(typed) : 0;
        if (plain >= 0 && plain < ' ' && plain != '\t' && plain != '\n') {
            source->positions[used] = position;
            source_fault(source, source->text + used,
                         "This is not plain text. Save the ruleset as text in UTF-8.");
            return false;
        }
        read += (size_t)length;
        if (plain == INVISIBLE || (typed == '\r' && read < size && bytes[read] == '\n'))
            continue;

        for (length = utf8proc_encode_char(plain, (uint8_t *)source->text + used); length; length--)
            source->positions[used++] = position;
        position.column++;
        if (plain == '\n')
            position = (struct position){position.line + 1, 1};
    }
    source->text[used] = '\n';
    source->positions[used] = source->positions[used + 1] = position;
    return true;
}

bool source_open(struct source *source, const char *bytes, size_t size)
{
    size_t room = (size <= HERALD_MAX_RULESET_SIZE ? size : 0) + 2;
    *source = (struct source){
        .text = herald_allocate_zeroed(room, 1),
        .positions = herald_allocate_zeroed(room, sizeof *source->positions),
        .faults = json_array(),
        .warnings = json_array(),
    };
    if (size <= HERALD_MAX_RULESET_SIZE)
        return copy_plainly(source, bytes, size);
    source->positions[0] = (struct position){1, 1};
    source_fault(source, source->text,
                 "A ruleset is at most 64 KiB (%d bytes), and this has %zu bytes. Shorten it.",
                 HERALD_MAX_RULESET_SIZE, size);
    return false;
}

void source_close(struct source *source)
{
    free(source->text);
    free(source->positions);
    json_decref(source->faults);
    json_decref(source->warnings);
}

int source_line(const struct source *source, const char *at)
{
    return source->positions[at - source->text].line;
}

struct phrase source_excerpt(const char *start, const char *end)
{
    utf8proc_ssize_t size = 0;
    for (int32_t character; size < end - start && size < MAX_EXCERPT_SIZE;)
        size += utf8proc_iterate((const uint8_t *)start + size, -1, &character);
    struct phrase excerpt;
    snprintf(excerpt.text, sizeof excerpt.text, "%.*s%s", (int)size, start,
             size < end - start ? "…" : "");
    return excerpt;
}

struct phrase source_hint(const struct source *source, const json_t *words, const char *word,
                          const char *lead)
{
    size_t notes = json_array_size(source->faults) + json_array_size(source->warnings);
    return notes < MAX_HINTS ? words_hint_with(words, word, lead) : (struct phrase){""};
}
