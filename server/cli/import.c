/* `herald import`: continues a campaign here from its log alone, all or nothing. */
#include "accounts/user.h"
#include "cli/commands.h"
#include "cli/findings.h"
#include "cli/options.h"
#include "datadir/directory.h"
#include "ledger/ledger.h"
#include "logfile/saved_file.h"
#include "projection/replay.h"

struct destination {
    const char *data;
    const char *owner;
};

static int refuse_owner(struct destination to)
{
    fprintf(stderr,
            "herald: %s has no user named \"%s\" to own the campaign. Add one first:\n"
            "  herald user add %s --data %s\n",
            to.data, to.owner, to.owner, to.data);
    return 1;
}

static int refuse_log(const struct herald_findings *findings, struct destination to)
{
    fputs("herald: Nothing was imported. ", stderr);
    if (findings->error.code == HERALD_TAKEN && findings->bad_seq == 1)
        fprintf(stderr,
                "This campaign's id is already taken in %s. The id is signed into every entry and "
                "cannot change, so import into another data directory.\n",
                to.data);
    else
        findings_print_fault(findings, stderr);
    return (int)findings->verdict;
}

static void announce(const struct herald_findings *findings, const struct act *act)
{
    const struct campaign *campaign = act->campaign;
    printf("Imported \"%s\" up to %lld:%s, and moved it here.\n"
           "%s owns it, and gives out its roles afresh. Any unrolled attacks have lapsed.\n\n"
           "Tell the players the new key. From now on they audit the log with:\n"
           "  herald verify %s.jsonl",
           campaign->id, (long long)findings->entries, findings->hash, act->actor.name,
           campaign->id);
    for (size_t move = 1; move < json_array_size(findings->keys); move++)
        printf(" --key %s", json_string_value(json_array_get(findings->keys, move)));
    printf(" --key %s\n", campaign->public_key);
}

/* The caller rolls back whatever this has not committed. */
static int take_in(FILE *file, struct directory *directory, struct destination to)
{
    struct herald_error error;
    if (!user_exists(directory->db, to.owner))
        return store_failed(directory->db, &error) ? complain(&error, 1) : refuse_owner(to);

    verifier_auto *verifier =
        herald_verifier_new((struct herald_verify_options){.follows_any_move = true});
    const struct herald_findings *findings = &verifier->findings;
    struct projection projection = {directory->db};
    projection_follow(&projection, verifier);
    bool sound = audit_file(&(struct file_audit){verifier, file, NULL, findings_show_progress});
    findings_end_progress();
    if (store_failed(directory->db, &verifier->findings.error))
        sound = verifier_abandon(verifier);
    if (!sound)
        return refuse_log(findings, to);

    act_auto act = {directory->db, &error, &directory->ledger};
    bool moved = act_open_as_host(&act, findings->campaign, to.owner) &&
                 ledger_submit(&act, &ENTRY_CAMPAIGN_MOVED, NULL);
    if (!store_conclude(directory->db, moved, &error))
        return complain(&error, 1);
    announce(findings, &act);

    /* An old copy of a line may have brought text that a later entry redacts. */
    return store_scrub(directory->db, &error) ? 0 : complain(&error, 0);
}

static int import(const char *path, struct destination to)
{
    struct herald_error error;
    file_auto *file = saved_file_open(path, &error);
    if (!file)
        return complain(&error, HERALD_CANNOT_JUDGE);
    if (!directory_has_database(to.data))
        return refuse_owner(to);
    directory_auto *directory = directory_open(to.data, &error);
    if (!directory)
        return complain(&error, 1);

    store_begin(directory->db);
    int status = take_in(file, directory, to);
    store_rollback(directory->db);
    return status;
}

int import_command(int argc, char **argv)
{
    struct destination to = {0};
    const struct flag flags[] = {
        {"data", "DIR", "The data directory, which no server may be using", .text = &to.data},
        {"owner", "NAME", "The user there who will own the campaign", .text = &to.owner},
        {0},
    };
    const struct usage usage = {
        "import",
        "FILE",
        "Audits a campaign's saved log (- for standard input) and continues it here, under this\n"
        "server's key. Roles are cleared and unrolled attacks lapse. If anything fails, nothing\n"
        "changes.",
        flags,
        .least_operands = 1,
        .most_operands = 1,
        .from_environment = true};
    int status;
    char **operands = options_parse(&usage, argc, argv, &status);
    if (!operands)
        return status;
    if (to.data && to.owner)
        return import(operands[0], to);
    fputs("herald: Say where it goes and whose it is: herald import FILE --data DIR --owner NAME\n",
          stderr);
    return 2;
}
