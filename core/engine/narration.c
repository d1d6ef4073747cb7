/* Builds the JSON of one exchange. */
#include "engine/narration.h"

static const char *const ROUNDINGS[] = {
    [ROUND_DOWN] = "down",
    [ROUND_UP] = "up",
    [ROUND_NEAREST] = "nearest",
    [ROUND_TOWARD_ZERO] = "toward-zero",
};

struct narration narration_open(void)
{
    return (struct narration){
        .throws = json_array(), .steps = json_array(), .values = json_object()};
}

json_t *narration_close(struct narration *narration, const char *outcome)
{
    herald_buffer_auto summary = narration->summary;
    return json_pack("{ss ss so so so so*}", "outcome", outcome, "summary",
                     herald_buffer_text(&summary), "throws", narration->throws, "steps",
                     narration->steps, "values", narration->values, "explanation",
                     narration->explanation);
}

void narrate_sentence(struct narration *narration, json_t *sentence)
{
    if (narration->summary.bytes)
        herald_buffer_add_text(&narration->summary, " ");
    herald_buffer_add(&narration->summary, json_string_value(sentence),
                      json_string_length(sentence));
    json_decref(sentence);
}

const char *narrate_value(struct narration *narration, json_t *name)
{
    json_auto_t *unused = json_incref(name);
    for (int number = 2; json_object_get(narration->values, json_string_value(unused)); number++) {
        json_decref(unused);
        unused = json_sprintf("%s.%d", json_string_value(name), number);
    }
    json_decref(name);

    const char *key = json_string_value(unused);
    json_object_set_new_nocheck(narration->values, key, json_integer(0));
    return json_object_iter_key(json_object_iter_at(narration->values, key));
}

void narrate_step(const struct tally *tally, const struct step *step, json_t *label)
{
    struct narration *narration = tally->fight->narration;
    json_t *line = json_object();
    json_object_set_new_nocheck(line, "label", label);
    json_object_set_new_nocheck(line, "value", json_integer(step->value));
    json_object_set_new_nocheck(line, "feeds", json_string_nocheck(tally->name));
    json_object_set_new_nocheck(line, "how", json_string_nocheck(step->how));
    if (step->from)
        json_object_set_new_nocheck(line, "from", json_string_nocheck(step->from));
    if (step->per)
        json_object_set_new_nocheck(line, "per", json_integer(step->per));
    if (step->rounds)
        json_object_set_new_nocheck(line, "rounding", json_string(ROUNDINGS[step->rounding]));
    json_array_append_new(narration->steps, line);
    json_integer_set(json_object_get(narration->values, tally->name), tally->amount);
}

void narrate_throw(struct narration *narration, const struct throw *thrown, const int *faces)
{
    json_t *list = json_array();
    for (int i = 0; i < thrown->count; i++)
        json_array_append_new(list, json_integer(faces[i]));
    json_array_append_new(narration->throws, json_pack("{ss ss* si so}", "label", thrown->label,
                                                       "unit", thrown->by ? thrown->by->id : NULL,
                                                       "sides", thrown->sides, "faces", list));
}
