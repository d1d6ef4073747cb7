/* /orders, and the form that it opens. */
#include "discord/message.h"
#include "interactions/ask.h"
#include "interactions/response.h"
#include "interactions/suggestions.h"

static json_t *open_form(struct interaction *interaction)
{
    json_auto_t *battle = ask_battle(interaction);
    if (!battle)
        return NULL;
    bool secret = option_flag(interaction, "secret");
    herald_buffer_auto custom_id = {0};
    herald_buffer_print(&custom_id, "%s:%s:%lld", secret ? "secret-orders" : "orders",
                        interaction->campaign, herald_integer_at(battle, "id"));
    return form_of((struct form){
        .custom_id = custom_id.bytes,
        .title = secret ? "Secret orders" : "Open orders",
        .field = "text",
        .label = "Your post: each line with -> is an order",
        .placeholder = "1st Armoured -> Cape Battery: x3, -1 smoke",
    });
}

/* Takes `request`. */
static json_t *send_orders(struct interaction *interaction, json_t *request)
{
    json_object_set(request, "text", json_object_get(interaction->options, "text"));
    json_object_set(request, "nonce", json_object_get(interaction->payload, "id"));
    return ask_send(interaction, "POST", request, "/battles/%lld/orders",
                    option_number(interaction, "battle"));
}

static void tell_readings(struct document *document, const json_t *preview, const json_t *filed)
{
    size_t index;
    json_t *order;
    json_array_foreach (json_object_get(preview, "attacks"), index, order) {
        herald_buffer_auto lead = {0};
        if (filed)
            herald_buffer_print(
                &lead, "Attack %lld:", herald_integer_at(json_array_get(filed, index), "id"));
        document_add(document, BLOCK_ITEM, TOPIC_ATTACKS, herald_buffer_text(&lead),
                     herald_text_at(order, "read"));
    }
}

static void add_buttons(json_t *message, const struct interaction *interaction, const json_t *filed)
{
    size_t index;
    json_t *attack;
    json_array_foreach (filed, index, attack)
        message_add_attack_buttons(message, interaction->campaign,
                                   herald_integer_at(attack, "battle"),
                                   herald_integer_at(attack, "id"));
}

/* The dry run tells how each order is read, which the filing does not. */
static json_t *give(struct interaction *interaction, bool secret)
{
    json_auto_t *preview =
        send_orders(interaction, json_pack("{s:b, s:b}", "secret", secret, "dry_run", true));
    json_auto_t *orders =
        preview ? send_orders(interaction, json_pack("{s:b}", "secret", secret)) : NULL;
    if (!orders)
        return NULL;
    const json_t *filed = secret ? NULL : json_object_get(orders, "attacks");
    document_auto document = {0};
    document_entitle(&document, "%s from %s", secret ? "Secret orders" : "Orders",
                     interaction->user);
    tell_readings(&document, preview, filed);
    if (secret)
        document_say(&document, BLOCK_PARAGRAPH, "",
                     "They stay secret until the director opens every nation's at once.");
    herald_buffer_print(&document.link, "%s/#/campaigns/%s/battles/%lld",
                        interaction->api->public_url, interaction->campaign,
                        option_number(interaction, "battle"));
    json_t *message = message_as_embed(&document, COLOUR_WAITING);
    add_buttons(message, interaction, filed);
    return message;
}

static json_t *give_openly(struct interaction *interaction)
{
    return give(interaction, false);
}

static json_t *give_secretly(struct interaction *interaction)
{
    return give(interaction, true);
}

const struct command ORDERS_COMMANDS[] = {
    {INTERACTION_COMMAND, "orders", open_form, "Paste a post with your orders for a battle",
     .needs_link = true, .needs_campaign = true, .opens_form = true,
     .options = {{"secret", OPTION_FLAG, "Keep them secret until the director opens them"},
                 BATTLE_OPTION,
                 CAMPAIGN_OPTION}},
    {INTERACTION_FORM, "orders", give_openly, .needs_link = true, .needs_campaign = true},
    {INTERACTION_FORM, "secret-orders", give_secretly, .needs_link = true, .needs_campaign = true,
     .is_private = true},
    {0},
};
