/* An attack as Discord shows it, whether to a command or through a webhook. */
#ifndef SERVER_DISCORD_ATTACK_MESSAGE_H
#define SERVER_DISCORD_ATTACK_MESSAGE_H

#include "ledger/act.h"

struct attack_showing {
    const char *public_url;
    const json_t *odds; /* of one that waits; or NULL */
    bool has_buttons;   /* if it waits */
};

/* Of the attack in hand. One that waits mentions its director. It lets go of the snapshot. */
json_t *attack_message(struct act *act, struct attack_showing showing);

#endif
