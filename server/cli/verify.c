/* `herald verify`: audits a saved log, offline. */
#include "cli/commands.h"
#include "cli/findings.h"
#include "cli/options.h"
#include "logfile/saved_file.h"

#include <unistd.h>

static bool read_receipts(struct receipts *receipts, const json_t *arguments,
                          struct herald_error *error)
{
    size_t index;
    json_t *argument;
    json_array_foreach (arguments, index, argument)
        if (!receipts_add(receipts, json_string_value(argument), error))
            return false;
    return true;
}

static int audit(const char *path, json_t *keys, const json_t *receipt_arguments, bool as_json)
{
    verifier_auto *verifier = herald_verifier_new((struct herald_verify_options){keys});
    struct herald_error *error = &verifier->findings.error;
    receipts_auto receipts = {0};
    bool ready =
        options_tidy_keys(keys, error) && read_receipts(&receipts, receipt_arguments, error);
    file_auto *file = ready ? saved_file_open(path, error) : NULL;

    struct file_audit audit = {verifier, file, &receipts, findings_show_progress};
    if (file)
        audit_file(&audit);
    else
        verifier_abandon(verifier);
    findings_end_progress();

    if (as_json)
        findings_print_json(&verifier->findings);
    else
        findings_print_summary(&audit);
    return (int)verifier->findings.verdict;
}

int verify_command(int argc, char **argv)
{
    json_auto_t *keys = json_array();
    json_auto_t *receipt_arguments = json_array();
    bool as_json = false;
    const struct flag flags[] = {
        {"key", "HEX", "The public key that should have signed it; after a move, the new one",
         .list = keys},
        {"receipt", "FILE|SEQ:HASH", "Something saved earlier, which must still stand in it",
         .list = receipt_arguments},
        {"json", .help = "Print the findings as JSON", .on = &as_json},
        {0},
    };
    const struct usage usage = {
        "verify", "FILE",
        "Audits a campaign's saved log (- for standard input): its signatures, its order, that\n"
        "each entry was lawful, and every roll. Exits 0 if it is sound, 1 if not, 2 if it cannot\n"
        "judge.",
        flags, .most_operands = 1};
    int status;
    char **operands = options_parse(&usage, argc, argv, &status);
    if (!operands)
        return status;
    if (!operands[0] && isatty(STDIN_FILENO))
        return complain(&(struct herald_error){HERALD_INVALID, "", "Name the log's file."}, 2);

    return audit(operands[0] ? operands[0] : "-", keys, receipt_arguments, as_json);
}
