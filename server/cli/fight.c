/* herald resolve, and herald odds */
#include "api/unofficial.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/prose.h"

#include <errno.h>
#include <herald/json.h>
#include <herald/memory.h>
#include <herald/rules.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_REQUEST_SIZE = 256 << 10
};

struct question {
    const char *command;
    const char *summary;
    json_t *(*answer)(const char *system, const json_t *request, struct herald_error *error);
    void (*print)(const json_t *answer);
};

static json_t *read_request(const char *path, struct herald_error *error)
{
    bool piped = !path || strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : fopen(path, "re");
    char *text = herald_allocate(MAX_REQUEST_SIZE + 1);
    size_t size = file ? fread(text, 1, MAX_REQUEST_SIZE + 1, file) : 0;

    json_t *request = NULL;
    if (!file || ferror(file))
        herald_fail(error, HERALD_UNREADABLE, "", "Cannot read %s: %s.",
                    piped ? "standard input" : path, strerror(errno));
    else if (size > MAX_REQUEST_SIZE)
        herald_fail(error, HERALD_TOO_LARGE, "", "A request may be at most 256 KiB.");
    else
        request = herald_json_parse(text, size, error);
    if (file && !piped)
        fclose(file);
    free(text);
    return request;
}

static int ask(const struct question *question, int argc, char **argv)
{
    bool as_json = false;
    const struct flag flags[] = {
        {"json", NULL, "print what the route would answer", .on = &as_json},
        {0},
    };
    struct usage usage = {question->command, "SYSTEM [FILE]", question->summary, flags, 1, 2};
    int status;
    char **operands = options_parse(&usage, argc, argv, &status);
    if (!operands)
        return status;

    /* The system first, so that a mistyped one is named before waiting on standard input. */
    struct herald_error error;
    if (!herald_system_find(operands[0], 0, &error))
        return complain(&error, 2);
    json_auto_t *request = read_request(operands[1], &error);
    json_auto_t *answer = request ? question->answer(operands[0], request, &error) : NULL;
    if (!answer)
        return complain(&error, 1);

    if (as_json) {
        json_dumpf(answer, stdout, JSON_COMPACT | JSON_REAL_PRECISION(15));
        putchar('\n');
    } else {
        question->print(answer);
    }
    return 0;
}

int resolve_command(int argc, char **argv)
{
    static const struct question RESOLVE = {
        "resolve", "Resolves the fight in FILE, or on standard input. The result is unofficial.",
        unofficial_result, print_result};
    return ask(&RESOLVE, argc, argv);
}

int odds_command(int argc, char **argv)
{
    static const struct question ODDS = {
        "odds", "Shows the odds of the fight in FILE, or on standard input.", unofficial_odds,
        print_odds};
    return ask(&ODDS, argc, argv);
}
