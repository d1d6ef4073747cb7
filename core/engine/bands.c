/* Reads band tables, and looks numbers up in them. */
#include "engine/bands.h"

#include <herald/json.h>

static bool check_row(const json_t *rows, size_t index, struct herald_error *error)
{
    const json_t *row = json_array_get(rows, index);
    const json_t *from = json_object_get(row, "from");
    const json_t *to = json_object_get(row, "to");
    if (!from && index > 0)
        return herald_fail(error, HERALD_INVALID, "/from",
                           "Only the first row may leave out \"from\". Say where this one starts.");
    if (!to && index + 1 < json_array_size(rows))
        return herald_fail(error, HERALD_INVALID, "/to",
                           "Only the last row may leave out \"to\". Say where this one ends.");

    json_int_t start = json_integer_value(from);
    if (from && to && start > json_integer_value(to))
        return herald_fail(error, HERALD_INVALID, "/to",
                           "This row ends before it starts. Make \"to\" at least %lld.", start);
    if (index == 0)
        return true;

    json_int_t end = herald_integer_at(json_array_get(rows, index - 1), "to");
    if (start == end + 1)
        return true;
    return herald_fail(error, HERALD_INVALID, "/from",
                       "There is %s: the row before ends at %lld, and this one starts at %lld. "
                       "Start it at %lld, and list rows from low to high.",
                       start > end ? "a gap" : "an overlap", end, start, end + 1);
}

bool bands_read(struct bands *bands, const json_t *rows, struct herald_error *error)
{
    size_t count = json_array_size(rows);
    if (count < 1 || count > MAX_BANDS)
        return herald_fail(error, HERALD_INVALID, "", "Give this table 1 to %d rows.", MAX_BANDS);

    bands->count = (int)count;
    for (size_t index = 0; index < count; index++) {
        if (!check_row(rows, index, error))
            return herald_fail_within(error, "/%zu", index);
        bands->tops[index] = herald_integer_at(json_array_get(rows, index), "to");
    }
    return true;
}

int band_of(const struct bands *bands, int64_t number)
{
    int band = 0;
    while (band < bands->count - 1 && number > bands->tops[band])
        band++;
    return band;
}
