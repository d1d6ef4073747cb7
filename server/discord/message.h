/* Discord's messages. Each is made from a document, so users' text stays text, and it pings nobody
 * unless it is given someone to mention. */
#ifndef SERVER_DISCORD_MESSAGE_H
#define SERVER_DISCORD_MESSAGE_H

#include "reports/document.h"

enum message_colour {
    COLOUR_NEWS = 0x3B6EA5,
    COLOUR_WAITING = 0xD9A521,
    COLOUR_RESULT = 0xA63232,
    COLOUR_VOID = 0x777777,
};

enum component_type {
    COMPONENT_ROW = 1,
    COMPONENT_BUTTON = 2,
    COMPONENT_TEXT_INPUT = 4,
    COMPONENT_LABEL = 18,
};

enum {
    MAX_BUTTON_ROWS = 5
};

json_t *message_as_post(const struct document *document);

/* The document begins with its title. Its losses come next, wherever it has them. */
json_t *message_as_embed(const struct document *document, enum message_colour colour);

/* A post of one paragraph. */
__attribute__((format(printf, 1, 2))) json_t *message_saying(const char *format, ...);

/* Has an embed ping the Discord users whose ids are in the array. */
void message_mention(json_t *message, const json_t *discord_users);

/* Adds a row of Roll and Reject, if there is room for one. */
void message_add_attack_buttons(json_t *message, const char *campaign, int64_t battle,
                                int64_t attack);

/* Adds a paragraph or an item that is given up only as a last resort. `lead` may be "". */
__attribute__((format(printf, 4, 5))) void document_say(struct document *document,
                                                        enum block_kind kind, const char *lead,
                                                        const char *format, ...);

/* Adds a title. */
__attribute__((format(printf, 2, 3))) void document_entitle(struct document *document,
                                                            const char *format, ...);

#endif
