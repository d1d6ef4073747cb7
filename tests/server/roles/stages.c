/* The steps that bring a campaign to each stage. */
#include "roles/stages.h"

#define ECONOMY                                                                                    \
    "ruleset \\'Gold\\'\\nbased on world-story\\nnation\\n  gold: 0 to 99, default 0, changing\\n" \
    "action rest: 1 attacker\\n  attacker.nation.gold += 1\\n"

static const struct step {
    enum stage stage;
    const char *user;
    const char *path;
    const char *body;
    const char *method; /* if it is not POST */
} STEPS[] = {
    {PEACE, "olga", "/directors", "{'user':'dora'}"},
    {PEACE, "olga", "/directors", "{'user':'dirk'}"},
    {PEACE, "olga", "/directors", "{'user':'cora'}"},
    {PEACE, "olga", "/nations", "{'name':'North','players':['alice']}"},
    {PEACE, "olga", "/units",
     "{'id':'tanks','nation':'north','name':'T','stats':{'class':'light-tank','ready':9}}"},
    {PEACE, "dora", "/units/tanks/reviews", "{'verdict':'upheld','reason':'This is entry 7.'}"},
    {PEACE, "olga", "/members", "{'user':'mia'}"},
    {PEACE, "olga", "/nations", "{'name':'South','players':['bob','cora']}"},
    {PEACE, "olga", "/nations", "{'name':'East','players':['carol']}"},
    {PEACE, "olga", "/units",
     "{'id':'guns','nation':'south','name':'G','stats':{'class':'artillery','ready':9}}"},
    {PEACE, "olga", "/technologies", "{'name':'Radar'}"},
    {PEACE, "olga", "/technologies", "{'name':'Jets'}"},
    {PEACE, "olga", "/nations/north/technologies", "{'technology':'radar'}"},
    {PEACE, "olga", "/nations/east/technologies", "{'technology':'jets'}"},
    {REQUESTED, "alice", "/battles", "{'title':'T','sides':[['north'],['south']],'sealed':true}"},
    {OPEN, "dora", "/battles/1/accept", "{}"},
    {OPEN, "dora", "/battles/1/rounds", "{}"},
    {FILED, "alice", "/battles/1/attacks", SHOT},
    {SEALED, "bob", "/battles/1/attacks/1/seal", "{'hash':'" SECRET_HASH "'}"},
    {APPROVED, "dora", "/battles/1/attacks/1/approve", "{}"},
    {REVEALED, "bob", "/battles/1/attacks/1/reveal", "{'secret':'" SECRET "'}"},
    {RULED, "dora", "/battles/1/attacks/1/roll", "{}"},
    {RULED, "dora", "/battles/1/attacks/1/rulings", "{'text':'This is entry 24.'}"},
    {DISPUTED, "bob", "/battles/1/attacks/1/dispute", "{'reason':'r'}"},
    {REINFORCED, "dora", "/battles/1/nations", "{'nation':'east','side':0}"},
    {HIDDEN, "alice", "/battles/1/orders", "{'secret':true,'attacks':[" SHOT "]}"},
    {HIDDEN, "alice", "/secrets", "{'nation':'north','text':'t'}"},
    {HIDDEN, "dora", "/rolls", "{'formula':'d6','purpose':'p','secret':true}"},
    {ASKED, "dora", "/rolls", "{'formula':'d6'}"},
    {ASKED, "olga", "/rules", "{'ruleset':'" ECONOMY "','reason':'r'}", "PUT"},
    {ASKED, "olga", "", "{'upkeep':'requests'}", "PATCH"},
    {ASKED, "dora", "/turns", "{}"},
    {ASKED, "alice", "/units", "{'nation':'north','name':'U','stats':{'class':'bomber'}}"},
    {ASKED, "alice", "/nations/north/actions", REST},
};

/* What is known by its entry has that number: 28 is the first of HIDDEN. */
static const char *const PLACES[][2] = {
    {"{battle}", "1"},   {"{attack}", "1"},     {"{round}", "1"},          {"{user}", "dirk"},
    {"{unit}", "tanks"}, {"{nation}", "north"}, {"{technology}", "radar"}, {"{seq}", "7"},
    {"{review}", "7"},   {"{ruling}", "24"},    {"{orders}", "28"},        {"{secret}", "29"},
    {"{roll}", "30"},    {"{turn}", "1"},       {"{request}", "1"},        {"{action}", "1"},
};

bool succeeded(const struct response *response)
{
    return response->status >= 200 && response->status < 300;
}

const char *campaign_at(enum stage stage)
{
    static int made;
    const char *campaign = header_of(
        POST("olga", "/v1/campaigns", "{'name':'c%d','system':'world-story'}", ++made), "Location");
    for (const struct step *step = STEPS; step < STEPS + COUNT(STEPS); step++) {
        if (step->stage > stage)
            break;
        const struct response *response =
            CALL(step->method ? step->method : "POST", step->user,
                 text_of("%s%s", campaign, step->path), .body = json_text("%s", step->body));
        cr_assert(succeeded(response), "%s: %s", response->request, response->text);
    }
    return campaign;
}

const char *path_in(const char *campaign, const char *pattern)
{
    const char *path = text_of("%s%s", campaign, pattern + strlen(CAMPAIGN));
    for (size_t index = 0; index < COUNT(PLACES); index++) {
        const char *place = strstr(path, PLACES[index][0]);
        if (place)
            path = text_of("%.*s%s%s", (int)(place - path), path, PLACES[index][1],
                           place + strlen(PLACES[index][0]));
    }
    return path;
}
