/* A deck of commands, and filling in their blanks. */
#include "verify/commands.h"

#include <herald/json.h>
#include <herald/log.h>

#define BATTLE "/battles/$B"
#define ATTACK BATTLE "/attacks/$A"
#define REASON "'reason':'Reason $#, «é» 大和'"
#define SIDES "'sides':[['$1'],['$2']]"

static const char *const USERS[] = {"olga", "dora", "dirk", "alice", "bob", "mia", "oscar"};

static const struct card FIRST_DECK[] = {
    {10, "POST", "alice", BATTLE "/attacks", "{$O,'nonce':'$#$#'}"},
    {3, "POST", "bob", BATTLE "/attacks", "{$O}"},
    {6, "POST", "dora", BATTLE "/attacks", "{$O}"},
    {2, "POST", "bob", BATTLE "/attacks", "{'action':'dice','situation':{'count':$#,'sides':20}}"},
    {2, "POST", "bob", ATTACK "/answer", "{'situation':{},'note':'We were ready.'}"},
    {4, "POST", "alice", ATTACK "/seal", "{'hash':'$H'}"},
    {4, "POST", "bob", ATTACK "/seal", "{'hash':'$H'}"},
    {6, "POST", "dora", ATTACK "/approve", "{}"},
    {2, "POST", "dora", ATTACK "/approve", "{'repeat':$#," REASON "}"},
    {2, "POST", "dora", ATTACK "/approve",
     "{'situation':{'modifiers':[{'label':'fog','value':-$#}]}," REASON "}"},
    {5, "POST", "alice", ATTACK "/reveal", "{'secret':'$K'}"},
    {5, "POST", "bob", ATTACK "/reveal", "{'secret':'$K'}"},
    {10, "POST", "dora", ATTACK "/roll", "{}"},
    {2, "POST", "dora", ATTACK "/reject", "{" REASON "}"},
    {2, "POST", "alice", ATTACK "/withdraw", "{" REASON "}"},
    {2, "POST", "dora", BATTLE "/attacks/$#/rulings", "{'text':'So it fell.'}"},
    {3, "POST", "dora", BATTLE "/roll", "{}"},
    {2, "POST", "dora", BATTLE "/rounds", "{}"},
    {1, "POST", "dora", BATTLE "/nations", "{'nation':'nation-$#','side':$#}"},
    {1, "POST", "dora", BATTLE "/release", "{}"},
    {1, "POST", "dora", BATTLE "/close", "{}"},
    {1, "POST", "olga", BATTLE "/close", "{}"},
    {6, "POST", "dora", BATTLE "/accept", "{}"},
    {4, "POST", "dora", "/battles/$L/accept", "{}"},
    {1, "POST", "dirk", "/battles/$L/decline", "{}"},
    {2, "POST", "alice", "/battles", "{'title':'Battle $#'," SIDES ",'sealed':$?}"},
    {1, "POST", "mia", "/battles", "{'title':'A parley'}"},
    {2, "POST", "dora", "/units", "{'nation':'$N','name':'Reserve $#','stats':$S}"},
    {4, "PATCH", "dora", "/units/$U", "{'stats':$S,'retired':false," REASON "}"},
    {1, "PATCH", "dirk", "/units/$U", "{'retired':$?,'corrects':$E," REASON "}"},
    {1, "PATCH", "dirk", "/units/$U", "{'name':'The $#th','technology':'$T'," REASON "}"},
    {1, "PATCH", "dirk", "/units/$U", "{'technology':null," REASON "}"},
    {1, "POST", "dirk", "/units/$U/reviews", "{'verdict':'upheld'," REASON "}"},
    {1, "POST", "dirk", "/units/$U/reviews", "{'verdict':'reclassified','stats':$S," REASON "}"},
    {2, "POST", "mia", "/technologies", "{'name':'Art $#','military':$?}"},
    {1, "PATCH", "mia", "/technologies/$T", "{'name':'Craft $#'}"},
    {2, "POST", "dora", "/nations/$N/technologies", "{'technology':'$T'}"},
    {2, "POST", "dora", "/nations/$N/technologies", "{'technology':'$T','from':'$N'}"},
    {1, "POST", "olga", "/nations", "{'name':'Nation $#','players':['$P']}"},
    {1, "PATCH", "olga", "/nations/$N", "{'science_adjustment':$#$#}"},
    {1, "PATCH", "olga", "/nations/$N", "{'science_adjustment':null}"},
    {1, "PATCH", "olga", "/nations/$1", "{'players':['alice','$P']}"},
    {1, "PATCH", "olga", "/nations/$2", "{'players':['bob']}"},
    {1, "POST", "olga", "/members", "{'user':'$P','owner':true}"},
    {1, "DELETE", "olga", "/members/mia"},
    {1, "POST", "olga", "/members", "{'user':'mia'}"},
    {1, "POST", "olga", "/directors", "{'user':'$P'}"},
    {1, "POST", "olga", "/directors/dirk/revoke", "{'dishonesty':$?," REASON "}"},
    {1, "PUT", "olga", "/rules", "{'rules':{}," REASON "}"},
    {1, "PUT", "olga", "/rules", "{'rules':{'no_such_table':$#}," REASON "}"},
    {1, "PATCH", "olga", "", "{'name':'War $#','upkeep':'directors'}"},
    {3, "POST", "olga", "/log/$E/redact", "{}"},
    {1, "GET", "mia", ATTACK "/receipt"},
    {1, "GET", "dora", ATTACK "/odds"},
    {1, "GET", "dora", "/log.jsonl"},
    {0},
};

enum {
    MOST_DECKS = 16
};

static const struct card *decks[MOST_DECKS] = {FIRST_DECK};
static size_t deck_count = 1;

void game_add_deck(const struct card *cards)
{
    decks[deck_count++] = cards;
}

/* What the blanks of one command stand for. */
struct hand {
    struct game *game;
    const char *user;
    const json_t *unit;
    int battle;
    int attack;
};

static unsigned below(struct game *game, size_t bound)
{
    game->random = game->random * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)((game->random >> 33) % bound);
}

static const json_t *any_of(struct game *game, const json_t *list)
{
    return json_array_size(list) ? json_array_get(list, below(game, json_array_size(list))) : NULL;
}

static const char *any_user(struct game *game)
{
    return USERS[below(game, sizeof USERS / sizeof *USERS)];
}

static const json_t *look_at(struct game *game, const char *path)
{
    return game->send((struct client_call){"GET", NULL, text_of(WAR "%s", path)})->json;
}

static const json_t *any_listed(struct game *game, const char *path)
{
    return any_of(game, json_object_get(look_at(game, path), "items"));
}

static int number_from(struct game *game, const char *path)
{
    int id = (int)herald_integer_at(any_listed(game, path), "id");
    return id && below(game, 12) ? id : 1 + (int)below(game, 4);
}

static const char *dumped(const json_t *json)
{
    return keep(json_dumps(json, JSON_COMPACT), free);
}

static const char *secret_of(const struct hand *hand)
{
    return text_of("%031d%031d%02x", hand->battle, hand->attack, hand->user[0]);
}

static const char *hash_of(const char *secret)
{
    char hash[HERALD_HEX_SIZE];
    herald_hash(secret, strlen(secret), hash);
    return text_of("%s", hash);
}

static const char *members_of(const json_t *object)
{
    const char *text = dumped(object);
    return text_of("%.*s", (int)strlen(text) - 2, text + 1);
}

static const char *fill(struct hand *hand, char blank)
{
    struct game *game = hand->game;
    switch (blank) {
    case 'B':
        return text_of("%d", hand->battle = number_from(game, "/battles?status=open&limit=2"));
    case 'A':
        hand->attack =
            number_from(game, text_of("/battles/%d/attacks?status=unrolled&limit=2", hand->battle));
        return text_of("%d", hand->attack);
    case 'L':
        return text_of("%d", number_from(game, "/battles?status=requested"));
    case '1':
    case '2':
        return string_at(game->demo, text_of("/nations/%d/id", blank - '1'));
    case 'N':
        return herald_text_at(any_listed(game, "/nations"), "id");
    case 'T':
        return herald_text_at(any_listed(game, "/technologies"), "id");
    case 'U':
        return herald_text_at(hand->unit, "id");
    case 'S':
        return dumped(json_object_get(hand->unit, "stats"));
    case 'O':
        return members_of(any_of(game, json_object_get(game->demo, "attacks")));
    case 'H':
        return hash_of(secret_of(hand));
    case 'K':
        return secret_of(hand);
    case 'P':
        return any_user(game);
    case 'E':
        return text_of("%u", 1 + below(game, (size_t)number_at(look_at(game, ""), "/entries")));
    case '?':
        return below(game, 2) ? "true" : "false";
    default:
        return text_of("%u", 1 + below(game, 3));
    }
}

static const char *id_from(struct game *game, const char *path)
{
    const json_t *id = json_object_get(any_listed(game, path), "id");
    if (json_is_string(id))
        return json_string_value(id);
    return text_of("%d", id ? (int)json_integer_value(id) : 1);
}

static const char *filled(struct hand *hand, const char *pattern)
{
    const char *text = "";
    const char *rest = json_text("%s", pattern);
    for (const char *blank; (blank = strchr(rest, '$'));) {
        const char *end = blank[1] == '(' ? strchr(blank, ')') : blank + 1;
        const char *value =
            blank[1] == '('
                ? id_from(hand->game, text_of("%.*s", (int)(end - blank - 2), blank + 2))
                : fill(hand, blank[1]);
        text = text_of("%s%.*s%s", text, (int)(blank - rest), rest, value);
        rest = end + 1;
    }
    return text_of("%s%s", text, rest);
}

static const struct card *draw_card(struct game *game)
{
    const struct card *deck = FIRST_DECK;
    if (game->with_every_deck && deck_count > 1 && below(game, 3) == 0)
        deck = decks[1 + below(game, deck_count - 1)];
    unsigned total = deck->copies;
    for (const struct card *card = deck + 1; card->copies; card++)
        total += card->copies;
    const struct card *card = deck;
    for (unsigned place = below(game, total); place >= card->copies; card++)
        place -= card->copies;
    return card;
}

struct client_call game_draw_command(struct game *game)
{
    const struct card *card = draw_card(game);
    struct hand hand = {game, below(game, 6) ? card->user : any_user(game)};
    hand.unit = any_of(game, json_object_get(game->demo, "units"));
    const char *path = text_of(WAR "%s", filled(&hand, card->path));
    return (struct client_call){card->method, hand.user, path,
                                card->body ? filled(&hand, card->body) : NULL};
}

static void create(const char *path, const char *body)
{
    assert_status(CALL("POST", "olga", text_of(WAR "%s", path), .body = body), 201);
}

static void create_each(const json_t *demo, const char *collection)
{
    size_t index;
    json_t *member;
    json_array_foreach (json_object_get(demo, collection), index, member)
        create(text_of("/%s", collection), dumped(member));
}

void game_set_up(struct game *game, const char *system)
{
    for (size_t i = 0; i < sizeof USERS / sizeof *USERS; i++)
        enrol(USERS[i]);
    assert_status(POST("olga", "/v1/campaigns", "{'id':'war','name':'War','system':'%s'}", system),
                  201);
    create("/directors", json_text("{'user':'dora'}"));
    create("/directors", json_text("{'user':'dirk'}"));
    create("/members", json_text("{'user':'mia'}"));
    create_each(game->demo, "nations");
    create_each(game->demo, "technologies");
    size_t index;
    json_t *holding;
    json_array_foreach (json_object_get(game->demo, "holdings"), index, holding) {
        json_auto_t *request = json_copy(holding);
        json_object_del(request, "nation");
        create(text_of("/nations/%s/technologies", herald_text_at(holding, "nation")),
               dumped(request));
    }
    create_each(game->demo, "units");

    struct hand hand = {game};
    assert_status(PATCH("olga", filled(&hand, WAR "/nations/$1"), "{'players':['alice']}"), 200);
    assert_status(PATCH("olga", filled(&hand, WAR "/nations/$2"), "{'players':['bob']}"), 200);
    for (int battle = 1; battle <= 2; battle++) {
        const char *sides = filled(&hand, SIDES);
        assert_status(POST("alice", WAR "/battles", "{'title':'First blood',%s,'sealed':%s}", sides,
                           battle == 2 ? "true" : "false"),
                      201);
        assert_status(POST("dora", text_of(WAR "/battles/%d/accept", battle), "{}"), 200);
    }
}
