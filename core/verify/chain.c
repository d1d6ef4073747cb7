/* Signatures, order, hashes and time. */
#include "verify/chain.h"

#include "law/types.h"

#include <string.h>

static bool refuse_flaw(const struct line *line, struct herald_error *error)
{
    *error = line->flaw;
    return false;
}

static bool refuse_gap(const struct campaign *campaign, int64_t seq, struct herald_error *error)
{
    if (!campaign->seq)
        return herald_fail(
            error, HERALD_MISSING_ENTRY, "",
            "It is missing: the file begins at entry %lld. If this is a receipt, give it "
            "with --receipt, beside the whole log.",
            (long long)seq);
    return herald_fail(error, HERALD_MISSING_ENTRY, "",
                       "It is missing: there is a gap from entry %lld to entry %lld.",
                       (long long)campaign->seq, (long long)seq);
}

static bool is_of_another_campaign(const struct campaign *campaign, const struct line *line)
{
    return campaign->seq && strcmp(herald_text_at(line->entry, "campaign"), campaign->id) != 0;
}

bool chain_require_signed(const struct campaign *campaign, struct line *line,
                          struct herald_error *error)
{
    /* Another version may sign in another way. */
    int64_t version = herald_integer_at(line->entry, "v");
    if (version > HERALD_LOG_VERSION)
        return herald_fail(
            error, HERALD_NEEDS_NEWER, "/entry/v",
            "It is in version %lld of the log's format, and so needs a newer herald.",
            (long long)version);
    if (!line->bytes)
        return refuse_flaw(line, error);
    int64_t seq = herald_integer_at(line->entry, "seq");
    if (!campaign->seq && seq > 1 && line->type != &ENTRY_CAMPAIGN_CREATED)
        return refuse_gap(campaign, seq, error);

    /* A later line that calls itself the first cannot vouch for itself. */
    const char *key = campaign->public_key;
    if (line_own_key(line) && (!campaign->seq || line->type == &ENTRY_CAMPAIGN_MOVED))
        key = line_own_key(line);
    if (line_is_signed_by(line, key))
        return true;
    if (is_of_another_campaign(campaign, line))
        return herald_fail(
            error, HERALD_BAD_SIGNATURE, "",
            "The signature does not hold, and the line names another campaign, \"%.64s\".",
            herald_text_at(line->entry, "campaign"));
    return herald_fail(error, HERALD_BAD_SIGNATURE, "",
                       "The signature does not hold: the line was changed after it was signed, or "
                       "another key signed it.");
}

static bool require_place(const struct campaign *campaign, const struct line *line,
                          struct herald_error *error)
{
    int64_t seq = herald_integer_at(line->entry, "seq");
    if (is_of_another_campaign(campaign, line))
        return herald_fail(error, HERALD_BROKEN_CHAIN, "/entry/campaign",
                           "The line in its place is from another campaign, \"%s\".",
                           herald_text_at(line->entry, "campaign"));
    if (seq > campaign->seq + 1)
        return refuse_gap(campaign, seq, error);
    if (seq < campaign->seq + 1)
        return herald_fail(error, HERALD_OUT_OF_ORDER, "",
                           "The line in its place repeats the number of entry %lld.",
                           (long long)seq);
    if (strcmp(herald_text_at(line->entry, "prev"), campaign->hash) != 0)
        return herald_fail(error, HERALD_BROKEN_CHAIN, "/entry/prev",
                           "It does not follow from the entry before it: they are of two different "
                           "histories.");
    if (strcmp(herald_text_at(line->entry, "time"), campaign->time) < 0)
        return herald_fail(error, HERALD_TIME_REVERSED, "/entry/time",
                           "Time runs back: it is dated %s, and the entry before it %s.",
                           herald_text_at(line->entry, "time"), campaign->time);
    return true;
}

/* Text that is absent may yet be redacted further on, so only the whole log can settle that. */
static bool require_signed_text(const struct line *line, struct herald_error *error)
{
    const json_t *text = json_object_get(line->json, "text");
    if (!text)
        return true;
    char hash[HERALD_HEX_SIZE];
    herald_hash_text(herald_text_at(text, "salt"), herald_text_at(text, "body"), hash);
    return strcmp(hash, herald_text_at(line->entry, "text")) == 0 ||
           herald_fail(error, HERALD_BAD_TEXT, "/text",
                       "Its free text is not the text that was signed.");
}

/* An upgrade is the first entry of the version that it brings in. */
static bool require_version(const struct campaign *campaign, const struct line *line,
                            struct herald_error *error)
{
    int64_t version = campaign->version;
    if (line->type == &ENTRY_LAW_UPGRADED)
        version = herald_integer_at(json_object_get(line->entry, "data"), "version");
    return line->version == version ||
           herald_fail(error, HERALD_INVALID, "/entry/v",
                       "It is in version %d of the log's format, where the log is in version %lld.",
                       line->version, (long long)version);
}

bool chain_require_next(const struct campaign *campaign, const struct line *line,
                        struct herald_error *error)
{
    if (line->flaw.code != HERALD_OK)
        return refuse_flaw(line, error);
    if (!require_place(campaign, line, error) || !require_signed_text(line, error))
        return false;
    if (!line->type)
        return herald_fail(error, HERALD_NEEDS_NEWER, "/entry/type",
                           "It is of the unknown type \"%s\", and so needs a newer herald.",
                           herald_text_at(line->entry, "type"));
    if (campaign->seq)
        return require_version(campaign, line, error);
    return line->type == &ENTRY_CAMPAIGN_CREATED ||
           herald_fail(error, HERALD_WRONG_STATE, "/entry/type",
                       "A log begins with campaign.created.");
}
