/* `herald watch`: keeps a verified copy of a campaign's log on a player's own computer. */
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/watch_update.h"

#include <herald/memory.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    EXIT_CAUGHT_HOST = 1,
    EXIT_CANNOT_JUDGE = 2,
    RETRY_SECONDS = 3,
    /* Each update writes the file anew, so a large one is updated less often. */
    ENTRIES_PER_SECOND_OF_REST = 10000,
};

static volatile sig_atomic_t stopping;

static void note_stop(int signal_number)
{
    (void)signal_number;
    stopping = true;
}

/* Stopping between steps leaves no draft behind, and nor does failing to write one. */
static void handle_signals(void)
{
    struct sigaction action = {.sa_handler = note_stop};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    signal(SIGXFSZ, SIG_IGN);
}

static void announce(const struct log_copy *copy)
{
    const struct herald_findings *findings = log_copy_findings(copy);
    printf("%s is sound and up to date: %lld %s, ending at %lld:%s\n", copy->path,
           (long long)copy->entries, copy->entries == 1 ? "entry" : "entries",
           (long long)copy->entries, findings->hash);
    fflush(stdout);
}

static int report_failure(const struct update *update, enum update_result result)
{
    herald_text_auto *proof_path = update->proof_path;
    complain(&update->error, 0);
    if (update->copy->entries)
        fprintf(stderr, "Your copy, %s, is kept as it was.\n", update->copy->path);
    if (proof_path)
        fprintf(stderr,
                "The two lines that prove it are in %s: yours, and then the host's.\n"
                "Keep both files, and show them to your group.\n",
                proof_path);
    return result == UPDATE_CAUGHT_HOST ? EXIT_CAUGHT_HOST : EXIT_CANNOT_JUDGE;
}

/* A host that restores a backup is away for a while first, and a witness must see it come back. */
static enum update_result update_patiently(struct update *update, unsigned patience)
{
    enum update_result result = update_copy(update);
    if (result == UPDATE_HOST_AWAY && patience && !stopping)
        fprintf(stderr, "herald: %s Trying again for up to %u seconds.\n", update->error.detail,
                patience);
    for (unsigned waited = 0; result == UPDATE_HOST_AWAY && waited < patience && !stopping;
         waited += RETRY_SECONDS) {
        sleep(RETRY_SECONDS);
        result = update_copy(update);
    }
    return result;
}

static int keep_watching(struct update *update, unsigned patience)
{
    const struct log_copy *copy = update->copy;
    while (!stopping) {
        int64_t known = copy->entries;
        sleep(1 + (unsigned)(known / ENTRIES_PER_SECOND_OF_REST));
        if (!host_await_news(update->host, known) && !stopping)
            sleep(RETRY_SECONDS);
        enum update_result result = update_patiently(update, patience);
        if (result == UPDATE_HOST_AWAY && stopping)
            break;
        if (result != UPDATE_DONE)
            return report_failure(update, result);
        if (copy->entries > known)
            announce(copy);
    }
    return 0;
}

static bool require_path(const char *path, struct herald_error *error)
{
    return (path && path[0]) ||
           herald_fail(error, HERALD_INVALID, "", "Say where to keep the copy, with --log FILE.");
}

static bool require_same_campaign(const struct update *update, struct herald_error *error)
{
    const char *kept = log_copy_findings(update->copy)->campaign;
    return !kept[0] || strcmp(kept, update->host->campaign) == 0 ||
           herald_fail(error, HERALD_INVALID, "",
                       "%.200s is a copy of the campaign \"%s\", not of \"%.64s\". Give each "
                       "campaign a file of its own.",
                       update->copy->path, kept, update->host->campaign);
}

int watch_command(int argc, char **argv)
{
    const char *token = NULL;
    json_auto_t *keys = json_array();
    log_copy_auto copy = {.keys = keys};
    bool once = false;
    unsigned patience = 900;
    const struct flag flags[] = {
        {"token", "TOKEN", "A member's token, for a private campaign", .text = &token},
        {"log", "FILE", "Where to keep the copy", .text = &copy.path},
        {"key", "HEX", "The public key that should sign it; after a move, the new one",
         .list = keys},
        {"once", .help = "Bring the copy up to date, and exit", .on = &once},
        {"patience", "SECONDS", "How long to wait for a host that goes away", .number = &patience},
        {0},
    };
    const struct usage usage = {
        "watch",
        "URL",
        "Keeps a verified copy of the log of the campaign at URL, and fetches only what is new.\n"
        "Exits 1 if the host has shortened or rewritten the log, or it is not sound, and 2 if the\n"
        "host cannot be reached or the log cannot be judged.",
        flags,
        .least_operands = 1,
        .most_operands = 1,
        .from_environment = true,
    };
    int status;
    char **operands = options_parse(&usage, argc, argv, &status);
    if (!operands)
        return status;

    struct herald_error error;
    host_auto host = {.stopping = &stopping};
    struct update update = {&host, &copy};
    if (!require_path(copy.path, &error) || !options_tidy_keys(keys, &error) ||
        !host_open(&host, operands[0], token, &error) || !log_copy_open(&copy, &error) ||
        !require_same_campaign(&update, &error))
        return complain(&error, EXIT_CANNOT_JUDGE);

    handle_signals();
    enum update_result result = update_copy(&update);
    if (result != UPDATE_DONE)
        return report_failure(&update, result);
    announce(&copy);
    return once ? 0 : keep_watching(&update, patience);
}
