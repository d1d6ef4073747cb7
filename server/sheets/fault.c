/* Listing the faults of a sheet. */
#include "sheets/fault.h"

#include <herald/error.h>
#include <string.h>

void fault_add(json_t *faults, json_int_t row, const char *column, const char *detail)
{
    if (json_array_size(faults) == MOST_FAULTS)
        return;
    /* Through an error, as that cuts a long text between characters. */
    struct herald_error fault;
    herald_fail(&fault, HERALD_INVALID, "", "Row %lld%s%s: %s", row, column[0] ? ", column " : "",
                column, detail);
    bool in_pointer = column[0] && !strpbrk(column, "/~");
    herald_fail_within(&fault, "/%lld%s%s", row, in_pointer ? "/" : "", in_pointer ? column : "");

    /* In order of row, though reading and applying find them at different times. */
    size_t place = json_array_size(faults);
    while (place > 0 &&
           json_integer_value(json_object_get(json_array_get(faults, place - 1), "row")) > row)
        place--;
    json_array_insert_new(faults, place,
                          json_pack("{s:s, s:I, s:s?, s:s}", "pointer", fault.pointer, "row", row,
                                    "column", column[0] ? column : NULL, "detail", fault.detail));
}
