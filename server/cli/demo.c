/* The demo's users and wars, and the commands that it prints for its reader to try. */
#include "cli/demo.h"

#include "accounts/link.h"
#include "accounts/token.h"
#include "cli/demo_war.h"
#include "ledger/writer.h"

#include <herald/templates.h>
#include <stdio.h>
#include <stdlib.h>

static const char ECONOMY_TEMPLATE[] = "war-and-treasury";

struct demo {
    struct ledger *ledger;
    struct herald_error *error;
    const char *public_url;
    json_t *links; /* by user */
    char tokens[DEMO_ROLE_COUNT][TOKEN_SIZE];
    int64_t readers_attack; /* the number that the printed one will have */
};

static bool add_users(struct demo *demo, struct store *db)
{
    for (enum demo_role role = DEMO_OWNER; role < DEMO_ROLE_COUNT; role++) {
        const char *user = DEMO_USERS[role];
        if (!user_create(db, user, role == DEMO_OWNER, demo->error))
            return false;
        token_issue(db, user, demo->tokens[role]);
        json_object_set_new(demo->links, user,
                            link_issue(db, LINK_SIGN_IN, user, demo->public_url));
    }
    return true;
}

/* The first system's war has a history, and its next attack is left for the reader to file. */
static bool stage_system(struct demo *demo, struct store *db, const struct herald_system *system)
{
    json_auto_t *war = herald_system_demo(system);
    json_auto_t *rules = json_pack("{s:s}", "system", herald_system_id(system));
    act_auto act = {db, demo->error, demo->ledger};
    if (!demo_open_war(&act, war, rules))
        return false;
    if (system != herald_system_at(0))
        return demo_open_fire(&act, war);
    demo->readers_attack = demo_play_history(&act);
    return demo->readers_attack > 0;
}

static bool stage_economy(struct demo *demo, struct store *db)
{
    json_auto_t *template = herald_template_find(ECONOMY_TEMPLATE, demo->error);
    json_t *war = json_object_get(template, "demo");
    json_auto_t *rules = json_pack("{s:s}", "ruleset", herald_text_at(template, "ruleset"));
    act_auto act = {db, demo->error, demo->ledger};
    return template && demo_open_war(&act, war, rules) && demo_open_fire(&act, war) &&
           demo_give_secret_orders(&act, war);
}

static bool stage(void *context, struct store *db)
{
    struct demo *demo = context;
    if (!add_users(demo, db))
        return false;
    for (size_t index = 0; herald_system_at(index); index++)
        if (!stage_system(demo, db, herald_system_at(index)))
            return false;
    return stage_economy(demo, db);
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
    const char *id = herald_text_at(json_object_get(war, "campaign"), "id");
    json_t *attack = json_array_get(json_object_get(war, "attacks"), 0);
    demo_add_nonce(attack);
    char *body = json_dumps(attack, JSON_COMPACT);
    char *program = realpath("/proc/self/exe", NULL);

    puts("\nIn another terminal: file an attack as a player, roll it as the Battle Director,\n"
         "download the log, and verify it.\n");
    printf("curl -s %s/v1/campaigns/%s/battles/1/attacks -H 'Authorization: Bearer %s' -d ", url,
           id, demo->tokens[DEMO_FIRST_PLAYER]);
    print_quoted(body);
    printf("\ncurl -s -X POST %s/v1/campaigns/%s/battles/1/attacks/%lld/roll"
           " -H 'Authorization: Bearer %s'\n",
           url, id, (long long)demo->readers_attack, demo->tokens[DEMO_DIRECTOR]);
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

    puts("The demo has a small war in each rule system, and one with a ruleset, an economy and\n"
         "secret orders. Its users' tokens are shown only now:\n");
    for (enum demo_role role = DEMO_OWNER; role < DEMO_ROLE_COUNT; role++)
        printf("  %-12s%s\n", DEMO_USERS[role], demo.tokens[role]);
    puts("\nTo play in a browser, open one of these links. Each signs in once:\n");
    for (enum demo_role role = DEMO_OWNER; role < DEMO_ROLE_COUNT; role++)
        printf("  as %-12s%s\n", DEMO_USERS[role],
               herald_text_at(json_object_get(links, DEMO_USERS[role]), "url"));
    print_commands(&demo, api->listening_url);
    return true;
}
