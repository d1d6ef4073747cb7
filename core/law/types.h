/* Every type of entry. Each is defined in the file of its subject. */
#ifndef HERALD_LAW_TYPES_H
#define HERALD_LAW_TYPES_H

#include "law/law.h"

extern const struct entry_type ENTRY_CAMPAIGN_CREATED, ENTRY_CAMPAIGN_UPDATED;
extern const struct entry_type ENTRY_CAMPAIGN_RESTORED, ENTRY_CAMPAIGN_MOVED;
extern const struct entry_type ENTRY_MEMBER_ADDED, ENTRY_MEMBER_JOINED, ENTRY_MEMBER_REMOVED;
extern const struct entry_type ENTRY_DIRECTOR_DESIGNATED, ENTRY_DIRECTOR_REVOKED;
extern const struct entry_type ENTRY_RULES_CHANGED;
extern const struct entry_type ENTRY_NATION_CREATED, ENTRY_NATION_UPDATED;
extern const struct entry_type ENTRY_TECHNOLOGY_CREATED, ENTRY_TECHNOLOGY_RENAMED;
extern const struct entry_type ENTRY_TECHNOLOGY_RESEARCHED, ENTRY_TECHNOLOGY_BOUGHT;
extern const struct entry_type ENTRY_UNIT_RAISED, ENTRY_UNIT_EDITED, ENTRY_UNIT_REVIEWED;
extern const struct entry_type ENTRY_BATTLE_REQUESTED, ENTRY_BATTLE_ACCEPTED, ENTRY_BATTLE_DECLINED;
extern const struct entry_type ENTRY_BATTLE_RELEASED, ENTRY_BATTLE_CLOSED, ENTRY_BATTLE_JOINED;
extern const struct entry_type ENTRY_ROUND_BEGUN;
extern const struct entry_type ENTRY_ATTACK_FILED, ENTRY_ATTACK_ANSWERED;
extern const struct entry_type ENTRY_ATTACK_SEALED, ENTRY_ATTACK_REVEALED;
extern const struct entry_type ENTRY_ATTACK_APPROVED, ENTRY_ATTACK_ROLLED, ENTRY_ATTACK_RULED;
extern const struct entry_type ENTRY_ATTACK_REJECTED, ENTRY_ATTACK_WITHDRAWN;
extern const struct entry_type ENTRY_TEXT_REDACTED;

/* From version 2. */
extern const struct entry_type ENTRY_TECHNOLOGY_REVOKED, ENTRY_TURN_ENDED, ENTRY_TURN_READIED;
extern const struct entry_type ENTRY_ACTION_FILED, ENTRY_ACTION_ROLLED;
extern const struct entry_type ENTRY_ACTION_REJECTED, ENTRY_ACTION_WITHDRAWN;
extern const struct entry_type ENTRY_REQUEST_FILED, ENTRY_REQUEST_APPROVED;
extern const struct entry_type ENTRY_REQUEST_REJECTED, ENTRY_REQUEST_WITHDRAWN;
extern const struct entry_type ENTRY_LAW_UPGRADED, ENTRY_KEY_ROTATED;
extern const struct entry_type ENTRY_FORCES_COMMITTED, ENTRY_BATTLE_LEFT, ENTRY_ROUND_PASSED,
    ENTRY_ROUND_RESCHEDULED;
extern const struct entry_type ENTRY_ATTACK_DISPUTED, ENTRY_ATTACK_JUDGED;
extern const struct entry_type ENTRY_ORDERS_GIVEN, ENTRY_ORDERS_HIDDEN, ENTRY_ORDERS_OPENED,
    ENTRY_NOTE_HIDDEN, ENTRY_NOTE_OPENED, ENTRY_ROLL_MADE, ENTRY_ROLL_HIDDEN, ENTRY_ROLL_OPENED;

#endif
