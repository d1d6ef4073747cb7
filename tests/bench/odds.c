/* Times the odds of the request on standard input, under the system that is named. For
 * "custom", the request has a member `ruleset`. With a second argument it times a roll instead. */
#include <herald/json.h>
#include <herald/resolve.h>
#include <herald/ruleset.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The process's own peak. getrusage() would count the one that started it too. */
static double peak_megabytes(void)
{
    char status[4096] = "";
    FILE *file = fopen("/proc/self/status", "re");
    status[fread(status, 1, sizeof status - 1, file)] = '\0';
    fclose(file);
    return strtod(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL) / 1024;
}

static struct herald_rules *rules_for(const char *id, json_t *request, struct herald_error *error)
{
    json_auto_t *text = json_incref(json_object_get(request, "ruleset"));
    json_object_del(request, "ruleset");
    if (text)
        return herald_rules_from_ruleset(json_string_value(text), json_string_length(text), NULL, 0,
                                         NULL, error);
    const struct herald_system *system = herald_system_find(id, 0, error);
    return system ? herald_rules_new(system, NULL, error) : NULL;
}

static json_t *roll(const struct herald_rules *rules, const json_t *request,
                    struct herald_error *error)
{
    struct herald_dice *dice = herald_dice_seeded((const unsigned char[32]){0});
    json_t *result = herald_resolve(rules, request, dice, error);
    herald_dice_free(dice);
    return result;
}

/* Of the processor, so that other work on the machine counts for less. */
static double milliseconds_used(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

int main(int argc, char **argv)
{
    if (argc < 2 || sodium_init() < 0)
        return 2;
    struct herald_error error;
    json_auto_t *request = json_loadf(stdin, 0, NULL);
    struct herald_rules *rules = rules_for(argv[1], request, &error);

    double start = milliseconds_used();
    json_auto_t *answer = rules ? (argc > 2 ? roll : herald_odds)(rules, request, &error) : NULL;
    double milliseconds = milliseconds_used() - start;
    herald_rules_release(rules);
    if (!answer) {
        fprintf(stderr, "%s\n", error.detail);
        return 1;
    }
    printf("{\"milliseconds\": %f, \"megabytes\": %f, \"method\": \"%s\"}\n", milliseconds,
           peak_megabytes(), argc > 2 ? "rolled" : herald_text_at(answer, "method"));
    return 0;
}
