/* Fitting documents into what Discord takes. */
#include "discord/message.h"

#include "reports/render.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    DESCRIPTION_LENGTH = 4096,
    TITLE_CHARACTERS = 84, /* of which each can take three of Discord's 256, once it is escaped */
    BUTTON_PRIMARY = 1,
    BUTTON_DANGER = 4,
};

static json_t *message_of(const char *content)
{
    return json_pack("{s:s*, s:{s:[]}}", "content", content, "allowed_mentions", "parse");
}

json_t *message_as_post(const struct document *document)
{
    herald_text_auto *post = render_to_fit(document, dialect_named("discord"));
    return message_of(post);
}

static char *describe_with_losses_first(const struct document *document)
{
    /* It borrows every text. */
    struct document body = *document;
    body.blocks = herald_allocate_zeroed(document->count, sizeof *body.blocks);
    body.count = 0;
    for (size_t index = 1; index < document->count; index++)
        if (document->blocks[index].topic == TOPIC_UNIT_CHANGES)
            body.blocks[body.count++] = document->blocks[index];
    for (size_t index = 1; index < document->count; index++)
        if (document->blocks[index].topic != TOPIC_UNIT_CHANGES)
            body.blocks[body.count++] = document->blocks[index];

    struct dialect roomy = *dialect_named("discord");
    roomy.limit = DESCRIPTION_LENGTH;
    char *description = render_to_fit(&body, &roomy);
    free(body.blocks);
    return description;
}

json_t *message_as_embed(const struct document *document, enum message_colour colour)
{
    herald_buffer_auto title = {0};
    literal_add(&title, dialect_named("discord")->markup, document->blocks[0].cells[0],
                TITLE_CHARACTERS);
    herald_text_auto *description = describe_with_losses_first(document);
    json_t *message = message_of(NULL);
    json_object_set_new(message, "embeds",
                        json_pack("[{s:s, s:s, s:i}]", "title", herald_buffer_text(&title),
                                  "description", description, "color", (int)colour));
    return message;
}

json_t *message_saying(const char *format, ...)
{
    herald_buffer_auto text = {0};
    va_list values;
    va_start(values, format);
    herald_buffer_vprint(&text, format, values);
    va_end(values);
    document_auto document = {0};
    document_add(&document, BLOCK_PARAGRAPH, TOPIC_GIST, "", herald_buffer_text(&text));
    return message_as_post(&document);
}

/* A mention within an embed pings nobody, so these go in the content. */
void message_mention(json_t *message, const json_t *discord_users)
{
    if (!json_array_size(discord_users))
        return;
    herald_buffer_auto content = {0};
    size_t index;
    json_t *id;
    json_array_foreach (discord_users, index, id)
        herald_buffer_print(&content, "%s<@%s>", index ? " " : "", json_string_value(id));
    json_object_set_new(message, "content", json_string(content.bytes));
    json_object_set_new(json_object_get(message, "allowed_mentions"), "users",
                        json_deep_copy(discord_users));
}

static json_t *button(int style, const char *label, const char *command, const char *place,
                      int64_t attack)
{
    return json_pack("{s:i, s:i, s:o, s:o}", "type", COMPONENT_BUTTON, "style", style, "label",
                     json_sprintf("%s attack %lld", label, (long long)attack), "custom_id",
                     json_sprintf("%s:%s:%lld", command, place, (long long)attack));
}

void message_add_attack_buttons(json_t *message, const char *campaign, int64_t battle,
                                int64_t attack)
{
    json_object_update_missing_new(message, json_pack("{s:[]}", "components"));
    json_t *rows = json_object_get(message, "components");
    if (json_array_size(rows) >= MAX_BUTTON_ROWS)
        return;
    herald_buffer_auto place = {0};
    herald_buffer_print(&place, "%s:%lld", campaign, (long long)battle);
    json_array_append_new(
        rows, json_pack("{s:i, s:[o, o]}", "type", COMPONENT_ROW, "components",
                        button(BUTTON_PRIMARY, "Roll", "roll", place.bytes, attack),
                        button(BUTTON_DANGER, "Reject", "reject", place.bytes, attack)));
}

void document_say(struct document *document, enum block_kind kind, const char *lead,
                  const char *format, ...)
{
    herald_buffer_auto text = {0};
    va_list values;
    va_start(values, format);
    herald_buffer_vprint(&text, format, values);
    va_end(values);
    document_add(document, kind, TOPIC_GIST, lead, herald_buffer_text(&text));
}

void document_entitle(struct document *document, const char *format, ...)
{
    herald_buffer_auto text = {0};
    va_list values;
    va_start(values, format);
    herald_buffer_vprint(&text, format, values);
    va_end(values);
    document_add(document, BLOCK_TITLE, TOPIC_FRAME, herald_buffer_text(&text), "");
}
