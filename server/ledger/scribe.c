/* Signing and storing new entries, and keeping seeds until they are revealed. */
#include "ledger/scribe.h"

#include "campaign/campaign.h"
#include "campaign/log.h"
#include "campaign/text.h"
#include "host/entropy.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void tell_time(char now[TIME_SIZE])
{
    time_t seconds = time(NULL);
    struct tm utc;
    strftime(now, TIME_SIZE, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&seconds, &utc));
}

static void draw_seed(struct act *act, char commitment[HERALD_HEX_SIZE])
{
    char seed[HERALD_HEX_SIZE];
    random_hex(seed, sizeof seed);
    herald_commitment(seed, commitment);
    store_run(act->db, "INSERT INTO seeds (campaign, commitment, seed) VALUES (?1, ?2, ?3)",
              act->campaign.key, commitment, seed);
}

/* Two statements, as RETURNING makes a temporary table and so costs more than both. */
static void yield_seed(struct act *act, const char *commitment, char seed[HERALD_HEX_SIZE])
{
    int64_t campaign = act->campaign.key;
    char *kept =
        store_text(act->db, "SELECT seed FROM seeds WHERE campaign = ?1 AND commitment = ?2",
                   campaign, commitment);
    snprintf(seed, HERALD_HEX_SIZE, "%s", kept ? kept : "");
    free(kept);
    store_run(act->db, "DELETE FROM seeds WHERE campaign = ?1 AND commitment = ?2", campaign,
              commitment);
}

/* The salt keeps a short text from being guessed from its hash once it is redacted. */
static json_t *keep_salted(struct act *act, const char *text)
{
    char salt[HERALD_SALT_SIZE];
    char hash[HERALD_HEX_SIZE];
    random_hex(salt, sizeof salt);
    herald_hash_text(salt, text, hash);
    text_keep(act, salt, text);
    return json_string(hash);
}

static bool append(struct act *act, const struct entry_type *type, json_t *data, const char *text)
{
    const struct campaign *campaign = &act->campaign;
    json_auto_t *entry =
        json_pack("{s:i, s:s, s:I, s:s, s:s, s:s, s:s, s:O, s:o*}", "v", HERALD_LOG_VERSION,
                  "campaign", campaign->id, "seq", (json_int_t)act_entry(act), "prev",
                  campaign->hash, "time", campaign->time, "actor", act->actor.name, "type",
                  type->name, "data", data, "text", text ? keep_salted(act, text) : NULL);
    size_t size;
    char *bytes = herald_json_canonical(entry, &size, act->error);
    if (!bytes)
        return false;

    char signature[HERALD_SIGNATURE_SIZE];
    char hash[HERALD_HEX_SIZE];
    herald_sign(act->scribe->signer, bytes, size, signature);
    herald_hash(bytes, size, hash);
    log_keep(act, type, data, bytes, signature);
    campaign_advance(act, hash, size);
    free(bytes);
    return true;
}

struct scribe scribe_for(const struct herald_signer *signer)
{
    return (struct scribe){signer, tell_time, draw_seed, yield_seed, append};
}
