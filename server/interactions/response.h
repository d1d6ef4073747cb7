/* Discord's responses to an interaction: those given at once, and what follows a deferral. */
#ifndef SERVER_INTERACTIONS_RESPONSE_H
#define SERVER_INTERACTIONS_RESPONSE_H

#include "interactions/interaction.h"

/* What a command came to. */
struct answer {
    json_t *content; /* a message, a form or {choices} */
    bool is_refusal;
};

/* Runs the interaction's command, and waits for its calls. */
struct answer answer_find(struct interaction *interaction);

json_t *response_to_ping(void);
json_t *response_with(const struct interaction *interaction, struct answer answer);

/* Suggestions and forms cannot be deferred: they come in time, or not at all. */
bool response_can_wait(const struct interaction *interaction);

/* For one that has no answer yet: a deferral, or if it cannot wait, the next. */
json_t *response_for_now(const struct interaction *interaction);

/* For one that will not be answered. */
json_t *response_when_busy(const struct interaction *interaction);

/* A form with one box, whose text comes back as the option `field`. */
struct form {
    const char *custom_id;
    const char *title;
    const char *field;
    const char *label;
    const char *placeholder;
};

json_t *form_of(struct form form);

#endif
