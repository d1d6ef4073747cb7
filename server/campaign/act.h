/* One user dealing with one campaign: all that the law and the views need at hand. */
#ifndef SERVER_CAMPAIGN_ACT_H
#define SERVER_CAMPAIGN_ACT_H

#include "store/store.h"

#include <herald/json.h>
#include <herald/log.h>

enum {
    ID_SIZE = 65,
    TIME_SIZE = 21,
};

struct campaign {
    int64_t key; /* 0 until it exists */
    char id[ID_SIZE];
    char system[ID_SIZE];
    char public_key[HERALD_HEX_SIZE];
    bool is_private;
    bool players_do_upkeep;
    int64_t rules_entry;
    /* The last entry; but while a new one is being enacted, `time` is already the new one's. */
    int64_t seq;
    char hash[HERALD_HEX_SIZE];
    char time[TIME_SIZE];
};

struct actor {
    char name[ID_SIZE]; /* "" for someone signed out */
    bool member;
    bool owner;
    bool director;
};

enum battle_status {
    BATTLE_REQUESTED,
    BATTLE_OPEN,
    BATTLE_DECLINED,
    BATTLE_CLOSED,
};

struct battle {
    int64_t id;
    enum battle_status status;
    char requested_by[ID_SIZE];
    char director[ID_SIZE]; /* "" if it is undirected */
    bool sealed;
    int64_t side_count; /* 0 in a scene */
    int64_t round;
    int64_t attack_count;
    int64_t unrolled_count;
    char next_commitment[HERALD_HEX_SIZE];
    int64_t commitment_entry;

    /* Kept for roster_sides_of_actor(), which the law asks again and again. */
    bool knows_actor_sides;
    unsigned actor_sides;
};

enum attack_status {
    ATTACK_PENDING,
    ATTACK_APPROVED,
    ATTACK_ROLLED,
    ATTACK_REJECTED,
    ATTACK_WITHDRAWN,
    ATTACK_LAPSED,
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

struct attack {
    int64_t id;
    enum attack_status status;
    int64_t round;
    char filed_by[ID_SIZE];
    int64_t sides[PARTY_COUNT];
    struct seal seals[PARTY_COUNT];
    int64_t commitment_entry;
    int64_t rules_entry;
    json_t *filing; /* the data of attack.filed */
    json_t *input;  /* while it is approved */
    json_t *fresh;  /* the data of the entries that this act has made about it, by seq */
};

struct act {
    struct store *db;
    struct herald_error *error;
    const struct scribe *scribe; /* NULL when reading, and when replaying a log */

    struct campaign campaign;
    struct actor actor;
    struct battle battle; /* the one in hand, if its id is not 0 */
    struct attack attack;

    bool only_asking;   /* a refusal needs no words */
    bool has_text;      /* whether the entry being enacted has free text */
    char made[ID_SIZE]; /* the id of the last nation, technology or unit that was made */
};

#define act_auto __attribute__((cleanup(act_close))) struct act

/* Takes up a campaign as `user`, who may be "". A private one is not found by outsiders. */
bool act_open(struct act *act, const char *campaign, const char *user);

/* The same for the server's own work, which sees every campaign. */
bool act_open_as_host(struct act *act, const char *campaign, const char *user);

/* Reads the campaign again, as `user`, whoever that is: the law will judge them. */
void act_become(struct act *act, const char *user);

void act_close(struct act *act);

/* The `seq` of the entry being enacted. */
int64_t act_entry(const struct act *act);

#define refuse(act, ...) ((act)->only_asking ? false : herald_fail((act)->error, __VA_ARGS__))

#endif
