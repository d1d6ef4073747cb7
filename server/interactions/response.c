/* Choosing a response's type, and who sees it. */
#include "interactions/response.h"

#include "discord/message.h"
#include "interactions/suggestions.h"

enum response_type {
    RESPONSE_PONG = 1,
    RESPONSE_MESSAGE = 4,
    RESPONSE_MESSAGE_LATER = 5,
    RESPONSE_EDIT_LATER = 6,
    RESPONSE_EDIT = 7,
    RESPONSE_CHOICES = 8,
    RESPONSE_FORM = 9,
};

enum {
    INPUT_PARAGRAPH = 2,
    LONGEST_INPUT = 4000,
};

static json_t *refusal_of(const struct interaction *interaction)
{
    document_auto document = {0};
    document_say(&document, BLOCK_PARAGRAPH, "", "%s", interaction->error.detail);
    size_t index;
    json_t *fault;
    json_array_foreach (interaction->faults, index, fault) {
        const char *detail = herald_text_at(fault, "detail");
        if (json_array_size(interaction->faults) == 1 && strstr(interaction->error.detail, detail))
            continue;
        herald_buffer_auto lead = {0};
        if (herald_integer_at(fault, "line") && interaction->type == INTERACTION_FORM)
            herald_buffer_print(&lead, "Line %lld:", herald_integer_at(fault, "line"));
        if (lead.size || !strstr(interaction->error.detail, detail))
            document_add(&document, BLOCK_ITEM, TOPIC_NOTES, herald_buffer_text(&lead), detail);
    }
    return message_as_post(&document);
}

struct answer answer_find(struct interaction *interaction)
{
    if (interaction->type == INTERACTION_TYPING)
        return (struct answer){json_pack("{s:o}", "choices", suggestions_for(interaction))};
    json_t *content =
        interaction_has_needs(interaction) ? interaction->command->run(interaction) : NULL;
    if (!content)
        return (struct answer){refusal_of(interaction), .is_refusal = true};
    /* An edit keeps whatever it leaves out. */
    if (interaction->edits_message && !interaction->command->opens_form)
        json_object_update_missing_new(content,
                                       json_pack("{s:s, s:[]}", "content", "", "components"));
    return (struct answer){content};
}

/* Takes `data`, which may be NULL. */
static json_t *response(enum response_type type, json_t *data)
{
    return json_pack("{s:i, s:o*}", "type", (int)type, "data", data);
}

static json_t *made_private(json_t *message)
{
    json_object_set_new(message, "flags", json_integer(FLAG_PRIVATE));
    return message;
}

json_t *response_to_ping(void)
{
    return response(RESPONSE_PONG, NULL);
}

json_t *response_with(const struct interaction *interaction, struct answer answer)
{
    json_t *content = json_copy(answer.content);
    if (interaction->type == INTERACTION_TYPING)
        return response(RESPONSE_CHOICES, content);
    if (!answer.is_refusal && interaction->command->opens_form)
        return response(RESPONSE_FORM, content);
    if (answer.is_refusal || interaction->is_private)
        return response(RESPONSE_MESSAGE, made_private(content));
    return response(interaction->edits_message ? RESPONSE_EDIT : RESPONSE_MESSAGE, content);
}

bool response_can_wait(const struct interaction *interaction)
{
    return interaction->type != INTERACTION_TYPING && interaction->command &&
           !interaction->command->opens_form;
}

json_t *response_for_now(const struct interaction *interaction)
{
    if (!response_can_wait(interaction))
        return response_when_busy(interaction);
    if (interaction->edits_message)
        return response(RESPONSE_EDIT_LATER, NULL);
    return response(RESPONSE_MESSAGE_LATER,
                    interaction->is_private ? made_private(json_object()) : NULL);
}

json_t *response_when_busy(const struct interaction *interaction)
{
    if (interaction->type == INTERACTION_TYPING)
        return response(RESPONSE_CHOICES, json_pack("{s:[]}", "choices"));
    json_t *message = message_saying("Herald is busy, and did nothing. Try again in a moment.");
    return response(RESPONSE_MESSAGE, made_private(message));
}

json_t *form_of(struct form form)
{
    json_t *input = json_pack("{s:i, s:s, s:i, s:i, s:s}", "type", COMPONENT_TEXT_INPUT,
                              "custom_id", form.field, "style", INPUT_PARAGRAPH, "max_length",
                              LONGEST_INPUT, "placeholder", form.placeholder);
    return json_pack("{s:s, s:s, s:[{s:i, s:s, s:o}]}", "custom_id", form.custom_id, "title",
                     form.title, "components", "type", COMPONENT_LABEL, "label", form.label,
                     "component", input);
}
