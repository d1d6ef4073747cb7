/* The kinds of fact. Each holds what a later entry can depend on, and no more. */
#ifndef HERALD_LAW_FACTS_H
#define HERALD_LAW_FACTS_H

#include "law/state.h"

enum office {
    OFFICE_NONE,
    OFFICE_ACTIVE,
    OFFICE_REVOKED,
    OFFICE_BANNED,
    OFFICE_COUNT,
};

/* Anyone who has ever had a role, as a ban outlasts leaving. */
struct person {
    struct fact fact; /* by id */
    bool member;
    bool owner;
    enum office office;       /* of Battle Director */
    int64_t revocation_entry; /* 0 unless that is how their office ended */
};

struct nation {
    struct fact fact; /* by id */
    char *name;
    json_t *players; /* an array of users, in the order that they came */
    int64_t science_adjustment;
    int64_t science;
    json_t *stats;       /* those of its ruleset, whole; never changed in place */
    int64_t stats_entry; /* the last to change them, if that is known */
    json_t *holds;       /* by stat, the {battle, attack} that is approved and could change it */
    int64_t *open_battles;
    size_t open_battle_count;
    int64_t ready_turn; /* the turn whose end its players have said that it is ready for */
    int64_t action_count;
};

struct technology {
    struct fact fact; /* by id */
    char *name;
    bool military;
    json_t *grants; /* NULL if it has none */
};

struct holding {
    struct fact fact;     /* within its nation, by the technology's id */
    char seller[ID_SIZE]; /* "" if the nation researched it */
    char origin[ID_SIZE]; /* who researched it, and so whose rating it fights at */
};

/* The approved attack that holds something; all 0 if none does. */
struct hold {
    int64_t battle;
    int64_t attack;
};

struct unit {
    struct fact fact; /* by id */
    char nation[ID_SIZE];
    char *name;
    char technology[ID_SIZE]; /* "" if none */
    bool retired;
    struct hold hold;
    /* Neither is changed in place, so both can be shared. */
    json_t *own_stats; /* without its technology's grants */
    json_t *stats;     /* with them */
    int64_t strength;
    int64_t altered_by; /* the last entry to change more than its hold or its description */
    /* Its description, which no rule reads. */
    char *location;       /* NULL if it has none */
    json_t *details;      /* texts by name; NULL if it has none */
    int64_t described_by; /* the last entry to change either, if that is known */
};

enum action_status {
    ACTION_PENDING,
    ACTION_ROLLED,
    ACTION_REJECTED,
    ACTION_WITHDRAWN,
    ACTION_LAPSED,
    ACTION_STATUS_COUNT,
};

/* One that a nation takes outside any battle. Once it has ended, a source need not give it back. */
struct action {
    struct fact fact; /* within its nation, by number */
    enum action_status status;
    char filed_by[ID_SIZE];
    int64_t filed_entry;
    int64_t ending_entry; /* 0 while it waits, and if it lapsed */
    int64_t commitment_entry;
    json_t *filing; /* the data of action.filed; once it has ended, perhaps NULL */
};

enum request_status {
    REQUEST_PENDING,
    REQUEST_APPROVED,
    REQUEST_REJECTED,
    REQUEST_WITHDRAWN,
    REQUEST_LAPSED,
    REQUEST_STATUS_COUNT,
};

/* Upkeep that is asked for. It is kept as an action is. */
struct request {
    struct fact fact; /* by number */
    enum request_status status;
    char filed_by[ID_SIZE];
    int64_t filed_entry;
    int64_t ending_entry;
    json_t *filing; /* the data of request.filed */
};

enum battle_status {
    BATTLE_REQUESTED,
    BATTLE_OPEN,
    BATTLE_DECLINED,
    BATTLE_CLOSED,
    BATTLE_STATUS_COUNT,
};

/* What a nation has done in the present round. */
enum move {
    MOVE_NONE,
    MOVE_ORDERS,
    MOVE_SECRET_ORDERS,
    MOVE_PASSED,
    MOVE_COUNT,
};

struct combatant {
    char nation[ID_SIZE];
    int64_t side;
    json_t *forces; /* an object with a key for each unit that it has committed; NULL for all */
    enum move move;
    int64_t secret_orders; /* its set that waits to be opened, or 0 */
};

struct battle {
    struct fact fact; /* by number */
    int64_t id;
    enum battle_status status;
    char requested_by[ID_SIZE];
    char director[ID_SIZE]; /* "" if it is undirected */
    bool sealed;
    struct combatant *combatants; /* in the order that they came */
    size_t combatant_count;
    json_t *departed;     /* by nation, the side of each that has left; NULL if none ever has */
    int64_t roster_entry; /* the last to change a combatant, if that is known */
    int64_t opening_entry;
    int64_t side_count; /* 0 in a scene */
    int64_t round;
    int64_t round_entry; /* that began it */
    int64_t attack_count;
    int64_t unrolled_count;
    struct commitment next_commitment;
};

/* How a unit stood when its battle's round began, if it has changed since. */
struct round_stats {
    struct fact fact; /* within its battle, by the unit's id */
    json_t *stats;
};

enum attack_status {
    ATTACK_PENDING,
    ATTACK_APPROVED,
    ATTACK_ROLLED,
    ATTACK_REJECTED,
    ATTACK_WITHDRAWN,
    ATTACK_LAPSED,
    ATTACK_STATUS_COUNT,
};

enum party {
    ATTACKER,
    DEFENDER,
    PARTY_COUNT,
};

/* The side of a party that has no units. */
enum {
    NO_SIDE = -1
};

/* Each is "" until it is known. */
struct seal {
    char user[ID_SIZE];
    char hash[HERALD_HEX_SIZE];
    char secret[HERALD_HEX_SIZE];
};

enum dispute {
    DISPUTE_NONE,
    DISPUTE_OPEN,
    DISPUTE_UPHELD,
    DISPUTE_MISTAKEN,
    DISPUTE_COUNT,
};

/* Once it has ended, a source need give back only what comes before `round`. */
struct attack {
    struct fact fact; /* within its battle, by number */
    int64_t id;
    enum attack_status status;
    char filed_by[ID_SIZE];
    int64_t sides[PARTY_COUNT];
    struct seal seals[PARTY_COUNT];
    char rolled_by[ID_SIZE];
    enum dispute dispute;
    int64_t round; /* in which it was approved; until then, filed */
    int64_t commitment_entry;
    json_t *filing; /* the data of attack.filed */

    /* From its approval. */
    int64_t rules_entry;
    struct herald_rules *rules; /* ask attack_rules() */
    json_t *input;
};

enum secret_kind {
    SECRET_ORDERS,
    SECRET_NOTE,
    SECRET_ROLL,
    SECRET_KIND_COUNT,
};

enum secret_status {
    SECRET_CLOSED,
    SECRET_OPEN,
    SECRET_REPLACED,
    SECRET_LAPSED,
    SECRET_STATUS_COUNT,
};

struct secret {
    struct fact fact; /* by number: the seq of the entry that made it */
    enum secret_kind kind;
    enum secret_status status;
    char made_by[ID_SIZE];
    char hash[HERALD_HEX_SIZE];
    char nation[ID_SIZE];         /* "" for a roll */
    int64_t battle;               /* of orders */
    struct commitment commitment; /* of its dice, unless it is a note */
    int64_t opening_entry;
};

/* A set of orders that still has an unrolled attack. */
struct order_set {
    struct fact fact; /* within its battle, by number: the seq of the entry that gave it */
    struct commitment commitment;
    json_t *commitments; /* of its attacks, each with its place in the set */
    int64_t unended;
};

extern const char *const SECRET_KIND_NAMES[SECRET_KIND_COUNT];
extern const char *const SECRET_STATUS_NAMES[SECRET_STATUS_COUNT];
extern const char *const OFFICE_NAMES[OFFICE_COUNT];
extern const char *const ACTION_STATUS_NAMES[ACTION_STATUS_COUNT];
extern const char *const REQUEST_STATUS_NAMES[REQUEST_STATUS_COUNT];
extern const char *const BATTLE_STATUS_NAMES[BATTLE_STATUS_COUNT];
extern const char *const MOVE_NAMES[MOVE_COUNT];
extern const char *const DISPUTE_NAMES[DISPUTE_COUNT];
extern const char *const ATTACK_STATUS_NAMES[ATTACK_STATUS_COUNT];

/* Each gives NULL if there is no such one. */
struct person *find_person(struct campaign *campaign, const char *user);
struct nation *find_nation(struct campaign *campaign, const char *id);
struct technology *find_technology(struct campaign *campaign, const char *id);
struct holding *find_holding(struct campaign *campaign, const char *nation, const char *technology);
struct unit *find_unit(struct campaign *campaign, const char *id);
struct action *find_action(struct campaign *campaign, const char *nation, int64_t number);
struct request *find_request(struct campaign *campaign, int64_t id);
struct battle *find_battle(struct campaign *campaign, int64_t id);
struct round_stats *find_round_stats(struct campaign *campaign, int64_t battle, const char *unit);
struct attack *find_attack(struct campaign *campaign, int64_t battle, int64_t id);
struct secret *find_secret(struct campaign *campaign, int64_t id);
struct order_set *find_order_set(struct campaign *campaign, int64_t battle, int64_t id);

/* Runs a statement for each of a list's facts, as `struct TYPE *NAME`. */
// NOLINTBEGIN(bugprone-macro-parentheses): NAME is declared here.
#define for_each_fact(type, name, facts)                                                           \
    for (struct type *name = fact_first(&(facts)); name; name = fact_next(&(facts)))
// NOLINTEND(bugprone-macro-parentheses)

void *fact_first(struct facts *facts);
void *fact_next(struct facts *facts);

/* Each frees what `*field` held. The first copies, and the second takes. */
void replace_text(char **field, const char *text);
void replace_json(json_t **field, json_t *json);

/* For state.c. */
struct fact *fact_new(enum fact_kind kind, struct fact_key key);
void fact_clear(struct fact *fact);
void fact_free(struct fact *fact);

#endif
