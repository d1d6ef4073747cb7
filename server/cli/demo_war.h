/* Staging the demo's wars, through the same law as any request. A `war` is shaped like
 * herald_system_demo's, and each step is about the campaign and the battle in hand. */
#ifndef SERVER_CLI_DEMO_WAR_H
#define SERVER_CLI_DEMO_WAR_H

#include "ledger/ledger.h"

enum demo_role {
    DEMO_OWNER,
    DEMO_DIRECTOR,
    DEMO_FIRST_PLAYER,
    DEMO_SECOND_PLAYER,
    DEMO_ROLE_COUNT
};

extern const char *const DEMO_USERS[DEMO_ROLE_COUNT];

bool demo_submit_as(struct act *act, enum demo_role role, const struct entry_type *type,
                    const json_t *request);

/* Founds the campaign under `rules`, which is {system} or {ruleset}, raises its armies, and begins
 * the first round of its battle. */
bool demo_open_war(struct act *act, json_t *war, const json_t *rules);

/* As whichever player commands its attackers. */
bool demo_file_attack(struct act *act, json_t *attack);
void demo_add_nonce(json_t *attack);

/* Files the war's attacks, and rolls the first. The rest wait for the director. */
bool demo_open_fire(struct act *act, const json_t *war);

/* Each player orders, in secret, the one of the war's first two attacks that is theirs. */
bool demo_give_secret_orders(struct act *act, const json_t *war);

/* demo_history.c: plays some rounds of the first system's war. It leaves every unit able to
 * fight, whatever the dice, and gives the number that the next attack will have; or 0. */
int64_t demo_play_history(struct act *act);

#endif
