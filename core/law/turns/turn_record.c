/* What a turn's entry says of each nation. A ruleset can throw and say far more than a line of a
 * log may hold, and whatever is left out here follows from the seed all the same. */
#include "law/turns.h"

#include <stdlib.h>
#include <string.h>

enum {
    DETAIL_BYTES = 4 << 20,
    PROSE_BYTES = 1 << 20,
    MOST_PROSE_BYTES_OF_EACH = 4000,
    LABEL_BYTES = 60,

    /* A throw is reckoned without reading its label, so that no prose decides what is kept. */
    THROW_BYTES = 200,
    FACE_BYTES = 12,
};

struct turn_room turn_room_for(size_t nation_count)
{
    size_t share = PROSE_BYTES / (nation_count + 1);
    return (struct turn_room){
        .detail_bytes = DETAIL_BYTES,
        .prose_bytes_of_each = share < MOST_PROSE_BYTES_OF_EACH ? share : MOST_PROSE_BYTES_OF_EACH,
    };
}

static json_t *shortened(const char *text, size_t most_bytes)
{
    if (strlen(text) <= most_bytes)
        return json_string(text);
    size_t last_space = most_bytes;
    while (last_space && text[last_space] != ' ')
        last_space--;
    return json_sprintf("%.*s…", (int)last_space, text);
}

static json_t *first_lines(const json_t *explanation, size_t bytes_left)
{
    json_t *kept = json_array();
    size_t index;
    json_t *line;
    json_array_foreach (explanation, index, line) {
        if (json_string_length(line) >= bytes_left) {
            json_array_append_new(kept, json_string("…"));
            break;
        }
        bytes_left -= json_string_length(line) + 1;
        json_array_append(kept, line);
    }
    return kept;
}

static size_t bytes_of(const json_t *value)
{
    size_t size;
    free(herald_json_compact(value, &size));
    return size;
}

static size_t bytes_of_throws(const json_t *throws)
{
    size_t bytes = 0;
    size_t index;
    json_t *throw;
    json_array_foreach (throws, index, throw)
        bytes += THROW_BYTES + FACE_BYTES * json_array_size(json_object_get(throw, "faces"));
    return bytes;
}

static json_t *with_short_labels(const json_t *throws)
{
    json_t *kept = json_array();
    size_t index;
    json_t *throw;
    json_array_foreach (throws, index, throw) {
        json_t *copy = json_copy(throw);
        json_object_set_new(copy, "label", shortened(herald_text_at(throw, "label"), LABEL_BYTES));
        json_array_append_new(kept, copy);
    }
    return kept;
}

json_t *turn_record(struct turn_room *room, const char *nation, const json_t *exchange,
                    json_t *stats, json_t *units)
{
    size_t prose_bytes = room->prose_bytes_of_each;
    json_t *record =
        json_pack("{s:s, s:o, s:o, s:o}", "nation", nation, "outcome",
                  shortened(herald_text_at(exchange, "outcome"), LABEL_BYTES), "summary",
                  shortened(herald_text_at(exchange, "summary"), prose_bytes), "explanation",
                  first_lines(json_object_get(exchange, "explanation"), prose_bytes));

    const json_t *throws = json_object_get(exchange, "throws");
    size_t bytes = bytes_of_throws(throws) + bytes_of(stats) + bytes_of(units);
    if (bytes > room->detail_bytes)
        return record;
    room->detail_bytes -= bytes;
    json_object_set_new(record, "throws", with_short_labels(throws));
    json_object_set(record, "stats", stats);
    json_object_set(record, "units", units);
    return record;
}
