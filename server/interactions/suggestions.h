/* What is offered while an option is typed. Only the typist sees it, and it is only what they may
 * read. */
#ifndef SERVER_INTERACTIONS_SUGGESTIONS_H
#define SERVER_INTERACTIONS_SUGGESTIONS_H

#include "interactions/command.h"

#define CAMPAIGN_OPTION                                                                            \
    {                                                                                              \
        "campaign", OPTION_TEXT, "Which campaign, if not this channel's",                          \
            .suggest = suggest_campaigns                                                           \
    }
#define BATTLE_OPTION                                                                              \
    {                                                                                              \
        "battle", OPTION_NUMBER, "Which battle, if several are open", .suggest = suggest_battles   \
    }

/* Discord's choices for the option that is being typed. Whatever fails gives none. */
json_t *suggestions_for(struct interaction *interaction);

json_t *suggest_campaigns(struct interaction *interaction);
json_t *suggest_battles(struct interaction *interaction);
json_t *suggest_attackers(struct interaction *interaction);
json_t *suggest_targets(struct interaction *interaction);
json_t *suggest_actions(struct interaction *interaction);
json_t *suggest_own_nations(struct interaction *interaction);

#endif
