/* One thing that a Discord user has asked, and the calls that a command makes for them. */
#ifndef SERVER_INTERACTIONS_INTERACTION_H
#define SERVER_INTERACTIONS_INTERACTION_H

#include "api/api.h"
#include "law/state.h"

enum interaction_type {
    INTERACTION_PING = 1,
    INTERACTION_COMMAND = 2,
    INTERACTION_PRESS = 3,
    INTERACTION_TYPING = 4,
    INTERACTION_FORM = 5,
};

enum {
    FLAG_PRIVATE = 1 << 6 /* of a message that only its asker sees */
};

struct interaction {
    struct api *api;
    struct store *db; /* a reader of the thread that has it in hand */
    json_t *payload;  /* from which the texts below are borrowed */

    enum interaction_type type;
    const struct command *command; /* NULL if there is no such one */
    json_t *options;               /* by name: a command's, or what a button or a form carries */
    const char *typing_in;         /* the option for which suggestions are wanted */
    const char *discord_user;
    const char *discord_name;
    const char *channel;

    /* These are settled before any work, as a deferral cannot be taken back. */
    char user[ID_SIZE];     /* "" if they are not linked */
    char campaign[ID_SIZE]; /* the one named, or else the channel's, or "" */
    bool in_own_channel;    /* of that campaign */
    bool is_private;
    bool edits_message; /* whose button was pressed, in place of posting another */

    unsigned writes;
    struct herald_error error;
    json_t *faults; /* [{line?, detail}] that go with the error, or NULL */
};

/* Reads a payload that its schema has passed. */
void interaction_read(struct interaction *interaction, json_t *payload);
void interaction_release(struct interaction *interaction);

/* "", 0 or false if it was not given. */
const char *option_text(const struct interaction *interaction, const char *name);
long long option_number(const struct interaction *interaction, const char *name);
bool option_flag(const struct interaction *interaction, const char *name);

/* Whether the asker is linked, and the campaign known, as far as the command needs. */
bool interaction_has_needs(struct interaction *interaction);

/* Sets the error, and gives NULL, so that a command can end with it. */
__attribute__((format(printf, 2, 3))) json_t *decline(struct interaction *interaction,
                                                      const char *format, ...);

#endif
