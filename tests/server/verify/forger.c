/* Editing and signing a log as only its host could. */
#include "verify/forger.h"

#include <sodium.h>

static void release_json(void *json)
{
    json_decref(json);
}

json_t *forger_take_log(void)
{
    json_t *log = keep(json_array(), release_json);
    char *rest = workspace_read(war_save_log());
    for (char *line; (line = strsep(&rest, "\n")) && *line;)
        cr_assert_eq(json_array_append_new(log, json_loads(line, 0, NULL)), 0, "%s", line);
    return log;
}

static json_t *entry_of(const json_t *log, int seq)
{
    json_t *entry = json_object_get(json_array_get(log, (size_t)seq - 1), "entry");
    cr_assert(entry, "The log has no entry %d.", seq);
    return entry;
}

int forger_find(const json_t *log, const char *type, int nth)
{
    int seq = 0;
    while (nth)
        nth -= strcmp(string_at(entry_of(log, ++seq), "/type"), type) == 0;
    return seq;
}

json_t *forger_read(const json_t *log, int seq, const char *pointer)
{
    json_t *value = value_at(entry_of(log, seq), pointer);
    cr_assert(value, "Entry %d has no %s.", seq, pointer);
    return value;
}

void forger_set(json_t *log, int seq, const char *pointer, const char *format, ...)
{
    const char *text = json_text("%s", FORMAT_ARGUMENTS(format));
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
    const char *name = strrchr(pointer, '/') + 1;
    json_t *parent = forger_read(log, seq, text_of("%.*s", (int)(name - pointer - 1), pointer));
    int failed = json_is_array(parent) ? json_array_set_new(parent, strtoul(name, NULL, 10), value)
                                       : json_object_set_new(parent, name, value);
    cr_assert(!failed, "Cannot set %s to %s.", pointer, text);
}

void forger_end_at(json_t *log, int seq)
{
    while (json_array_size(log) > (size_t)seq)
        json_array_remove(log, (size_t)seq);
}

int forger_append(json_t *log, const char *actor, const char *type, const json_t *data)
{
    int last = (int)json_array_size(log);
    json_array_append_new(log, json_pack("{s:{s:O, s:s, s:O, s:s, s:s, s:o}}", "entry", "v",
                                         forger_read(log, last, "/v"), "campaign", "war", "time",
                                         forger_read(log, last, "/time"), "actor", actor, "type",
                                         type, "data", json_deep_copy(data)));
    return last + 1;
}

static void read_secret(unsigned char secret[crypto_sign_SECRETKEYBYTES])
{
    unsigned char seed[crypto_sign_SEEDBYTES];
    unsigned char public_key[crypto_sign_PUBLICKEYBYTES];
    cr_assert_geq(sodium_init(), 0);
    cr_assert_eq(sodium_hex2bin(seed, sizeof seed, workspace_read("data/signing.key"),
                                2 * sizeof seed, NULL, NULL, NULL),
                 0);
    crypto_sign_seed_keypair(public_key, secret, seed);
}

static json_t *hex_of(const unsigned char *bytes, size_t size)
{
    char hex[2 * crypto_sign_BYTES + 1];
    return json_string(sodium_bin2hex(hex, sizeof hex, bytes, size));
}

/* For text without control characters, this is RFC 8785. */
static const char *canonical(const json_t *json)
{
    return keep(json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS), free);
}

const struct run *forger_publish(json_t *log)
{
    unsigned char secret[crypto_sign_SECRETKEYBYTES];
    unsigned char hash[crypto_hash_sha256_BYTES] = {0};
    read_secret(secret);

    FILE *file = fopen(workspace_path("forged.jsonl"), "we");
    size_t index;
    json_t *line;
    json_array_foreach (log, index, line) {
        json_t *entry = json_object_get(line, "entry");
        json_object_set_new(entry, "seq", json_integer((json_int_t)index + 1));
        json_object_set_new(entry, "prev", hex_of(hash, sizeof hash));

        const char *bytes = canonical(entry);
        unsigned char signature[crypto_sign_BYTES];
        crypto_sign_detached(signature, NULL, (const unsigned char *)bytes, strlen(bytes), secret);
        crypto_hash_sha256(hash, (const unsigned char *)bytes, strlen(bytes));
        json_object_set_new(line, "sig", hex_of(signature, sizeof signature));
        fprintf(file, "%s\n", canonical(line));
    }
    fclose(file);
    return shell("herald verify forged.jsonl --json");
}
