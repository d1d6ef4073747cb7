/* Times the odds of the request on standard input, under the system that is named. */
#include "clock.h"

#include <herald/json.h>
#include <herald/resolve.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The process's own peak. getrusage() would count the one that started it too. */
static double peak_megabytes(void)
{
    char status[4096] = "";
    FILE *file = fopen("/proc/self/status", "re");
    status[fread(status, 1, sizeof status - 1, file)] = '\0';
    fclose(file);
    return strtod(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL) / 1024;
}

int main(int argc, char **argv)
{
    if (argc != 2 || sodium_init() < 0)
        return 2;
    struct herald_error error;
    const struct herald_system *system = herald_system_find(argv[1], 0, &error);
    struct herald_rules *rules = system ? herald_rules_new(system, NULL, &error) : NULL;
    json_auto_t *request = json_loadf(stdin, 0, NULL);

    double start = seconds_now();
    json_auto_t *odds = rules ? herald_odds(rules, request, &error) : NULL;
    double milliseconds = 1000 * (seconds_now() - start);
    herald_rules_release(rules);
    if (!odds) {
        fprintf(stderr, "%s\n", error.detail);
        return 1;
    }
    printf("{\"milliseconds\": %f, \"megabytes\": %f, \"method\": \"%s\"}\n", milliseconds,
           peak_megabytes(), herald_text_at(odds, "method"));
    return 0;
}
