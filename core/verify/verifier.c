/* Judging each line in turn: who signed it, where it stands, and whether it was lawful. */
#include "verify/verifier.h"

#include "law/turns.h"
#include "law/types.h"
#include "verify/chain.h"

#include <herald/memory.h>
#include <stdlib.h>

struct herald_verifier *herald_verifier_new(struct herald_verify_options options)
{
    struct herald_verifier *verifier = herald_allocate_zeroed(1, sizeof *verifier);
    verifier->options = options;
    history_init(&verifier->history);
    verifier->findings = (struct herald_findings){
        .campaign = "", .hash = "", .time = "", .public_key = "", .keys = json_array()};
    return verifier;
}

void herald_verifier_free(struct herald_verifier *verifier)
{
    if (!verifier)
        return;
    line_schemas_free(&verifier->schemas);
    history_release(&verifier->history);
    sequence_release(&verifier->sequence);
    json_decref(verifier->findings.keys);
    free(verifier);
}

void verifier_free(struct herald_verifier **verifier)
{
    herald_verifier_free(*verifier);
}

const struct herald_findings *herald_verifier_findings(const struct herald_verifier *verifier)
{
    return &verifier->findings;
}

bool verifier_abandon(struct herald_verifier *verifier)
{
    struct herald_findings *findings = &verifier->findings;
    findings->verdict = HERALD_CANNOT_JUDGE;
    findings->bad_seq = 0;
    findings->bad_line = 0;
    return false;
}

bool verifier_blame(struct herald_verifier *verifier, int64_t seq, const struct line *line)
{
    struct herald_findings *findings = &verifier->findings;
    struct herald_error cause = findings->error;
    bool beyond_us = cause.code == HERALD_NEEDS_NEWER || cause.code == HERALD_INTERNAL ||
                     (line && line->cut_off);
    findings->verdict = beyond_us ? HERALD_CANNOT_JUDGE : HERALD_UNSOUND;
    findings->bad_seq = seq;
    findings->bad_line = line ? line->piece.line_number : 0;
    return herald_fail(&findings->error, cause.code, cause.pointer, "Entry %lld: %s",
                       (long long)seq, cause.detail);
}

static bool require_known_move(struct herald_verifier *verifier, const struct line *line)
{
    if (line->type != &ENTRY_CAMPAIGN_MOVED || verifier->options.follows_any_move ||
        herald_json_lists(verifier->options.known_keys, line_own_key(line)))
        return true;
    return herald_fail(
        &verifier->findings.error, HERALD_UNKNOWN_KEY, "",
        "The campaign moves to another host here, and anyone can make such a fork. If "
        "your group agreed to the move, and its new host's key is this one, add --key %s",
        line_own_key(line));
}

static bool refuse_as_unlawful(struct deed *deed, const struct line *line)
{
    struct herald_error cause = *deed->error;
    if (cause.code == HERALD_NEEDS_NEWER)
        deny(deed, cause.code, cause.pointer, "It needs a newer herald. %s", cause.detail);
    else
        deny(deed, cause.code, cause.pointer, "This %s by %s is signed, but not lawful. %s",
             line->type->name, deed->actor.name, cause.detail);
    return cause.pointer[0] && herald_fail_within(deed->error, "/entry/data");
}

/* What the law derived, it derived before any refusal, so a mismatch is the earlier fault. */
static bool is_lawful(struct herald_verifier *verifier, struct deed *deed, const struct line *line)
{
    bool applied = law_apply(deed, line->type);
    return law_check_derived(deed, deed->error) && applied &&
           sequence_judge(&verifier->sequence, deed, line->type,
                          herald_text_at(line->entry, "time"));
}

static bool replay(struct herald_verifier *verifier, const struct line *line)
{
    struct campaign *campaign = &verifier->history.campaign;
    if (!campaign->seq) {
        copy_text(campaign->id, herald_text_at(line->entry, "campaign"));
        campaign->version = line->version;
    }
    deed_auto deed = {
        .campaign = campaign,
        .error = &verifier->findings.error,
        .actor = law_actor(campaign, herald_text_at(line->entry, "actor")),
        .data = json_object_get(line->entry, "data"),
        .has_text = json_object_get(line->entry, "text") != NULL,
        .text_hash = herald_text_at(line->entry, "text"),
    };
    if (!is_lawful(verifier, &deed, line))
        return refuse_as_unlawful(&deed, line);

    campaign_advance(campaign, line->hash, herald_text_at(line->entry, "time"));
    if (verifier->observe && !verifier->observe(verifier->observer, &deed, line))
        return false;
    history_note(&verifier->history, line);
    return true;
}

static void count(struct herald_counts *counts, const struct line *line)
{
    const json_t *data = json_object_get(line->entry, "data");
    const char *assurance = herald_text_at(data, "assurance");
    counts->rolls += assurance[0] != '\0';
    counts->sealed_rolls += strcmp(assurance, "sealed") == 0;
    counts->committed_rolls += strcmp(assurance, "committed") == 0;
    counts->amendments += herald_flag_at(data, "amended");
    counts->rejections += line->type == &ENTRY_ATTACK_REJECTED;
    counts->withdrawals += line->type == &ENTRY_ATTACK_WITHDRAWN;
    counts->redactions += line->type == &ENTRY_TEXT_REDACTED;
    counts->restores += line->type == &ENTRY_CAMPAIGN_RESTORED;
    counts->moves += line->type == &ENTRY_CAMPAIGN_MOVED;
    counts->key_rotations += line->type == &ENTRY_KEY_ROTATED;
    bool hides = line->type == &ENTRY_ORDERS_HIDDEN || line->type == &ENTRY_NOTE_HIDDEN ||
                 line->type == &ENTRY_ROLL_HIDDEN;
    bool opens = json_object_get(data, "content") != NULL;
    counts->open_secrets += opens;
    counts->closed_secrets += hides - opens;
}

/* A key that is vouched for vouches for the one that it hands the log to. */
static void follow_key(struct herald_verifier *verifier, const struct line *line)
{
    bool handed_over = line->type == &ENTRY_KEY_ROTATED;
    if (!handed_over && !line_own_key(line))
        return;
    json_t *key = json_string(verifier->history.campaign.public_key);
    json_array_append_new(verifier->findings.keys, key);
    verifier->findings.public_key = json_string_value(key);
    verifier->key_is_vouched_for =
        (handed_over && verifier->key_is_vouched_for) ||
        herald_json_lists(verifier->options.known_keys, json_string_value(key));
}

bool verifier_judge(struct herald_verifier *verifier, struct line *line)
{
    struct herald_findings *findings = &verifier->findings;
    const struct campaign *campaign = &verifier->history.campaign;
    if (findings->verdict != HERALD_SOUND)
        return false;
    if (!chain_require_signed(campaign, line, &findings->error) ||
        !require_known_move(verifier, line) ||
        !chain_require_next(campaign, line, &findings->error) || !replay(verifier, line))
        return verifier_blame(verifier, findings->entries + 1, line);

    findings->entries = campaign->seq;
    findings->campaign = campaign->id;
    findings->hash = campaign->hash;
    findings->time = campaign->time;
    count(&findings->counts, line);
    follow_key(verifier, line);
    return true;
}

bool herald_verifier_feed(struct herald_verifier *verifier, const char *line, size_t size)
{
    bool too_large = size > LINE_MOST_BYTES;
    struct herald_buffer text = {0};
    herald_buffer_add(&text, line, too_large ? LINE_MOST_BYTES : size);
    struct line examined = {
        .piece = {text.bytes, text.size, ++verifier->lines_fed,
                  too_large ? PIECE_TOO_LARGE : PIECE_CLOSED},
    };
    line_examine(&examined, &verifier->schemas, verifier->findings.public_key);
    bool sound = verifier_judge(verifier, &examined);
    line_clear(&examined);
    return sound;
}

bool herald_verifier_conclude(struct herald_verifier *verifier)
{
    struct herald_findings *findings = &verifier->findings;
    if (findings->verdict != HERALD_SOUND)
        return false;
    if (!findings->entries) {
        herald_fail(&findings->error, HERALD_UNREADABLE, "", "The log has no entries.");
        return verifier_abandon(verifier);
    }
    if (json_array_size(verifier->options.known_keys) && !verifier->key_is_vouched_for) {
        herald_fail(&findings->error, HERALD_UNKNOWN_KEY, "",
                    "The log is signed by the key %s, which is not one that --key names.",
                    findings->public_key);
        return verifier_blame(verifier, 1, NULL);
    }
    const struct sequel *sequel = &verifier->history.campaign.sequel;
    if (sequel->opening || json_array_size(sequel->filings)) {
        herald_fail(&findings->error, HERALD_WRONG_STATE, "",
                    "The log ends while the orders of battle %lld are only half filed.",
                    (long long)sequel->battle);
        return verifier_blame(verifier, findings->entries + 1, NULL);
    }
    if (approval_is_unfinished(&verifier->history.campaign)) {
        herald_fail(&findings->error, HERALD_WRONG_STATE, "",
                    "The log ends while the changes of request %lld are only half made.",
                    (long long)verifier->history.campaign.approval.request);
        return verifier_blame(verifier, findings->entries + 1, NULL);
    }
    int64_t textless = history_first_missing_text(&verifier->history);
    if (!textless)
        return true;
    herald_fail(&findings->error, HERALD_BAD_TEXT, "/text",
                "Its free text is missing, and no later entry redacts it.");
    return verifier_blame(verifier, textless, NULL);
}
