/* The table of commands, buttons and forms, which drives their running and their registration
 * alike. */
#ifndef SERVER_INTERACTIONS_COMMAND_H
#define SERVER_INTERACTIONS_COMMAND_H

#include "interactions/interaction.h"

enum option_type {
    OPTION_TEXT = 3,
    OPTION_NUMBER = 4,
    OPTION_FLAG = 5,
};

struct option {
    const char *name;
    enum option_type type;
    const char *description;
    bool required; /* those that are come first */
    /* Gives [{id, name}], of which those that fit what is typed are offered; or NULL. */
    json_t *(*suggest)(struct interaction *interaction);
};

enum {
    MAX_OPTIONS = 8
};

struct command {
    enum interaction_type type;
    const char *name;
    /* Gives a message, or a form; or NULL with an error, which only the asker sees. */
    json_t *(*run)(struct interaction *interaction);
    const char *description;
    bool needs_link;
    bool needs_campaign;
    bool is_private; /* wherever it is asked */
    bool opens_form; /* and so cannot be deferred */
    bool is_slow;    /* and so waits apart */
    struct option options[MAX_OPTIONS + 1];
};

/* Each file of commands has its own rows, which end with {0}. */
extern const struct command LINK_COMMANDS[], TIE_COMMANDS[], DICE_COMMANDS[], ATTACK_COMMANDS[],
    ORDERS_COMMANDS[], STATUS_COMMANDS[], INBOX_COMMANDS[];

/* NULL if there is none. */
const struct command *command_find(enum interaction_type type, const char *name);

/* The slash commands, as Discord registers them. */
json_t *command_declarations(void);

#endif
