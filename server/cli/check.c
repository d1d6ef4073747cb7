/* herald check */
#include "api/unofficial.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/options.h"

int check_command(int argc, char **argv)
{
    const struct flag flags[] = {{0}};
    struct usage usage = {"check",
                          "FILE.rules",
                          "Lists the faults of a ruleset. It exits with 1 if there are any.",
                          flags,
                          1,
                          1};
    int status;
    char **operands = options_parse(&usage, argc, argv, &status);
    if (!operands)
        return status;

    const char *path = operands[0];
    struct herald_error error;
    herald_buffer_auto text = {0};
    if (!input_ruleset(path, &text, &error))
        return complain(&error, 1);
    unofficial_auto fight = {0};
    if (!unofficial_under_ruleset(&fight, text.bytes, text.size, NULL, &error)) {
        print_faults(stdout, path, "", fight.faults);
        return fight.faults ? 1 : complain(&error, 1);
    }

    json_auto_t *description = herald_rules_describe(fight.rules);
    print_faults(stdout, path, "warning: ", json_object_get(description, "warnings"));
    printf("%s has no faults.\n", path);
    return 0;
}
