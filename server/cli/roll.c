/* herald roll */
#include "api/unofficial.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/prose.h"

#include <herald/json.h>
#include <herald/resolve.h>

/* Takes the words of the formula out of `argv`, and gives how many are left. They never meet the
 * parser of options, so "-2 + d6" needs no quotes and no "--". */
static int take_formula(int argc, char **argv, struct herald_buffer *formula)
{
    int kept = 1;
    for (int index = 1; index < argc; index++) {
        const char *word = argv[index];
        if (strncmp(word, "--", 2) == 0 || strcmp(word, "-h") == 0)
            argv[kept++] = argv[index];
        else
            herald_buffer_print(formula, "%s%s", formula->size ? " " : "", word);
    }
    argv[kept] = NULL;
    return kept;
}

int roll_command(int argc, char **argv)
{
    bool as_odds = false;
    bool as_json = false;
    const struct flag flags[] = {
        {"odds", NULL, "show the chance of each total, and throw nothing", .on = &as_odds},
        {"json", NULL, "print what the route would answer", .on = &as_json},
        {0},
    };
    herald_buffer_auto formula = {0};
    argc = take_formula(argc, argv, &formula);
    struct usage usage = {"roll", "FORMULA",
                          "Rolls dice, such as 4d6kh3 or 1d20+5. The result is unofficial.", flags,
                          .least_operands = formula.size ? 0 : 1};
    int status;
    if (!options_parse(&usage, argc, argv, &status))
        return status;

    struct herald_error error;
    unofficial_auto roll = {0};
    if (!unofficial_plain_roll(&roll, formula.bytes, NULL, &error)) {
        print_faults(stderr, "formula", "", roll.faults);
        return roll.faults ? 1 : complain(&error, 1);
    }
    json_auto_t *answer =
        as_odds ? herald_odds(roll.rules, roll.request, &error) : unofficial_result(&roll, &error);
    if (!answer)
        return complain(&error, 1);

    if (as_json)
        print_json(answer);
    else if (as_odds)
        print_odds(answer);
    else
        print_roll(answer);
    return 0;
}
