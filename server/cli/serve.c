/* herald serve */
#include "accounts/link.h"
#include "accounts/user.h"
#include "api/api.h"
#include "cli/commands.h"
#include "cli/demo.h"
#include "cli/options.h"
#include "cli/settings.h"
#include "datadir/restore.h"
#include "interactions/desk.h"
#include "ledger/writer.h"

#include <signal.h>
#include <stdio.h>

/* Blocked before any thread starts, so that each inherits the mask and only sigwait() sees them. */
static sigset_t block_stop_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    /* A closed socket and a file past its size limit are errors to report, not to die of. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return signals;
}

struct setup {
    const char *public_url;
    json_t *link;
};

static bool issue_setup_link(void *context, struct store *db)
{
    struct setup *setup = context;
    setup->link = link_issue(db, LINK_SETUP, "", setup->public_url);
    return true;
}

static bool offer_setup(struct api *api, struct herald_error *error)
{
    struct setup setup = {api->public_url};
    bool stored = writer_run(api->writer, issue_setup_link, &setup, error);
    if (stored)
        printf("There are no users yet. Open this link, which works once, to create the admin:\n\n"
               "  %s\n\n",
               herald_text_at(setup.link, "url"));
    json_decref(setup.link);
    return stored;
}

/* With a doubtful clock the server still serves reads; but a backup's first start signs entries. */
static bool check_clock(const struct settings *settings, struct store *db,
                        struct herald_error *error)
{
    struct clock_guard guard;
    bool believed = api_guard_clock(&guard, settings, db, error);
    if (!believed && store_exists(db, "SELECT 1 FROM backup_mark"))
        return false;
    if (!believed || clock_guard_is_behind(&guard, clock_read(), error))
        fprintf(stderr, "herald: %s\n", error->detail);
    return true;
}

static bool open_to_discord(struct api *api, struct desk **desk, struct herald_error *error)
{
    if (!api->settings.discord_public_key)
        return true;
    *desk = desk_open(api, error);
    return *desk != NULL;
}

static void stop(struct api *api, struct desk *desk)
{
    desk_close(desk);
    api_stop(api);
    desk_free(desk);
}

int serve_command(int argc, char **argv)
{
    struct settings settings;
    int status;
    if (!settings_read(&settings, argc, argv, &status))
        return status;
    sigset_t stop_signals = block_stop_signals();

    struct herald_error error;
    directory_auto *directory = directory_open(settings.data, &error);
    if (!directory || !check_clock(&settings, directory->db, &error) ||
        !restore_if_marked(directory, &error))
        return complain(&error, 1);
    bool is_new = !user_any(directory->db);
    struct api *api = api_start(&settings, directory, &error);
    if (!api)
        return complain(&error, 1);

    struct desk *desk = NULL;
    /* After the port is ours, or a refused start would use up the one chance to show the tokens. */
    if (!open_to_discord(api, &desk, &error) ||
        (is_new && !(settings.demo ? demo_stage : offer_setup)(api, &error))) {
        stop(api, desk);
        return complain(&error, 1);
    }
    if (settings.demo && !is_new)
        printf("%s already has users, so no demo was made. Use --data with an empty directory.\n",
               settings.data);
    printf("Herald is listening on %s\n", api->listening_url);
    fflush(stdout);

    int received;
    sigwait(&stop_signals, &received);
    stop(api, desk);
    return 0;
}
