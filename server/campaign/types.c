/* Finding a type of entry by its name. */
#include "campaign/types.h"

#include <string.h>

static const struct entry_type *const TYPES[] = {
    &ENTRY_CAMPAIGN_CREATED,   &ENTRY_CAMPAIGN_UPDATED,    &ENTRY_CAMPAIGN_RESTORED,
    &ENTRY_CAMPAIGN_MOVED,     &ENTRY_MEMBER_ADDED,        &ENTRY_MEMBER_JOINED,
    &ENTRY_MEMBER_REMOVED,     &ENTRY_DIRECTOR_DESIGNATED, &ENTRY_DIRECTOR_REVOKED,
    &ENTRY_RULES_CHANGED,      &ENTRY_NATION_CREATED,      &ENTRY_NATION_UPDATED,
    &ENTRY_TECHNOLOGY_CREATED, &ENTRY_TECHNOLOGY_RENAMED,  &ENTRY_TECHNOLOGY_RESEARCHED,
    &ENTRY_TECHNOLOGY_BOUGHT,  &ENTRY_UNIT_RAISED,         &ENTRY_UNIT_EDITED,
    &ENTRY_UNIT_REVIEWED,      &ENTRY_BATTLE_REQUESTED,    &ENTRY_BATTLE_ACCEPTED,
    &ENTRY_BATTLE_DECLINED,    &ENTRY_BATTLE_RELEASED,     &ENTRY_BATTLE_CLOSED,
    &ENTRY_BATTLE_JOINED,      &ENTRY_ROUND_BEGUN,         &ENTRY_ATTACK_FILED,
    &ENTRY_ATTACK_ANSWERED,    &ENTRY_ATTACK_SEALED,       &ENTRY_ATTACK_REVEALED,
    &ENTRY_ATTACK_APPROVED,    &ENTRY_ATTACK_ROLLED,       &ENTRY_ATTACK_RULED,
    &ENTRY_ATTACK_REJECTED,    &ENTRY_ATTACK_WITHDRAWN,    &ENTRY_TEXT_REDACTED,
};

const struct entry_type *law_type_at(size_t index)
{
    return index < sizeof TYPES / sizeof(const struct entry_type *) ? TYPES[index] : NULL;
}

const struct entry_type *law_type(const char *name)
{
    for (size_t index = 0; law_type_at(index); index++)
        if (strcmp(TYPES[index]->name, name) == 0)
            return TYPES[index];
    return NULL;
}
