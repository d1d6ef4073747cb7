/* Reading an unofficial fight from a call, and saying where its text is at fault. */
#include "api/unofficial_call.h"

static bool fail_with_faults(struct call *call, json_t *faults, const char *pointer)
{
    size_t index;
    json_t *fault;
    json_array_foreach (faults, index, fault)
        json_object_set_new(fault, "pointer", json_string(pointer));
    call->reply.faults = json_incref(faults);
    return false;
}

static bool read_ruleset(struct call *call, struct unofficial *fight, const json_t *text)
{
    json_auto_t *request = json_copy(call->body);
    json_object_del(request, "ruleset");
    return unofficial_under_ruleset(fight, json_string_value(text), json_string_length(text),
                                    request, &call->error) ||
           fail_with_faults(call, fight->faults, "/ruleset");
}

static bool read_formula(struct call *call, struct unofficial *fight)
{
    return unofficial_plain_roll(fight, herald_text_at(call->body, "formula"),
                                 json_object_get(call->body, "dice"), &call->error) ||
           fail_with_faults(call, fight->faults, "/formula");
}

bool call_unofficial(struct call *call, struct unofficial *fight)
{
    if (!call_end_snapshot(call))
        return false;
    const char *system = segment(call, "system");
    if (system)
        return unofficial_under_system(fight, system, call->body, &call->error);
    const json_t *ruleset = json_object_get(call->body, "ruleset");
    return ruleset ? read_ruleset(call, fight, ruleset) : read_formula(call, fight);
}

bool resolve_unofficially(struct call *call)
{
    unofficial_auto fight = {0};
    return call_unofficial(call, &fight) &&
           reply_json(call, unofficial_result(&fight, &call->error));
}
