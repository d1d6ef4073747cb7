/* The subcommands, the data directory, and starting and stopping. */
#include "harness/harness.h"

#include <pthread.h>

TestSuite(command_line, .fini = finish_test, .timeout = TEST_SECONDS);

#define SERVE "timeout 20 herald serve --data data --listen 127.0.0.1:0"
#define SHOT_WITH(more)                                                                            \
    json_text("{'action':'shot','attackers':[{'id':'tanks','science':210,"                         \
              "'stats':{'class':'main-battle-tank'}}],"                                            \
              "'defenders':[{'id':'guns','stats':{'class':'artillery'}}]" more "}")

Test(command_line, help_and_version_succeed_and_a_mistake_offers_the_right_word)
{
    assert_contains(shell("herald --help")->out, "verify");
    assert_contains(shell("herald --version")->out, "herald " HERALD_VERSION);
    assert_contains(shell("herald serve --help")->out, "127.0.0.1:8080");
    assert_status(shell("herald verfy"), 2);
    assert_contains(shell("herald verfy")->err, "\"verify\"");
    assert_contains(shell("herald user")->err, "\"user add\"");
    assert_contains(shell("herald user tokn x")->err, "\"user token\"");
    assert_contains(shell("herald serve")->err, "--data");
}

Test(command_line, user_add_prints_a_token_alone_and_user_token_another)
{
    const struct run *added = shell("herald user add ada --data data --admin");
    cr_assert_eq(strcspn(added->out, " \n"), strlen(added->out) - 1);
    assert_status(shell("herald user add ada --data data"), 1);
    assert_status(shell("herald user add 'Ada L' --data data"), 2);
    assert_status(shell("herald user token nobody --data data"), 1);
    remember_token("ada", shell("herald user token ada --data data | tr -d '\\n'")->out);

    daemon_start(0);
    assert_like(GET("ada", "/v1/me"), "", "{'name':'ada','admin':true}");
}

Test(command_line, each_flag_is_also_a_variable)
{
    daemon_start(.environment = "HERALD_PUBLIC_URL=https://war.example/");
    assert_at(GET(NULL, "/v1/server"), "/public_url", "'https://war.example'");
}

Test(command_line, a_second_writer_is_refused)
{
    start_herald();
    assert_contains(shell(SERVE)->err, "in use by another herald");
    assert_status(shell("herald user add ada --data data"), 1);
    assert_status(GET(NULL, "/healthz"), 200);
}

Test(command_line, the_key_is_private_and_must_be_the_one_that_signed_the_logs)
{
    start_war();
    daemon_stop();
    cr_assert_str_eq(shell("stat -c %%a data/signing.key")->out, "600\n");

    const struct run *missing = shell("mv data/signing.key kept.key && " SERVE);
    assert_status(missing, 1);
    assert_contains(missing->err, "missing");
    assert_status(shell("test -e data/signing.key"), 1);

    const struct run *wrong =
        shell("herald user add ada --data other && cp other/signing.key data && " SERVE);
    assert_status(wrong, 1);
    assert_contains(wrong->err, "not the key of the logs");

    shell("mv kept.key data/signing.key");
    daemon_start(0);
}

Test(command_line, a_database_from_a_newer_herald_is_refused_untouched)
{
    shell("herald user add ada --data data && sqlite3 data/herald.db 'PRAGMA user_version = 999'"
          " && cp data/herald.db before.db");
    const struct run *refused = shell(SERVE);
    assert_status(refused, 1);
    assert_contains(refused->err, "newer Herald");
    assert_status(shell("cmp data/herald.db before.db"), 0);
}

static void *add_technologies(void *answered)
{
    int *count = answered;
    while (POST("olga", WAR "/technologies", "{'name':'%p %d'}", answered, *count)->status == 201)
        ++*count;
    return NULL;
}

Test(command_line, sigterm_answers_every_write_that_it_keeps)
{
    enum {
        WRITERS = 8
    };
    start_war();
    int before = number_at(GET(NULL, WAR), "/entries");
    pthread_t threads[WRITERS];
    int answered[WRITERS] = {0};
    for (size_t index = 0; index < WRITERS; index++)
        pthread_create(&threads[index], NULL, add_technologies, &answered[index]);
    while (number_at(GET(NULL, WAR), "/entries") < before + 40)
        continue;
    daemon_stop();

    int total = 0;
    for (size_t index = 0; index < WRITERS; index++) {
        pthread_join(threads[index], NULL);
        total += answered[index];
    }
    daemon_start(0);
    assert_at(GET(NULL, WAR), "/entries", "%d", before + total);
}

Test(command_line, resolve_explains_itself_and_says_that_it_is_unofficial)
{
    const struct run *text = shell_fed(SHOT_WITH(",'dice':[3,4]"), "herald resolve world-story");
    assert_contains(text->out, "unofficial");
    assert_contains(text->out, "-2  Scientific Advancement 210, attacking");
    assert_contains(text->out, "total = 3");

    workspace_write("shot.json", SHOT_WITH(",'dice':[3,4]"));
    const struct run *json = shell("herald resolve world-story shot.json --json");
    assert_at(json, "/official", "false");
    assert_at(json, "/exchanges/0/outcome", "'destroyed'");

    const struct run *short_of_dice =
        shell_fed(SHOT_WITH(",'dice':[3]"), "herald resolve world-story");
    assert_status(short_of_dice, 1);
    assert_contains(short_of_dice->err, "/dice");
    assert_contains(shell("herald resolve world-story none.json")->err, "No such file");
}

Test(command_line, odds_are_drawn_as_bars)
{
    const struct run *bars = shell_fed(SHOT_WITH(""), "herald odds world-story");
    assert_contains(bars->out, "exact");
    assert_contains(bars->out, text_of(" 83.3%%  %s\n", repeated("#", 33)));

    const char *long_shot = "{'action':'dice','situation':{'count':11,'sides':2}}";
    assert_lacks(shell_fed(json_text("%s", long_shot), "herald odds world-story")->out, " 0.0%");
}
