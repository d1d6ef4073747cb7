/* Random commands, lawful or not, for a campaign that began as a system's demo. */
#ifndef VERIFY_COMMANDS_H
#define VERIFY_COMMANDS_H

#include "harness/harness.h"

#include <stdint.h>

struct game {
    uint64_t random;
    const json_t *demo;
    /* Every request goes through this, so that the test sees every reply. */
    const struct response *(*send)(struct client_call call);
};

/* Founds WAR with the demo's nations, technologies and units, and opens a battle. */
void game_set_up(struct game *game, const char *system);

/* Mostly by one who may, about something that exists; now and then by anyone, about anything. */
struct client_call game_draw_command(struct game *game);

#endif
