/* `herald verify`: audits a saved log, offline. */
#include "cli/commands.h"
#include "cli/findings.h"
#include "cli/options.h"
#include "ledger/saved_file.h"

#include <sodium.h>
#include <string.h>
#include <unistd.h>

/* Checks each key, and spells it as a log does. */
static bool tidy_keys(json_t *keys, struct herald_error *error)
{
    size_t index;
    json_t *key;
    json_array_foreach (keys, index, key) {
        unsigned char bytes[crypto_sign_PUBLICKEYBYTES];
        size_t size = 0;
        if (sodium_hex2bin(bytes, sizeof bytes, json_string_value(key), json_string_length(key),
                           " \r\n", &size, NULL) != 0 ||
            size != sizeof bytes)
            return herald_fail(error, HERALD_INVALID, "",
                               "--key takes 64 hex characters, such as the public_key at "
                               "/v1/server, not \"%.200s\".",
                               json_string_value(key));
        char hex[HERALD_HEX_SIZE];
        json_string_set(key, sodium_bin2hex(hex, sizeof hex, bytes, size));
    }
    return true;
}

static bool read_receipts(struct replay *replay, const json_t *arguments)
{
    size_t index;
    json_t *argument;
    json_array_foreach (arguments, index, argument)
        if (!receipts_add(replay->receipts, json_string_value(argument), &replay->error))
            return false;
    return true;
}

static bool audit(struct replay *replay, const char *path)
{
    file_auto *file = saved_file_open(path, &replay->error);
    struct store *scratch = file ? store_open_scratch(&replay->error) : NULL;
    if (!scratch)
        return replay_abandon(replay);

    replay->file = file;
    store_begin(scratch);
    bool sound = replay_run(replay, scratch);
    store_close(scratch);
    findings_end_progress();
    return sound;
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

    receipts_auto receipts = {0};
    replay_auto replay = {
        .known_keys = keys, .receipts = &receipts, .show_progress = findings_show_progress};
    if (tidy_keys(keys, &replay.error) && read_receipts(&replay, receipt_arguments))
        audit(&replay, operands[0] ? operands[0] : "-");
    else
        replay_abandon(&replay);

    if (as_json)
        findings_print_json(&replay);
    else
        findings_print_summary(&replay);
    return (int)replay.verdict;
}
