/* An error holds one fault, so a refused ruleset is read again for the rest. */
#include "api/ruleset_faults.h"

#include <herald/ruleset.h>

bool fail_with_ruleset_faults(struct call *call)
{
    const json_t *text = json_object_get(call->body, "ruleset");
    if (call->error.code != HERALD_INVALID || !json_is_string(text))
        return false;
    struct herald_error first;
    herald_rules_release(herald_rules_from_ruleset(
        json_string_value(text), json_string_length(text), NULL, 0, &call->reply.faults, &first));
    size_t index;
    json_t *fault;
    json_array_foreach (call->reply.faults, index, fault)
        json_object_set_new(fault, "pointer", json_string("/ruleset"));
    return false;
}
