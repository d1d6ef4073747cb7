/* The message that a webhook posts for a piece of news. It tells only what any member can read. */
#ifndef SERVER_DISCORD_ANNOUNCEMENT_H
#define SERVER_DISCORD_ANNOUNCEMENT_H

#include "discord/news.h"
#include "ledger/act.h"

struct announcer {
    struct act *act; /* with the campaign in hand, as nobody */
    const char *public_url;
    bool embeds_results;
    bool has_buttons;
    bool reminds; /* of deadlines */
};

/* For each type of entry that can be announced, the word by which a webhook asks for it. */
json_t *announcement_topics(void);

/* NULL only if the store has failed. */
json_t *announcement_of(const struct announcer *announcer, const struct news *news);

#endif
