/* Staging the demo through the same law as any request. */
#include "cli/demo.h"

#include "accounts/link.h"
#include "accounts/token.h"
#include "host/entropy.h"
#include "ledger/directing.h"
#include "ledger/ledger.h"
#include "ledger/writer.h"

#include <herald/rules.h>
#include <stdio.h>
#include <stdlib.h>

enum role {
    OWNER,
    DIRECTOR,
    FIRST_PLAYER,
    SECOND_PLAYER,
    ROLE_COUNT
};

static const char *const USERS[ROLE_COUNT] = {"owner", "director", "player-one", "player-two"};

struct demo {
    struct ledger *ledger;
    struct herald_error *error;
    const char *public_url;
    json_t *links; /* by user */
    char tokens[ROLE_COUNT][TOKEN_SIZE];
};

static json_t *part(const json_t *war, const char *name)
{
    return json_object_get(war, name);
}

static bool submit_as(struct act *act, enum role role, const struct entry_type *type,
                      const json_t *request)
{
    act_become(act, USERS[role]);
    return ledger_submit(act, type, request);
}

static bool submit_each(struct act *act, const struct entry_type *type, const json_t *requests)
{
    size_t index;
    json_t *request;
    json_array_foreach (requests, index, request)
        if (!(type ? ledger_submit(act, type, request) : ledger_acquire_technology(act, request)))
            return false;
    return true;
}

static bool raise_armies(struct act *act, const struct herald_system *system, json_t *war)
{
    json_t *campaign = part(war, "campaign");
    json_object_set_new(campaign, "system", json_string(herald_system_id(system)));
    for (size_t side = 0; side < 2; side++)
        json_object_set_new(json_array_get(part(war, "nations"), side), "players",
                            json_pack("[s]", USERS[FIRST_PLAYER + side]));
    json_auto_t *director = json_pack("{s:s}", "user", USERS[DIRECTOR]);
    return submit_as(act, OWNER, &ENTRY_CAMPAIGN_CREATED, campaign) &&
           ledger_submit(act, &ENTRY_DIRECTOR_DESIGNATED, director) &&
           submit_each(act, &ENTRY_NATION_CREATED, part(war, "nations")) &&
           submit_each(act, &ENTRY_TECHNOLOGY_CREATED, part(war, "technologies")) &&
           submit_each(act, NULL, part(war, "holdings")) &&
           submit_each(act, &ENTRY_UNIT_RAISED, part(war, "units"));
}

static bool open_battle(struct act *act, json_t *war)
{
    const json_t *nations = part(war, "nations");
    json_object_set_new(part(war, "battle"), "sides",
                        json_pack("[[O], [O]]", part(json_array_get(nations, 0), "id"),
                                  part(json_array_get(nations, 1), "id")));
    return submit_as(act, FIRST_PLAYER, &ENTRY_BATTLE_REQUESTED, part(war, "battle")) &&
           submit_as(act, DIRECTOR, &ENTRY_BATTLE_ACCEPTED, NULL) &&
           ledger_submit(act, &ENTRY_ROUND_BEGUN, NULL);
}

static void add_nonce(json_t *attack)
{
    char nonce[17];
    random_hex(nonce, sizeof nonce);
    json_object_set_new(attack, "nonce", json_string(nonce));
}

/* The first is rolled, and the rest wait for the director. */
static bool file_attacks(struct act *act, const json_t *war)
{
    size_t index;
    json_t *attack;
    json_array_foreach (part(war, "attacks"), index, attack) {
        add_nonce(attack);
        if (!submit_as(act, FIRST_PLAYER, &ENTRY_ATTACK_FILED, attack) &&
            !submit_as(act, SECOND_PLAYER, &ENTRY_ATTACK_FILED, attack))
            return false;
    }
    act_become(act, USERS[DIRECTOR]);
    return act_take_attack(act, 1) && roll_attack(act);
}

static bool stage(void *context, struct store *db)
{
    struct demo *demo = context;
    for (enum role role = OWNER; role < ROLE_COUNT; role++) {
        if (!user_create(db, USERS[role], role == OWNER, demo->error))
            return false;
        token_issue(db, USERS[role], demo->tokens[role]);
        json_object_set_new(demo->links, USERS[role],
                            link_issue(db, LINK_SIGN_IN, USERS[role], demo->public_url));
    }
    for (size_t index = 0; herald_system_at(index); index++) {
        json_auto_t *war = herald_system_demo(herald_system_at(index));
        act_auto act = {db, demo->error, demo->ledger};
        /* The first system's attack is left for the reader to file. */
        if (!raise_armies(&act, herald_system_at(index), war) || !open_battle(&act, war) ||
            (index > 0 && !file_attacks(&act, war)))
            return false;
    }
    return true;
}

/* As one word of a shell command. */
static void print_quoted(const char *text)
{
    putchar('\'');
    for (; *text; text++)
        if (*text == '\'')
            fputs("'\\''", stdout);
        else
            putchar(*text);
    putchar('\'');
}

static void print_commands(const struct demo *demo, const char *url)
{
    json_auto_t *war = herald_system_demo(herald_system_at(0));
    const char *id = herald_text_at(part(war, "campaign"), "id");
    json_t *attack = json_array_get(part(war, "attacks"), 0);
    add_nonce(attack);
    char *body = json_dumps(attack, JSON_COMPACT);
    char *program = realpath("/proc/self/exe", NULL);

    puts("\nIn another terminal: file an attack as a player, roll it as the Battle Director,\n"
         "download the log, and verify it.\n");
    printf("curl -s %s/v1/campaigns/%s/battles/1/attacks -H 'Authorization: Bearer %s' -d ", url,
           id, demo->tokens[FIRST_PLAYER]);
    print_quoted(body);
    printf("\ncurl -s -X POST %s/v1/campaigns/%s/battles/1/attacks/1/roll"
           " -H 'Authorization: Bearer %s'\n",
           url, id, demo->tokens[DIRECTOR]);
    printf("curl -s %s/v1/campaigns/%s/log.jsonl -o %s.jsonl\n", url, id, id);
    print_quoted(program ? program : "herald");
    printf(" verify %s.jsonl\n\n", id);
    free(body);
    free(program);
}

bool demo_stage(struct api *api, struct herald_error *error)
{
    json_auto_t *links = json_object();
    struct demo demo = {&api->directory->ledger, error, api->public_url, links};
    if (!writer_run(api->writer, stage, &demo, error))
        return false;

    puts("The demo has a small war in each rule system. Its users' tokens are shown only now:\n");
    for (enum role role = OWNER; role < ROLE_COUNT; role++)
        printf("  %-12s%s\n", USERS[role], demo.tokens[role]);
    puts("\nTo play in a browser, open one of these links. Each signs in once:\n");
    for (enum role role = OWNER; role < ROLE_COUNT; role++)
        printf("  as %-12s%s\n", USERS[role], herald_text_at(part(links, USERS[role]), "url"));
    print_commands(&demo, api->listening_url);
    return true;
}
