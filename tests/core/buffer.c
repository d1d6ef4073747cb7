/* Text that grows. */
#include "literal.h"

#include <herald/buffer.h>
#include <herald/memory.h>

#include <criterion/criterion.h>

Test(buffer, an_empty_one_still_has_text)
{
    herald_buffer_auto buffer = {0};
    herald_buffer_cut(&buffer, 0);
    cr_assert_str_eq(herald_buffer_text(&buffer), "");
    herald_text_auto *text = herald_buffer_take(&buffer);
    cr_assert_str_eq(text, "");
}

Test(buffer, taking_its_text_leaves_it_empty_and_fit_for_use)
{
    herald_buffer_auto buffer = {0};
    herald_buffer_print(&buffer, "%d %s", 12, "tanks");
    herald_text_auto *text = herald_buffer_take(&buffer);
    herald_buffer_add_text(&buffer, "guns");
    cr_assert_str_eq(text, "12 tanks");
    cr_assert_str_eq(buffer.bytes, "guns");
}

Test(buffer, it_holds_zero_bytes)
{
    herald_buffer_auto buffer = {0};
    herald_buffer_add(&buffer, "a\0b", 3);
    herald_buffer_print(&buffer, "c");
    cr_assert_eq(buffer.size, 4);
    cr_assert_arr_eq(buffer.bytes, "a\0bc", 5);
}

Test(buffer, it_agrees_with_an_array_through_arbitrary_changes)
{
    enum {
        CHANGES = 40,
        LONGEST = 300
    };
    for (uint64_t round = 0; round < 100; round++) {
        uint64_t seed = round;
        herald_buffer_auto buffer = {0};
        char model[CHANGES * LONGEST + 1];
        size_t size = 0;
        for (int change = 0; change < CHANGES; change++) {
            size_t length = arbitrary_below(&seed, LONGEST);
            char *piece = memset(model + size, 'a' + change, length);
            if (arbitrary_below(&seed, 2))
                herald_buffer_add(&buffer, piece, length);
            else
                herald_buffer_print(&buffer, "%.*s", (int)length, piece);
            size += length;

            size_t kept = arbitrary_below(&seed, 4 * (uint32_t)size + 1);
            herald_buffer_cut(&buffer, kept);
            size = kept < size ? kept : size;
            model[size] = '\0';
            cr_assert(buffer.size == size && strcmp(buffer.bytes, model) == 0);
        }
    }
}
