/* Random commands, lawful or not, for a campaign that began as a system's demo. */
#ifndef VERIFY_COMMANDS_H
#define VERIFY_COMMANDS_H

#include "harness/harness.h"

#include <stdint.h>

/* A command, whose path follows the campaign's. In a path or a body:
 *
 *   $B, $A   an open battle, and an attack in it    $L       a requested battle
 *   $1, $2   the demo's nations                     $N, $T   any nation, any technology
 *   $U, $S   a unit, and its first stats            $O       the members of a demo's attack
 *   $H, $K   the sender's hash, and their secret    $P, $E   any user, any entry
 *   $#, $?   1 to 3; true or false                  $(/list) the id of any item of that list
 *
 * olga owns the campaign, dora and dirk direct, alice plays $1, bob $2, and mia nothing. */
struct card {
    unsigned copies;
    const char *method;
    const char *user;
    const char *path;
    const char *body;
};

/* Any file may bring cards of its own, as an array that ends with {0}:  ADD_DECK(TURN_CARDS) */
#define ADD_DECK(cards)                                                                            \
    __attribute__((constructor)) static void add_##cards(void)                                     \
    {                                                                                              \
        game_add_deck(cards);                                                                      \
    }

void game_add_deck(const struct card *cards);

struct game {
    uint64_t random;
    const json_t *demo;
    /* Every request goes through this, so that the test sees every reply. */
    const struct response *(*send)(struct client_call call);
    bool with_every_deck; /* or else only with those commands that version 1 of the law has */
};

/* Founds WAR with the demo's nations, technologies and units, and opens a battle. */
void game_set_up(struct game *game, const char *system);

/* Mostly by one who may, about something that exists; now and then by anyone, about anything. */
struct client_call game_draw_command(struct game *game);

#endif
