/* Each statement of each kind of request fails in turn. After one has, the store finds nothing, and
 * the code that runs on must neither crash nor pass that off as an answer. */
#include "durability/disk.h"
#include "harness/harness.h"

#include <errno.h>
#include <unistd.h>

TestSuite(statements, .init = start_war_on_disk, .fini = finish_test, .timeout = TEST_SECONDS);

#define BATTLE WAR "/battles/1"
#define ATTACK BATTLE "/attacks/1"
#define SHOT "{'action':'shot','attackers':['north-tanks'],'defenders':['south-tanks'],'note':'n'}"

struct step {
    const char *method;
    const char *user;
    const char *path;
    const char *body;
    const char *header;
};

static int refusals;

static const struct response *take_despite_faults(struct step step)
{
    /* The last write woke the sender of webhooks, which would otherwise often take the fault. */
    usleep(20 * 1000);
    struct client_call call = {step.method, step.user, step.path,
                               step.body ? json_text("%s", step.body) : NULL,
                               .headers = {step.header}};
    for (int point = 0;; point++) {
        disk_fail(FAULT_STATEMENT, point, 1, EIO);
        const struct response *response = send_call(call);
        bool failed = disk_mend();
        /* A statement may also fail once the answer is settled, or in the background. */
        if (!failed || response->status / 100 == 2) {
            cr_assert_eq(response->status / 100, 2, "%s: %s", response->request, response->text);
            cr_assert(failed || point > 0, "%s met no fault", response->request);
            refusals += point;
            return response;
        }
        cr_assert_eq(response->status, 503, "%s, at statement %d: %s\n%s", response->request, point,
                     response->text, response->status ? "" : strstr(daemon_err(), "rror"));
    }
}

static void take_all(const struct step *steps)
{
    for (; steps->method; steps++)
        take_despite_faults(*steps);
    cr_assert_gt(refusals, 0, "No fault reached a request, so nothing was tested.");
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(statements, of_running_a_campaign)
{
    take_all((const struct step[]){
        {"POST", "olga", "/v1/campaigns", "{'name':'Peace','system':'world-story'}"},
        {"PATCH", "olga", WAR, "{'name':'The Long War'}"},
        {"PUT", "olga", WAR "/rules", "{'rules':{},'reason':'r'}"},
        {"POST", "olga", WAR "/members", "{'user':'oscar'}", "Idempotency-Key: k"},
        {"POST", "olga", WAR "/members", "{'user':'oscar'}", "Idempotency-Key: k"},
        {"POST", "olga", WAR "/directors", "{'user':'oscar'}"},
        {"POST", "olga", WAR "/directors/oscar/revoke", "{'reason':'r'}"},
        {"DELETE", "olga", WAR "/members/oscar"},
        {"POST", "olga", WAR "/invites", "{'nation':'east'}"},
        {"POST", "admin", "/v1/users", "{'name':'nina'}"},
        {"POST", "olga", "/v1/me/tokens", "{'name':'bot'}"},
        {0},
    });
}

Test(statements, of_upkeep)
{
    take_all((const struct step[]){
        {"POST", "olga", WAR "/nations", "{'name':'West','players':['mia']}"},
        {"PATCH", "olga", WAR "/nations/west", "{'science_adjustment':5}"},
        {"POST", "mia", WAR "/technologies", "{'name':'Radar'}"},
        {"PATCH", "olga", WAR "/technologies/radar", "{'name':'Early Radar'}"},
        {"POST", "mia", WAR "/nations/west/technologies", "{'technology':'radar'}"},
        {"POST", "olga", WAR "/nations/east/technologies", "{'technology':'radar','from':'west'}"},
        {"POST", "mia", WAR "/units",
         "{'nation':'west','name':'A','technology':'radar','stats':{'class':'frigate'}}"},
        {"PATCH", "mia", WAR "/units/west-a", "{'stats':{'ready':3}}"},
        {"POST", "dora", WAR "/units/west-a/reviews",
         "{'verdict':'reclassified','stats':{'class':'infantry'},'reason':'r'}"},
        {"POST", "olga", WAR "/units", "name,nation,class\nA,west,frigate\nB,west,frigate",
         "Content-Type: text/csv"},
        {0},
    });
}

Test(statements, of_a_battle)
{
    take_all((const struct step[]){
        {"POST", "alice", WAR "/battles", "{'title':'T','sides':[['north'],['south']]}"},
        {"POST", "dora", BATTLE "/accept", "{}"},
        {"POST", "dora", BATTLE "/nations", "{'nation':'east','side':0}"},
        {"POST", "dora", BATTLE "/rounds", "{}"},
        {"POST", "alice", BATTLE "/attacks", SHOT},
        {"POST", "bob", ATTACK "/answer", "{'note':'n'}"},
        {"POST", "dora", ATTACK "/approve", "{'repeat':2,'reason':'r'}"},
        {"POST", "dora", ATTACK "/roll", "{}"},
        {"POST", "dora", ATTACK "/rulings", "{'text':'t'}"},
        {0},
    });
}

Test(statements, of_ending_a_battle)
{
    const char *battle = war_battle();
    war_shot(battle);
    take_despite_faults((struct step){"POST", "dora", BATTLE "/roll", "{}"});
    war_shot(battle);
    take_despite_faults((struct step){"POST", "dora", BATTLE "/close", "{}"});
    int rejection = number_at(GET(NULL, BATTLE "/attacks/2"), "/entry");
    take_all((const struct step[]){{"POST", "olga", text_of(WAR "/log/%d/redact", rejection), "{}"},
                                   {0}});
}

Test(statements, of_reading)
{
    static const char *const PATHS[] = {
        "/v1/campaigns",
        "/v1/me",
        "/v1/me/inbox",
        WAR "/rules",
        WAR "/members",
        WAR "/directors",
        WAR "/nations",
        WAR "/nations/north",
        WAR "/units",
        WAR "/units/north-tanks",
        WAR "/units.csv",
        WAR "/battles",
        BATTLE,
        BATTLE "/nations",
        BATTLE "/rounds",
        BATTLE "/attacks",
        ATTACK,
        ATTACK "/odds",
        BATTLE "/attacks/2/odds",
        ATTACK "/receipt",
        WAR "/log?limit=3",
        WAR "/log/3",
        WAR "/audit",
        ATTACK "/report?format=text",
        BATTLE "/rounds/1/report?format=text",
        BATTLE "/report?format=text",
        NULL,
    };
    const char *battle = war_battle();
    assert_status(POST("dora", BATTLE "/rounds", "{}"), 201);
    assert_status(POST("dora", text_of("%s/roll", war_shot(battle)), "{}"), 200);
    war_shot(battle);
    assert_status(POST("dora", text_of("%s/reject", war_shot(battle)), "{'reason':'r'}"), 200);
    for (const char *const *path = PATHS; *path; path++) {
        const struct response *whole = GET("dora", "%s", *path);
        cr_assert_str_eq(take_despite_faults((struct step){"GET", "dora", *path})->text,
                         whole->text);
    }
    cr_assert_gt(refusals, 0, "No fault reached a request, so nothing was tested.");
}
