/* A program outside the tree: it resolves one shot with the installed libherald. */
#include <herald/json.h>
#include <herald/resolve.h>
#include <stdio.h>

static const char REQUEST[] =
    "{\"action\": \"shot\", \"dice\": [3, 4],"
    " \"attackers\": [{\"id\": \"tanks\", \"science\": 210,"
    "                  \"stats\": {\"class\": \"main-battle-tank\"}}],"
    " \"defenders\": [{\"id\": \"guns\", \"stats\": {\"class\": \"artillery\", \"ready\": 4}}]}";

int main(void)
{
    struct herald_error error;
    const struct herald_system *system = herald_system_find("world-story", 0, &error);
    struct herald_rules *rules = system ? herald_rules_new(system, NULL, &error) : NULL;
    json_auto_t *request = rules ? herald_json_parse(REQUEST, sizeof REQUEST - 1, &error) : NULL;
    json_auto_t *result = request ? herald_resolve(rules, request, NULL, &error) : NULL;
    herald_rules_release(rules);
    if (!result) {
        fprintf(stderr, "%s\n", error.detail);
        return 1;
    }
    puts(herald_text_at(json_array_get(json_object_get(result, "exchanges"), 0), "outcome"));
    return 0;
}
