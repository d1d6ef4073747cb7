/* Builds the JSON of one exchange. */
#include "engine/report.h"

static const char *const ROUNDINGS[] = {
    [ROUND_DOWN] = "down",
    [ROUND_UP] = "up",
    [ROUND_NEAREST] = "nearest",
    [ROUND_TOWARD_ZERO] = "toward-zero",
};

struct report report_open(void)
{
    return (struct report){.throws = json_array(), .steps = json_array(), .values = json_object()};
}

json_t *report_close(struct report *report, const char *outcome)
{
    return json_pack("{ss so so so so}", "outcome", outcome, "summary",
                     report->summary ? report->summary : json_string(""), "throws", report->throws,
                     "steps", report->steps, "values", report->values);
}

void report_sentence(struct report *report, json_t *sentence)
{
    if (!report->summary) {
        report->summary = sentence;
        return;
    }
    json_auto_t *before = report->summary;
    report->summary = json_sprintf("%s %s", json_string_value(before), json_string_value(sentence));
    json_decref(sentence);
}

const char *report_value(struct report *report, json_t *name)
{
    json_auto_t *unused = json_incref(name);
    for (int number = 2; json_object_get(report->values, json_string_value(unused)); number++) {
        json_decref(unused);
        unused = json_sprintf("%s.%d", json_string_value(name), number);
    }
    json_decref(name);

    const char *key = json_string_value(unused);
    json_object_set_new_nocheck(report->values, key, json_integer(0));
    return json_object_iter_key(json_object_iter_at(report->values, key));
}

void report_step(const struct tally *tally, const struct step *step, json_t *label)
{
    struct report *report = tally->fight->report;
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
    json_array_append_new(report->steps, line);
    json_integer_set(json_object_get(report->values, tally->name), tally->amount);
}

void report_throw(struct report *report, const struct roll *roll, const int *faces)
{
    json_t *list = json_array();
    for (int i = 0; i < roll->count; i++)
        json_array_append_new(list, json_integer(faces[i]));
    json_array_append_new(report->throws, json_pack("{ss ss* si so}", "label", roll->label, "unit",
                                                    roll->by ? roll->by->id : NULL, "sides",
                                                    roll->sides, "faces", list));
}
