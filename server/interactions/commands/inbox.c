/* /inbox */
#include "discord/message.h"
#include "interactions/ask.h"
#include "interactions/command.h"

enum {
    MOST_ITEMS = 20
};

static const struct {
    const char *kind;
    const char *task;
} TASKS[] = {
    {"accept", "Accept the battle"},
    {"approve", "Roll or reject"},
    {"roll", "Roll"},
    {"answer", "Answer"},
    {"seal", "Seal"},
    {"reveal", "Reveal your secret for"},
    {"orders", "Give orders"},
    {"open-orders", "Open the orders"},
    {"dispute", "Judge the dispute over"},
    {"request", "Answer a request"},
    {"action", "Roll a nation's actions"},
    {"turn", "Finish your turn"},
    {"webhook", "Mend a webhook"},
    {0},
};

static const char *task_of(const char *kind)
{
    for (size_t index = 0; TASKS[index].kind; index++)
        if (strcmp(TASKS[index].kind, kind) == 0)
            return TASKS[index].task;
    return kind;
}

static void tell_item(struct document *document, const json_t *item)
{
    herald_buffer_auto text = {0};
    if (herald_integer_at(item, "attack"))
        herald_buffer_print(&text, "attack %lld by %s ", herald_integer_at(item, "attack"),
                            herald_text_at(item, "filed_by"));
    if (herald_integer_at(item, "battle"))
        herald_buffer_print(&text, "in %s ", herald_text_at(item, "battle_title"));
    document_say(document, BLOCK_ITEM, task_of(herald_text_at(item, "kind")), "%s(%s)",
                 herald_buffer_text(&text), herald_text_at(item, "campaign_name"));
}

/* Only for one battle's attacks, as a button names no more than the attack's number. */
static void add_buttons(json_t *message, const json_t *items)
{
    const json_t *first = NULL;
    size_t index;
    json_t *item;
    json_array_foreach (items, index, item) {
        if (!herald_integer_at(item, "attack") ||
            !herald_json_lists(json_object_get(item, "verbs"), "roll"))
            continue;
        first = first ? first : item;
        if (json_equal(json_object_get(item, "campaign"), json_object_get(first, "campaign")) &&
            json_equal(json_object_get(item, "battle"), json_object_get(first, "battle")))
            message_add_attack_buttons(message, herald_text_at(item, "campaign"),
                                       herald_integer_at(item, "battle"),
                                       herald_integer_at(item, "attack"));
    }
}

static json_t *show_inbox(struct interaction *interaction)
{
    json_auto_t *page = ask_get(interaction, "/v1/me/inbox?limit=%d", MOST_ITEMS);
    if (!page)
        return NULL;
    const json_t *items = json_object_get(page, "items");
    if (!json_array_size(items))
        return message_saying("Nothing waits for you.");

    document_auto document = {0};
    document_entitle(&document, "Waiting for you");
    size_t index;
    json_t *item;
    json_array_foreach (items, index, item)
        tell_item(&document, item);
    if (json_is_string(json_object_get(page, "next")))
        document_say(&document, BLOCK_PARAGRAPH, "", "There is more in the console.");
    herald_buffer_print(&document.link, "%s/#/inbox", interaction->api->public_url);
    json_t *message = message_as_embed(&document, COLOUR_WAITING);
    add_buttons(message, items);
    return message;
}

const struct command INBOX_COMMANDS[] = {
    {INTERACTION_COMMAND, "inbox", show_inbox, "List what waits for you, in all your campaigns",
     .needs_link = true, .is_private = true},
    {0},
};
