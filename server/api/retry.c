/* Recognising a request that is sent again.
 *
 * The Idempotency-Key itself is not stored. All that is kept is hashed or encrypted with it, so the
 * database gives no way to guess at a redacted text, or to read an invite's code. */
#include "api/retry.h"

#include "api/route.h"
#include "ledger/idempotency.h"
#include "ledger/secret_store.h"

#include <herald/memory.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_KEY_LENGTH = 255,
    NONCE_SIZE = crypto_secretbox_NONCEBYTES,
    BOX_OVERHEAD = NONCE_SIZE + crypto_secretbox_MACBYTES,
};

static const char *key_of(const struct call *call)
{
    return http_header(call->exchange, "Idempotency-Key");
}

/* 32 bytes that only this server can work out, and only while it has the caller's key in hand. */
static void derive(const struct call *call, const char *label, unsigned char derived[32])
{
    const struct herald_signer *signer = &call->api->directory->signer;
    crypto_generichash_state state;
    crypto_generichash_init(&state, signer->secret, sizeof signer->secret, 32);
    crypto_generichash_update(&state, (const unsigned char *)label, strlen(label) + 1);
    crypto_generichash_update(&state, (const unsigned char *)key_of(call), strlen(key_of(call)));
    crypto_generichash_final(&state, derived, 32);
}

static void derive_hex(const struct call *call, const char *label, char hex[HERALD_HEX_SIZE])
{
    unsigned char derived[32];
    derive(call, label, derived);
    sodium_bin2hex(hex, HERALD_HEX_SIZE, derived, sizeof derived);
}

/* A JSON body counts by its meaning, as a client may write it out afresh for each try. */
static struct attempt attempt_of(const struct call *call, char stored_key[HERALD_HEX_SIZE])
{
    size_t size;
    const char *raw = http_body(call->exchange, &size);
    char raw_hash[HERALD_HEX_SIZE] = "";
    if (!call->body)
        herald_hash(raw, size, raw_hash);

    json_auto_t *request = json_pack("[s, s, O?, O?, s]", call->route->method,
                                     http_path(call->exchange), call->query, call->body, raw_hash);
    char *text = json_dumps(request, JSON_COMPACT | JSON_SORT_KEYS);
    struct attempt attempt = {call->user.name, stored_key};
    derive_hex(call, "key", stored_key);
    derive_hex(call, text, attempt.fingerprint);
    free(text);
    return attempt;
}

/* A string of hex: a nonce, and then the body in a secret box. */
static json_t *encrypt_body(const struct call *call, const json_t *body)
{
    unsigned char key[crypto_secretbox_KEYBYTES];
    derive(call, "box", key);
    char *text = json_dumps(body, JSON_COMPACT);
    size_t size = strlen(text) + BOX_OVERHEAD;
    unsigned char *box = herald_allocate(size);
    randombytes_buf(box, NONCE_SIZE);
    crypto_secretbox_easy(box + NONCE_SIZE, (unsigned char *)text, strlen(text), box, key);

    char *hex = herald_allocate(2 * size + 1);
    json_t *encrypted = json_string(sodium_bin2hex(hex, 2 * size + 1, box, size));
    free(hex);
    free(box);
    free(text);
    return encrypted;
}

static json_t *decrypt_body(const struct call *call, const json_t *encrypted)
{
    unsigned char key[crypto_secretbox_KEYBYTES];
    derive(call, "box", key);
    size_t size = json_string_length(encrypted) / 2;
    unsigned char *box = herald_allocate(size);
    sodium_hex2bin(box, size, json_string_value(encrypted), 2 * size, NULL, NULL, NULL);

    unsigned char *text = box + NONCE_SIZE;
    json_t *body = NULL;
    if (size > BOX_OVERHEAD &&
        crypto_secretbox_open_easy(text, text, size - NONCE_SIZE, box, key) == 0)
        body = json_loadb((char *)text, size - BOX_OVERHEAD, 0, NULL);
    free(box);
    return body;
}

/* Sight of a secret ends with the role that gave it, even for its maker. */
static void withhold_lost_secret(struct call *call)
{
    struct act *act = &call->act;
    int64_t id = herald_integer_at(call->reply.json, "id");
    const struct secret *secret = call->route->secret_view ? find_secret(act->campaign, id) : NULL;
    if (!secret || secret->status == SECRET_OPEN || secret_is_read_by_actor(act, secret))
        return;
    json_decref(call->reply.json);
    call->reply.json = call->route->secret_view(act, id);
}

static void reply_as_before(struct call *call, const json_t *kept)
{
    struct reply *reply = &call->reply;
    json_t *body = json_object_get(kept, "body");
    reply->status = (unsigned)herald_integer_at(kept, "status");
    reply->json = json_is_string(body) ? decrypt_body(call, body) : json_incref(body);
    snprintf(reply->location, LOCATION_SIZE, "%s", herald_text_at(kept, "location"));
    snprintf(reply->entry, ENTRY_MARK_SIZE, "%s", herald_text_at(kept, "entry"));
    withhold_lost_secret(call);
}

static void keep_reply(struct call *call, const struct attempt *attempt)
{
    const struct reply *reply = &call->reply;
    /* Other bodies stay readable, as their free text has to be taken out and put back. */
    bool is_secret = call->route->secret_reply || reply->is_secret;
    json_t *body = is_secret ? encrypt_body(call, reply->json) : reply_in_full(reply);
    json_auto_t *kept = json_pack("{s:i, s:o*, s:s, s:s}", "status", (int)reply->status, "body",
                                  body, "location", reply->location, "entry", reply->entry);
    idempotency_keep(&call->act, attempt, kept);
}

static bool is_repeatable(const struct call *call)
{
    return key_of(call) && route_keeps_replies(call->route);
}

/* Sets the reply that this request had before, if any, and says so in `was_done`. */
static bool recall(struct call *call, const struct attempt *attempt, bool *was_done)
{
    const char *key = key_of(call);
    if (!key[0] || strlen(key) > MAX_KEY_LENGTH)
        return herald_fail(
            &call->error, HERALD_INVALID, "",
            "An Idempotency-Key has 1 to %d characters. A random UUID is a good one.",
            MAX_KEY_LENGTH);

    json_auto_t *kept = NULL;
    if (!idempotency_recall(&call->act, attempt, &kept))
        return false;
    *was_done = kept != NULL;
    if (kept)
        reply_as_before(call, kept);
    return true;
}

bool retry_unless_done(struct call *call, bool (*prepare)(struct call *call))
{
    if (!is_repeatable(call))
        return prepare(call);
    char stored_key[HERALD_HEX_SIZE];
    struct attempt attempt = attempt_of(call, stored_key);
    bool was_done = false;
    return recall(call, &attempt, &was_done) && (was_done || prepare(call));
}

bool retry_once(struct call *call, bool (*handle)(struct call *call))
{
    if (!is_repeatable(call))
        return handle(call);
    char stored_key[HERALD_HEX_SIZE];
    struct attempt attempt = attempt_of(call, stored_key);
    bool was_done = false;
    if (!recall(call, &attempt, &was_done))
        return false;
    if (was_done)
        return true;

    if (!handle(call))
        return false;
    idempotency_make_room(call->act.db, attempt.user, call->api->settings.max_kept_mib);
    keep_reply(call, &attempt);
    return true;
}
