/* The words of each assurance, which claim no more than the log can prove. */
#include "reports/ending.h"

#include "campaign/log.h"

#include <string.h>

static const struct {
    const char *name;
    const char *meaning;
} ASSURANCES[] = {
    {"sealed", "Nobody, the host included, could foresee the dice before approval, if either side "
               "kept a random secret until then."},
    {"committed",
     "Nobody without the server's data could foresee or steer the dice. The host could "
     "foresee them, and steer by refusing or rewriting a filing, or with the filer's "
     "help."},
    {"signed",
     "The dice cannot be changed or denied afterwards, but the host could have chosen them."},
};

void ending_assure(struct document *document, const char *assurance)
{
    struct phrase *said = &document->assurance;
    for (size_t index = 0; index < sizeof ASSURANCES / sizeof *ASSURANCES; index++) {
        const char *meaning = ASSURANCES[index].meaning;
        if (strcmp(ASSURANCES[index].name, assurance) != 0 || strstr(phrase_text(said), meaning))
            continue;
        phrase_next(said, "\n");
        phrase_add(said, "Assurance: %s. %s", assurance, meaning);
    }
}

void ending_sign(struct document *document, struct act *act, const char *public_url, int64_t seq)
{
    char hash[HERALD_HEX_SIZE];
    log_hash(act, seq, hash);
    phrase_add(&document->link, "%s/#/campaigns/%s/battles/%lld", public_url, act->campaign.id,
               (long long)act->battle.id);
    phrase_add(&document->mark, "%lld:%s", (long long)seq, hash);
}
