/* The error struct: stable names, and texts that are always UTF-8. */
#include <herald/error.h>

#include <criterion/criterion.h>
#include <string.h>

Test(error, each_code_has_a_name_of_its_own)
{
    cr_assert_str_eq(herald_code_name(HERALD_UNIT_HELD), "unit-held");
    cr_assert_str_eq(herald_code_name(HERALD_CONFLICT_OF_INTEREST), "conflict-of-interest");
    for (enum herald_code code = 0; code < HERALD_CODE_COUNT; code++)
        for (enum herald_code other = 0; other < code; other++)
            cr_assert_str_neq(herald_code_name(code), herald_code_name(other));
}

Test(error, long_texts_are_cut_between_characters)
{
    char rockets[4 * 300 + 1] = "";
    for (size_t i = 0; i < 300; i++)
        memcpy(rockets + 4 * i, "🚀", sizeof "🚀");

    for (int indent = 0; indent < 4; indent++) {
        struct herald_error error;
        herald_fail(&error, HERALD_INVALID, rockets, "%*s%s", indent, "", rockets);
        cr_assert_eq(strlen(error.pointer), 252);
        cr_assert_eq(strlen(error.detail), 764U + (size_t)indent);
        cr_assert_null(strchr(error.detail, '?'));
    }
}

Test(error, malformed_bytes_become_question_marks)
{
    struct herald_error error;
    herald_fail(&error, HERALD_INVALID, "/\xff", "%s", "\xc0\xaf \xed\xa0\x80 ô \xe5\xa4");
    cr_assert_str_eq(error.pointer, "/?");
    cr_assert_str_eq(error.detail, "?? ??? ô ??");
}

Test(error, an_error_can_be_reworded_from_its_own_texts)
{
    struct herald_error error;
    cr_assert_not(herald_fail(&error, HERALD_INVALID, "/ready", "Too many."));
    herald_fail(&error, HERALD_MISMATCH, error.pointer, "Row 2: %s", error.detail);
    cr_assert_eq(error.code, HERALD_MISMATCH);
    cr_assert_str_eq(error.pointer, "/ready");
    cr_assert_str_eq(error.detail, "Row 2: Too many.");
}

Test(error, a_path_goes_in_front_of_the_pointer)
{
    struct herald_error error;
    herald_fail(&error, HERALD_INVALID, "/ready", "Too many.");
    cr_assert_not(herald_fail_within(&error, "/attackers/%d/stats", 3));
    cr_assert_str_eq(error.pointer, "/attackers/3/stats/ready");
}
