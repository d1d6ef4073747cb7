/* Fuzzes the reading and replay of a log. The target plays a dishonest host: it numbers, chains and
 * signs each line that is JSON and has no "sig", so that the law judges it. Other lines stay as
 * they are. */
#include "fuzz.h"
#include "logfile/audit_file.h"
#include "projection/replay.h"
#include "views/attack.h"
#include "views/battle.h"

#include <stdlib.h>
#include <string.h>

struct forger {
    struct herald_signer signer;
    json_int_t seq;
    char hash[HERALD_HEX_SIZE];
};

static void complete(const struct forger *forger, json_t *line)
{
    json_t *entry = json_object_get(line, "entry");
    json_object_update_missing_new(entry, json_pack("{s:i, s:s, s:I, s:s, s:s}", "v", 1, "campaign",
                                                    "war", "seq", forger->seq + 1, "prev",
                                                    forger->hash, "time", "2030-01-01T00:00:00Z"));
    json_t *data = json_object_get(entry, "data");
    json_object_update_existing_new(data,
                                    json_pack("{s:s}", "public_key", forger->signer.public_key));

    const json_t *text = json_object_get(line, "text");
    if (!text)
        return;
    char hash[HERALD_HEX_SIZE];
    herald_hash_text(herald_text_at(text, "salt"), herald_text_at(text, "body"), hash);
    json_object_update_missing_new(entry, json_pack("{s:s}", "text", hash));
}

static bool write_signed(struct forger *forger, const char *text, size_t length, FILE *out)
{
    json_auto_t *line = json_loadb(text, length, JSON_REJECT_DUPLICATES, NULL);
    if (!json_object_get(line, "entry") || json_object_get(line, "sig"))
        return false;
    complete(forger, line);
    struct herald_error error;
    size_t size;
    char *bytes = herald_json_canonical(json_object_get(line, "entry"), &size, &error);
    if (!bytes)
        return false;

    char signature[HERALD_SIGNATURE_SIZE];
    herald_sign(&forger->signer, bytes, size, signature);
    herald_hash(bytes, size, forger->hash);
    forger->seq++;
    free(bytes);
    json_object_set_new(line, "sig", json_string(signature));
    return json_dumpf(line, out, JSON_COMPACT) == 0 && fputc('\n', out) != EOF;
}

/* Gives the number of lines that it signed. */
static int64_t forge(const char *text, size_t size, FILE *out)
{
    struct forger forger = {0};
    memset(forger.hash, '0', sizeof forger.hash - 1);
    herald_signer_init(&forger.signer, (unsigned char[32]){1});
    for (const char *end = text + size; text < end;) {
        const char *newline = memchr(text, '\n', (size_t)(end - text));
        size_t length = (size_t)((newline ? newline + 1 : end) - text);
        if (!write_signed(&forger, text, length, out))
            fwrite(text, 1, length, out);
        text += length;
    }
    return forger.seq;
}

/* An imported log is served, so whatever is sound must be fit to show. */
static void require_fit_to_serve(struct store *db, const char *campaign)
{
    struct herald_error error = {0};
    act_auto act = {db, &error};
    require(act_open_as_host(&act, campaign, ""), "%s", error.detail);
    for (int64_t battle = 1; act_take_battle(&act, battle); battle++) {
        json_auto_t *view = battle_view(&act);
        require_shape("battle", view);
        for (int64_t attack = 1; act_take_attack(&act, attack); attack++) {
            json_auto_t *shown = attack_view(&act);
            require_shape("attack", shown);
        }
    }
    require(!store_failed(db, &error), "%s", error.detail);
}

static bool audit(FILE *file, int64_t signed_lines)
{
    struct store *db = fuzz_store();
    verifier_auto *verifier =
        herald_verifier_new((struct herald_verify_options){.follows_any_move = true});
    const struct herald_findings *found = herald_verifier_findings(verifier);
    struct projection projection = {db};
    projection_follow(&projection, verifier);
    store_begin(db);
    bool sound = audit_file(&(struct file_audit){verifier, file});
    require(sound == (found->verdict == HERALD_SOUND), "%s", found->error.detail);
    if (sound) {
        require(found->entries >= signed_lines, "A line was skipped.");
        require_fit_to_serve(db, found->campaign);
    } else {
        require_clear(&found->error);
        require(found->verdict != HERALD_UNSOUND || found->bad_seq > 0, "No entry is blamed: %s",
                found->error.detail);
    }
    store_rollback(db);
    return sound;
}

bool fuzz(const char *text, size_t size)
{
    char *log;
    size_t log_size;
    FILE *out = open_memstream(&log, &log_size);
    int64_t signed_lines = forge(text, size, out);
    fclose(out);

    FILE *file = fmemopen(log, log_size, "r");
    bool sound = audit(file, signed_lines);
    fclose(file);
    free(log);
    return sound;
}
