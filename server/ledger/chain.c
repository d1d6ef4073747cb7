/* Signatures, order, hashes and time. */
#include "ledger/chain.h"

#include "campaign/types.h"

#include <string.h>

static bool refuse_flaw(struct act *act, const struct line *line)
{
    *act->error = line->flaw;
    return false;
}

static bool refuse_gap(struct act *act, int64_t seq)
{
    if (!act->campaign.seq)
        return refuse(act, HERALD_MISSING_ENTRY, "",
                      "It is missing: the file begins at entry %lld. If this is a receipt, give it "
                      "with --receipt, beside the whole log.",
                      (long long)seq);
    return refuse(act, HERALD_MISSING_ENTRY, "",
                  "It is missing: there is a gap from entry %lld to entry %lld.",
                  (long long)act->campaign.seq, (long long)seq);
}

static bool is_of_another_campaign(const struct act *act, const struct line *line)
{
    return act->campaign.seq &&
           strcmp(herald_text_at(line->entry, "campaign"), act->campaign.id) != 0;
}

bool chain_require_signed(struct act *act, struct line *line)
{
    /* Another version may sign in another way. */
    int64_t version = herald_integer_at(line->entry, "v");
    if (version > HERALD_LOG_VERSION)
        return refuse(act, HERALD_NEEDS_NEWER, "/entry/v",
                      "It is in version %lld of the log's format, and so needs a newer herald.",
                      (long long)version);
    if (!line->bytes)
        return refuse_flaw(act, line);
    int64_t seq = herald_integer_at(line->entry, "seq");
    if (!act->campaign.seq && seq > 1 && line->type != &ENTRY_CAMPAIGN_CREATED)
        return refuse_gap(act, seq);

    /* A later line that calls itself the first cannot vouch for itself. */
    const char *key = act->campaign.public_key;
    if (line_new_key(line) && (!act->campaign.seq || line->type == &ENTRY_CAMPAIGN_MOVED))
        key = line_new_key(line);
    if (line_is_signed_by(line, key))
        return true;
    if (is_of_another_campaign(act, line))
        return refuse(
            act, HERALD_BAD_SIGNATURE, "",
            "The signature does not hold, and the line names another campaign, \"%.64s\".",
            herald_text_at(line->entry, "campaign"));
    return refuse(act, HERALD_BAD_SIGNATURE, "",
                  "The signature does not hold: the line was changed after it was signed, or "
                  "another key signed it.");
}

static bool require_place(struct act *act, const struct line *line)
{
    const struct campaign *campaign = &act->campaign;
    int64_t seq = herald_integer_at(line->entry, "seq");
    if (is_of_another_campaign(act, line))
        return refuse(act, HERALD_BROKEN_CHAIN, "/entry/campaign",
                      "The line in its place is from another campaign, \"%s\".",
                      herald_text_at(line->entry, "campaign"));
    if (seq > act_entry(act))
        return refuse_gap(act, seq);
    if (seq < act_entry(act))
        return refuse(act, HERALD_OUT_OF_ORDER, "",
                      "The line in its place repeats the number of entry %lld.", (long long)seq);
    if (strcmp(herald_text_at(line->entry, "prev"), campaign->hash) != 0)
        return refuse(act, HERALD_BROKEN_CHAIN, "/entry/prev",
                      "It does not follow from the entry before it: they are of two different "
                      "histories.");
    if (strcmp(herald_text_at(line->entry, "time"), campaign->time) < 0)
        return refuse(act, HERALD_TIME_REVERSED, "/entry/time",
                      "Time runs back: it is dated %s, and the entry before it %s.",
                      herald_text_at(line->entry, "time"), campaign->time);
    return true;
}

/* Text that is absent may yet be redacted further on, so only the whole log can settle that. */
static bool require_signed_text(struct act *act, const struct line *line)
{
    const json_t *text = json_object_get(line->json, "text");
    if (!text)
        return true;
    char hash[HERALD_HEX_SIZE];
    herald_hash_text(herald_text_at(text, "salt"), herald_text_at(text, "body"), hash);
    return strcmp(hash, herald_text_at(line->entry, "text")) == 0 ||
           refuse(act, HERALD_BAD_TEXT, "/text", "Its free text is not the text that was signed.");
}

bool chain_require_next(struct act *act, const struct line *line)
{
    if (line->flaw.code != HERALD_OK)
        return refuse_flaw(act, line);
    if (!require_place(act, line) || !require_signed_text(act, line))
        return false;
    if (!line->type)
        return refuse(act, HERALD_NEEDS_NEWER, "/entry/type",
                      "It is of the unknown type \"%s\", and so needs a newer herald.",
                      herald_text_at(line->entry, "type"));
    return act->campaign.seq || line->type == &ENTRY_CAMPAIGN_CREATED ||
           refuse(act, HERALD_WRONG_STATE, "/entry/type", "A log begins with campaign.created.");
}
