/* `herald rebuild` and `herald key rotate`: a host's work on a data directory that is not in use.
 */
#include "cli/commands.h"
#include "cli/options.h"
#include "datadir/restore.h"
#include "datadir/rotation.h"

#include <stdio.h>

static int run_on_directory(int argc, char **argv, const char *command, const char *summary,
                            int (*work)(const char *path))
{
    const char *data = NULL;
    const struct flag flags[] = {
        {"data", "DIR", "The data directory, which no server may be using", .text = &data},
        {0},
    };
    const struct usage usage = {command, "", summary, flags, .from_environment = true};
    int status;
    if (!options_parse(&usage, argc, argv, &status))
        return status;
    if (!data || !data[0]) {
        fprintf(stderr, "herald: Say which data directory: herald %s --data DIR\n", command);
        return 2;
    }
    if (!directory_has_database(data)) {
        fprintf(stderr, "herald: %s is not a data directory: it has no " DATABASE_FILE ".\n", data);
        return 1;
    }
    return work(data);
}

static int rebuild(const char *path)
{
    struct herald_error error;
    int64_t campaigns;
    if (!directory_rebuild(path, &campaigns, &error)) {
        fprintf(stderr, "herald: Nothing was changed. %s\n", error.detail);
        return 1;
    }
    printf("Checked the %s of %lld campaign%s in %s, and made the tables again.\n",
           campaigns == 1 ? "log" : "logs", (long long)campaigns, campaigns == 1 ? "" : "s", path);
    return 0;
}

int rebuild_command(int argc, char **argv)
{
    return run_on_directory(
        argc, argv, "rebuild",
        "Makes every table that follows from the logs again. Accounts, invites, webhooks and\n"
        "unrevealed seeds stay. If a log is not sound, nothing changes.",
        rebuild);
}

static int rotate(const char *path)
{
    struct herald_error error;
    directory_auto *directory = directory_open(path, &error);
    if (!directory)
        return complain(&error, 1);
    char old_key[HERALD_HEX_SIZE];
    copy_text(old_key, directory->signer.public_key);
    if (!restore_if_marked(directory, &error) || !rotate_key(directory, path, &error))
        return complain(&error, 1);
    printf("The old key has named the new one in every log.\n\n"
           "  Old key  %s\n  New key  %s\n\n"
           "Players can audit with either. Make a new backup: older ones hold the old key.\n",
           old_key, directory->signer.public_key);
    return 0;
}

int key_rotate_command(int argc, char **argv)
{
    return run_on_directory(
        argc, argv, "key rotate",
        "Gives the server a new signing key, which the old one names in every log. Auditing those\n"
        "logs then takes a Herald newer than 1.0.0.",
        rotate);
}
