/* The one policy for allocation: memory, or an abort. */
#include <herald/memory.h>

#include <criterion/criterion.h>
#include <jansson.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>

Test(memory, a_request_for_nothing_does_not_abort)
{
    void *memory[] = {herald_allocate(0), herald_allocate_zeroed(0, 0),
                      herald_reallocate(herald_allocate(8), 0, 8)};
    cr_assert(memory[0] != memory[1] && memory[1] != memory[2]);
    for (size_t i = 0; i < sizeof memory / sizeof *memory; i++)
        free(memory[i]);
}

Test(memory, growing_keeps_what_was_there)
{
    herald_text_auto *text = herald_reallocate(herald_copy_text("tanks"), 1000, 4);
    text[3999] = '\0';
    cr_assert_str_eq(text, "tanks");
}

Test(memory, a_size_that_overflows_aborts, .signal = SIGABRT)
{
    free(herald_reallocate(NULL, SIZE_MAX / 2 + 2, 2));
}

Test(memory, another_librarys_failure_aborts, .signal = SIGABRT)
{
    herald_allocated(NULL);
}

Test(memory, json_comes_under_the_same_policy)
{
    herald_memory_cover_json();
    json_malloc_t allocate;
    json_get_alloc_funcs(&allocate, NULL);
    cr_assert(allocate == herald_allocate);
}
