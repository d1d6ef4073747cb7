/* Fuzzes resolve requests. An input is {system, request}. */
#include "fight.h"

bool fuzz(const char *text, size_t size)
{
    struct herald_error error = {0};
    json_auto_t *input = herald_json_parse(text, size, &error);
    if (!input) {
        require_clear(&error);
        return false;
    }
    const struct herald_system *system = fuzz_system(herald_text_at(input, "system"));
    const json_t *request = json_object_get(input, "request");
    return system && request && fight_try(fuzz_default_rules(system), request);
}
