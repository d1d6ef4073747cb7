/* Wording the result of the action `roll`. */
#include "discord/roll_words.h"

#include "discord/message.h"

void roll_entitle(struct document *document, const json_t *roll, const char *roller)
{
    const char *purpose = herald_text_at(roll, "purpose");
    const char *kind =
        herald_flag_at(roll, "official") ? "Official roll" : "Player's own, unofficial roll";
    document_entitle(document, "%s by %s%s%s", kind, roller, purpose[0] ? ": " : "", purpose);
}

void roll_tell(struct document *document, const char *formula, const json_t *result)
{
    const json_t *exchange = json_array_get(json_object_get(result, "exchanges"), 0);
    const json_t *total = json_object_get(json_object_get(exchange, "values"), "total");
    if (total) {
        herald_buffer_auto lead = {0};
        herald_print_number(&lead, json_integer_value(total));
        document_say(document, BLOCK_PARAGRAPH, lead.bytes, "on %s", formula);
    } else {
        document_say(document, BLOCK_PARAGRAPH, "", "%s", herald_text_at(exchange, "summary"));
    }
    size_t index;
    json_t *line;
    json_array_foreach (json_object_get(exchange, "explanation"), index, line)
        document_add(document, BLOCK_ITEM, TOPIC_DICE, "", json_string_value(line));
}
