/* "Did you mean", only for what is near. */
#include <criterion/criterion.h>
#include <herald/schema.h>

Test(near_words, only_a_likely_word_is_offered)
{
    json_auto_t *words =
        json_pack("[sssssssssss]", "artillery", "light-tank", "main-battle-tank", "infantry",
                  "aircraft-carrier", "bomber", "shot", "out", "nation", "commander.war", "hc");
    static const char *const CASES[][2] = {
        {"shoot", " Did you mean \"shot\"?"},
        {"SOHT", " Did you mean \"shot\"?"},
        {"artil", " Did you mean \"artillery\"?"},
        {"MBT", " Did you mean \"main-battle-tank\"?"},
        {"Tanks", " Did you mean \"light-tank\" or \"main-battle-tank\"?"},
        {"Light Tanks", " Did you mean \"light-tank\"?"},
        {"Heavy infantry", " Did you mean \"infantry\"?"},
        {"War", " Did you mean \"commander.war\"?"},
        {"Cruiser", ""},
        {"Quantity", ""},
        {"Notes", ""},
        {"lc", ""},
        {"--", ""},
        {"", ""},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        struct herald_near_words near = herald_near_words(words, CASES[i][0]);
        cr_expect_str_eq(near.question, CASES[i][1], "%s:%s", CASES[i][0], near.question);
    }
    cr_assert_eq(herald_near_words(NULL, "shot").count, 0);
}
