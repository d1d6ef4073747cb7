/* A command's calls to the API, as its asker. Each gives the reply, or NULL with the error set. */
#ifndef SERVER_INTERACTIONS_ASK_H
#define SERVER_INTERACTIONS_ASK_H

#include "interactions/interaction.h"

/* A path that begins with /v1 is whole; any other follows that of the interaction's campaign.
 * Nothing that a user typed may go into one, but for numbers. */

__attribute__((format(printf, 2, 3))) json_t *ask_get(struct interaction *interaction,
                                                      const char *path, ...);

/* Takes `body`, which may be NULL. The same interaction, sent again, is given the same reply. */
__attribute__((format(printf, 4, 5))) json_t *
ask_send(struct interaction *interaction, const char *method, json_t *body, const char *path, ...);

/* The items of a list's first page. */
__attribute__((format(printf, 2, 3))) json_t *ask_list(struct interaction *interaction,
                                                       const char *path, ...);

/* The battle of the option "battle"; or else the only open one, or the only one that they are in.
 */
json_t *ask_battle(struct interaction *interaction);

/* Whether the asker plays a nation of a roster's. */
bool asker_plays(const struct interaction *interaction, const json_t *combatant);

/* For what no route does: has the writer run `work`, within the asker's rate limit. */
bool ask_writer(struct interaction *interaction, bool (*work)(void *interaction, struct store *db));

#endif
