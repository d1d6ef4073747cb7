/* The table of the law's versions. A row that has been released never changes. */
#include "law/types.h"

#include <herald/file.h>
#include <string.h>

extern const struct herald_file herald_log_schema_files[];

static const struct entry_type *const TYPES_1[] = {
    &ENTRY_CAMPAIGN_CREATED,
    &ENTRY_CAMPAIGN_UPDATED,
    &ENTRY_CAMPAIGN_RESTORED,
    &ENTRY_CAMPAIGN_MOVED,
    &ENTRY_MEMBER_ADDED,
    &ENTRY_MEMBER_JOINED,
    &ENTRY_MEMBER_REMOVED,
    &ENTRY_DIRECTOR_DESIGNATED,
    &ENTRY_DIRECTOR_REVOKED,
    &ENTRY_RULES_CHANGED,
    &ENTRY_NATION_CREATED,
    &ENTRY_NATION_UPDATED,
    &ENTRY_TECHNOLOGY_CREATED,
    &ENTRY_TECHNOLOGY_RENAMED,
    &ENTRY_TECHNOLOGY_RESEARCHED,
    &ENTRY_TECHNOLOGY_BOUGHT,
    &ENTRY_UNIT_RAISED,
    &ENTRY_UNIT_EDITED,
    &ENTRY_UNIT_REVIEWED,
    &ENTRY_BATTLE_REQUESTED,
    &ENTRY_BATTLE_ACCEPTED,
    &ENTRY_BATTLE_DECLINED,
    &ENTRY_BATTLE_RELEASED,
    &ENTRY_BATTLE_CLOSED,
    &ENTRY_BATTLE_JOINED,
    &ENTRY_ROUND_BEGUN,
    &ENTRY_ATTACK_FILED,
    &ENTRY_ATTACK_ANSWERED,
    &ENTRY_ATTACK_SEALED,
    &ENTRY_ATTACK_REVEALED,
    &ENTRY_ATTACK_APPROVED,
    &ENTRY_ATTACK_ROLLED,
    &ENTRY_ATTACK_RULED,
    &ENTRY_ATTACK_REJECTED,
    &ENTRY_ATTACK_WITHDRAWN,
    &ENTRY_TEXT_REDACTED,
    NULL,
};

static const struct entry_type *const TYPES_2[] = {
    &ENTRY_LAW_UPGRADED,       &ENTRY_KEY_ROTATED,
    &ENTRY_FORCES_COMMITTED,   &ENTRY_BATTLE_LEFT,
    &ENTRY_ROUND_PASSED,       &ENTRY_ROUND_RESCHEDULED,
    &ENTRY_ATTACK_DISPUTED,    &ENTRY_ATTACK_JUDGED,
    &ENTRY_ORDERS_GIVEN,       &ENTRY_ORDERS_HIDDEN,
    &ENTRY_ORDERS_OPENED,      &ENTRY_NOTE_HIDDEN,
    &ENTRY_NOTE_OPENED,        &ENTRY_ROLL_MADE,
    &ENTRY_ROLL_HIDDEN,        &ENTRY_ROLL_OPENED,
    &ENTRY_TECHNOLOGY_REVOKED, &ENTRY_TURN_ENDED,
    &ENTRY_TURN_READIED,       &ENTRY_ACTION_FILED,
    &ENTRY_ACTION_ROLLED,      &ENTRY_ACTION_REJECTED,
    &ENTRY_ACTION_WITHDRAWN,   &ENTRY_REQUEST_FILED,
    &ENTRY_REQUEST_APPROVED,   &ENTRY_REQUEST_REJECTED,
    &ENTRY_REQUEST_WITHDRAWN,  NULL,
};

static const struct law_version VERSIONS[HERALD_LOG_VERSION + 1] = {
    [1] = {TYPES_1, "v1/", herald_dice_drawn},
    [2] = {TYPES_2, "v2/", herald_dice_drawn},
};

const struct law_version *law_version(int number)
{
    return &VERSIONS[number];
}

const struct entry_type *law_type_at(size_t index)
{
    for (int version = 1; version <= HERALD_LOG_VERSION; version++)
        for (const struct entry_type *const *type = VERSIONS[version].types; *type; type++)
            if (index-- == 0)
                return *type;
    return NULL;
}

const struct entry_type *law_type(int version, const char *name)
{
    for (int number = 1; number <= version; number++)
        for (const struct entry_type *const *type = VERSIONS[number].types; *type; type++)
            if (strcmp((*type)->name, name) == 0)
                return *type;
    return NULL;
}

int law_version_needed(const struct entry_type *type, const json_t *data, bool has_text)
{
    if ((has_text && type->text_is_newer) || (type->newer_field && type->newer_field(data)))
        return 2;
    for (const struct entry_type *const *old = TYPES_1; *old; old++)
        if (*old == type)
            return 1;
    return 2;
}

static void add_schemas(json_t *schemas, const char *folder)
{
    for (const struct herald_file *file = herald_log_schema_files; file->name; file++) {
        if (strncmp(file->name, folder, strlen(folder)) != 0)
            continue;
        const char *name = strrchr(file->name, '/') + 1;
        json_object_setn_new(schemas, name, strlen(name) - strlen(".json"),
                             json_loadb(file->bytes, file->size, JSON_REJECT_DUPLICATES, NULL));
    }
}

json_t *law_schemas(int version)
{
    json_t *schemas = json_object();
    for (int number = 1; number <= version; number++)
        add_schemas(schemas, VERSIONS[number].schemas);
    return schemas;
}
