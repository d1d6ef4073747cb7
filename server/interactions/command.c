/* Finding a command's row, and declaring them all. */
#include "interactions/command.h"

#include <string.h>

enum {
    SLASH_COMMAND = 1
};

static const struct command *const GROUPS[] = {
    LINK_COMMANDS,   TIE_COMMANDS,    DICE_COMMANDS,  ATTACK_COMMANDS,
    ORDERS_COMMANDS, STATUS_COMMANDS, INBOX_COMMANDS, NULL,
};

const struct command *command_find(enum interaction_type type, const char *name)
{
    for (const struct command *const *group = GROUPS; *group; group++)
        for (const struct command *command = *group; command->name; command++)
            if (command->type == type && strcmp(command->name, name) == 0)
                return command;
    return NULL;
}

static json_t *declare_option(const struct option *option)
{
    return json_pack("{s:i, s:s, s:s, s:b, s:o*}", "type", (int)option->type, "name", option->name,
                     "description", option->description, "required", option->required,
                     "autocomplete", option->suggest ? json_true() : NULL);
}

static json_t *declare(const struct command *command)
{
    json_t *options = json_array();
    for (const struct option *option = command->options; option->name; option++)
        json_array_append_new(options, declare_option(option));
    return json_pack("{s:i, s:s, s:s, s:o}", "type", SLASH_COMMAND, "name", command->name,
                     "description", command->description, "options", options);
}

json_t *command_declarations(void)
{
    json_t *declarations = json_array();
    for (const struct command *const *group = GROUPS; *group; group++)
        for (const struct command *command = *group; command->name; command++)
            if (command->type == INTERACTION_COMMAND)
                json_array_append_new(declarations, declare(command));
    return declarations;
}
