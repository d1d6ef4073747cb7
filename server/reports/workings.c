/* A result's workings as a post has them: without the steps that change nothing, and without saying
 * a sum twice. The log has every step. */
#include "reports/outcome.h"

enum {
    MOST_SUMS_IN_THE_OPEN = 4
};

/* "Main battle tank, attacking -2; River fog +1". Gives the number of lines in it. */
static size_t add_lines(struct herald_buffer *text, const json_t *sum)
{
    size_t told = 0;
    size_t index;
    json_t *line;
    json_array_foreach (json_object_get(sum, "lines"), index, line) {
        if (herald_flag_at(line, "neutral"))
            continue;
        herald_buffer_print(text, "%s%s %s", told ? "; " : "", herald_text_at(line, "label"),
                            herald_text_at(line, "effect"));
        told++;
    }
    return told;
}

/* Whether `told` lacked this, which it now has. */
static bool is_news(json_t *told, const char *key)
{
    bool news = !json_object_get(told, key);
    json_object_set_new(told, key, json_true());
    return news;
}

/* In a salvo, a sum is told again only when it has gained or lost a line. */
static void tell_sum(struct document *section, const json_t *sum, json_int_t exchange, bool salvo,
                     json_t *told)
{
    herald_buffer_auto lines = {0};
    size_t count = add_lines(&lines, sum);
    herald_buffer_auto key = {0};
    herald_buffer_print(&key, "%s %zu %s", herald_text_at(sum, "name"), count,
                        salvo ? "" : herald_buffer_text(&lines));
    if (!count || !is_news(told, key.bytes))
        return;

    herald_buffer_auto lead = {0};
    herald_buffer_add_text(&lead, herald_text_at(sum, "title"));
    if (exchange)
        herald_buffer_print(&lead, " in exchange %lld", exchange);
    herald_buffer_print(&lead, " = %s:", herald_text_at(sum, "total"));
    document_add(section, BLOCK_ITEM, TOPIC_MODIFIERS, lead.bytes, lines.bytes);
}

/* `exchange` is 0 if it is the only one. */
static void tell_explanation(struct document *section, const json_t *lines, json_int_t exchange)
{
    herald_buffer_auto lead = {0};
    if (exchange)
        herald_buffer_print(&lead, "Exchange %lld:", exchange);
    size_t index;
    json_t *line;
    json_array_foreach (lines, index, line)
        document_add(section, BLOCK_ITEM, TOPIC_MODIFIERS, index ? "" : herald_buffer_text(&lead),
                     json_string_value(line));
}

void outcome_tell_workings(struct document *document, const struct outcome *outcome)
{
    if (outcome->lacks_steps) {
        document_add(document, BLOCK_PARAGRAPH, TOPIC_MODIFIERS, "",
                     "How it adds up is too long for a post. It is on the attack's page.");
        return;
    }
    json_auto_t *workings = herald_workings(outcome->request, outcome->result, 0, HERALD_ALL_STEPS);
    json_auto_t *told = json_object();
    bool salvo = outcome_is_salvo(outcome);
    document_auto section = {0};
    size_t index;
    json_t *exchange;
    json_array_foreach (workings, index, exchange) {
        json_int_t number = json_array_size(workings) > 1 ? (json_int_t)index + 1 : 0;
        size_t place;
        json_t *sum;
        json_array_foreach (json_object_get(exchange, "sums"), place, sum)
            tell_sum(&section, sum, number, salvo, told);
        if (!salvo || index == 0)
            tell_explanation(&section, json_object_get(exchange, "explanation"), number);
    }
    document_add(document, section.count > MOST_SUMS_IN_THE_OPEN ? BLOCK_SPOILER : BLOCK_HEADING,
                 TOPIC_MODIFIERS, "How it adds up", "");
    document_take_blocks(document, &section);
}
