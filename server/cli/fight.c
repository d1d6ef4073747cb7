/* herald resolve, and herald odds */
#include "api/unofficial.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/prose.h"

#include <herald/resolve.h>

struct question {
    const char *command;
    const char *summary;
    json_t *(*answer)(const struct unofficial *fight, struct herald_error *error);
    void (*print)(const json_t *answer);
};

/* No system's id has a dot or a slash. */
static bool names_file(const char *rules)
{
    return strpbrk(rules, "./") != NULL;
}

static bool set_up(struct unofficial *fight, const char *rules, const char *request_path,
                   struct herald_error *error)
{
    herald_buffer_auto ruleset = {0};
    if (names_file(rules) && !input_ruleset(rules, &ruleset, error))
        return false;
    json_auto_t *request = input_request(request_path, error);
    if (!request)
        return false;
    return names_file(rules)
               ? unofficial_under_ruleset(fight, ruleset.bytes, ruleset.size, request, error)
               : unofficial_under_system(fight, rules, request, error);
}

static int ask(const struct question *question, int argc, char **argv)
{
    bool as_json = false;
    const struct flag flags[] = {
        {"json", NULL, "print what the route would answer", .on = &as_json},
        {0},
    };
    struct usage usage = {
        question->command, "SYSTEM|FILE.rules [REQUEST]", question->summary, flags, 1, 2};
    int status;
    char **operands = options_parse(&usage, argc, argv, &status);
    if (!operands)
        return status;

    /* The system first, so that a mistyped one is named before waiting on standard input. */
    const char *rules = operands[0];
    struct herald_error error;
    if (!names_file(rules) && !herald_system_find(rules, 0, &error))
        return complain(&error, 2);
    unofficial_auto fight = {0};
    json_auto_t *answer =
        set_up(&fight, rules, operands[1], &error) ? question->answer(&fight, &error) : NULL;
    if (!answer) {
        print_faults(stderr, rules, "", fight.faults);
        return fight.faults ? 1 : complain(&error, 1);
    }
    (as_json ? print_json : question->print)(answer);
    return 0;
}

static json_t *odds_of(const struct unofficial *fight, struct herald_error *error)
{
    return herald_odds(fight->rules, fight->request, error);
}

int resolve_command(int argc, char **argv)
{
    static const struct question RESOLVE = {
        "resolve",
        "Resolves the fight in the file REQUEST, or on standard input. The result is unofficial.",
        unofficial_result, print_result};
    return ask(&RESOLVE, argc, argv);
}

int odds_command(int argc, char **argv)
{
    static const struct question ODDS = {
        "odds", "Shows the odds of the fight in the file REQUEST, or on standard input.", odds_of,
        print_odds};
    return ask(&ODDS, argc, argv);
}
