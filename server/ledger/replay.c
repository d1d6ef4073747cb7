/* Judging each line in turn: who signed it, where it stands, and whether it was lawful. */
#include "ledger/replay.h"

#include "campaign/campaign.h"
#include "campaign/log.h"
#include "campaign/text.h"
#include "campaign/types.h"
#include "ledger/chain.h"
#include "ledger/reader.h"
#include "ledger/saved_file.h"
#include "ledger/shapes.h"

#include <string.h>

enum {
    ENTRIES_PER_PROGRESS = 2048
};

bool replay_abandon(struct replay *replay)
{
    replay->verdict = VERDICT_CANNOT_JUDGE;
    return false;
}

/* Settles the verdict, and says in the error which entry it is about. Returns false. */
static bool blame(struct replay *replay, int64_t seq, const struct line *line)
{
    struct herald_error cause = replay->error;
    bool beyond_us = cause.code == HERALD_NEEDS_NEWER || cause.code == HERALD_INTERNAL ||
                     (line && line->cut_off);
    replay->verdict = beyond_us ? VERDICT_CANNOT_JUDGE : VERDICT_UNSOUND;
    replay->bad_seq = seq;
    replay->bad_line = line ? line->piece.line_number : 0;
    return herald_fail(&replay->error, cause.code, cause.pointer, "Entry %lld: %s", (long long)seq,
                       cause.detail);
}

/* Anyone can continue a public log under a key of their own. */
static bool require_known_move(const struct replay *replay, struct act *act,
                               const struct line *line)
{
    if (line->type != &ENTRY_CAMPAIGN_MOVED || replay->follows_any_move ||
        herald_json_lists(replay->known_keys, line_new_key(line)))
        return true;
    return refuse(act, HERALD_UNKNOWN_KEY, "",
                  "The campaign moves to another host here, and anyone can make such a fork. If "
                  "your group agreed to the move, and its new host's key is this one, add --key %s",
                  line_new_key(line));
}

static bool enact(struct replay *replay, struct act *act, const struct line *line)
{
    snprintf(act->campaign.id, ID_SIZE, "%s", herald_text_at(line->entry, "campaign"));
    const json_t *data = json_object_get(line->entry, "data");
    if (!law_replay(act, line->type, line->entry) ||
        !hindsight_judge(&replay->hindsight, act, line->type, data)) {
        struct herald_error cause = *act->error;
        if (cause.code == HERALD_NEEDS_NEWER)
            refuse(act, cause.code, cause.pointer, "It needs a newer herald. %s", cause.detail);
        else
            refuse(act, cause.code, cause.pointer, "This %s by %s is signed, but not lawful. %s",
                   line->type->name, herald_text_at(line->entry, "actor"), cause.detail);
        return cause.pointer[0] && herald_fail_within(act->error, "/entry/data");
    }
    const json_t *text = json_object_get(line->json, "text");
    if (act->has_text)
        text_keep(act, json_string_value(json_object_get(text, "salt")),
                  json_string_value(json_object_get(text, "body")));
    if (replay->keeps_lines)
        log_keep(act, line->type, data, line->bytes, herald_text_at(line->json, "sig"));
    campaign_advance(act, line->hash, strlen(line->bytes));
    return true;
}

static bool judge(struct replay *replay, struct act *act, struct line *line)
{
    return chain_require_signed(act, line) && require_known_move(replay, act, line) &&
           chain_require_next(act, line) && enact(replay, act, line) &&
           (!replay->receipts || receipts_check(replay->receipts, act->campaign.seq, line->hash,
                                                act->campaign.public_key, act->error));
}

static void count(struct replay *replay, const struct line *line)
{
    struct replay_counts *counts = &replay->counts;
    const json_t *data = json_object_get(line->entry, "data");
    const char *assurance = herald_text_at(data, "assurance");
    counts->rolls += line->type == &ENTRY_ATTACK_ROLLED;
    counts->sealed_rolls += strcmp(assurance, "sealed") == 0;
    counts->committed_rolls += strcmp(assurance, "committed") == 0;
    counts->amendments += herald_flag_at(data, "amended");
    counts->rejections += line->type == &ENTRY_ATTACK_REJECTED;
    counts->withdrawals += line->type == &ENTRY_ATTACK_WITHDRAWN;
    counts->redactions += line->type == &ENTRY_TEXT_REDACTED;
    counts->restores += line->type == &ENTRY_CAMPAIGN_RESTORED;
    counts->moves += line->type == &ENTRY_CAMPAIGN_MOVED;
    if (line_new_key(line))
        json_array_append_new(replay->keys, json_string(line_new_key(line)));
}

/* An entry that is not in its place may be gone, or only further down. */
static void look_further(struct replay *replay, struct reader *reader)
{
    for (const struct line *line; (line = reader_next(reader, ""));) {
        if (herald_integer_at(line->entry, "seq") != replay->bad_seq)
            continue;
        herald_fail(&replay->error, HERALD_OUT_OF_ORDER, "",
                    "Entry %lld: The lines are out of order. It belongs at line %lld, and is at "
                    "line %lld.",
                    (long long)replay->bad_seq, (long long)replay->bad_line,
                    (long long)line->piece.line_number);
        return;
    }
}

static bool judge_each(struct replay *replay, struct act *act, struct reader *reader)
{
    struct line *line = reader_next(reader, "");
    if (!saved_file_is_log(line, act->error))
        return replay_abandon(replay);

    for (; line; line = reader_next(reader, act->campaign.public_key)) {
        if (!judge(replay, act, line)) {
            blame(replay, replay->campaign.seq + 1, line);
            if (replay->error.code == HERALD_MISSING_ENTRY)
                look_further(replay, reader);
            return false;
        }
        replay->campaign = act->campaign;
        count(replay, line);
        if (replay->show_progress && act->campaign.seq % ENTRIES_PER_PROGRESS == 0)
            replay->show_progress(replay);
    }
    return true;
}

/* What only the end of the log can settle. */
static bool judge_whole(struct replay *replay, struct act *act)
{
    if (json_array_size(replay->known_keys) &&
        !herald_json_lists(replay->known_keys, act->campaign.public_key))
        return refuse(act, HERALD_UNKNOWN_KEY, "",
                      "The log is signed by the key %s, which is not one that --key names.",
                      act->campaign.public_key) ||
               blame(replay, 1, NULL);

    int64_t textless = text_first_missing(act);
    if (textless)
        return refuse(act, HERALD_BAD_TEXT, "/text",
                      "Its free text is missing, and no later entry redacts it.") ||
               blame(replay, textless, NULL);

    int64_t unfound = replay->receipts ? receipts_first_unfound(replay->receipts) : 0;
    if (unfound)
        return refuse(act, HERALD_RECEIPT_MISSING, "",
                      "A receipt has this entry, but the log ends at entry %lld. This copy is "
                      "older than the receipt, or the log has been shortened.",
                      (long long)act->campaign.seq) ||
               blame(replay, unfound, NULL);
    return true;
}

bool replay_run(struct replay *replay, struct store *db)
{
    replay->keys = json_array();
    json_auto_t *shapes = shapes_load(&replay->error);
    if (!shapes)
        return replay_abandon(replay);

    act_auto act = {db, &replay->error, .campaign.hash = NO_HASH};
    replay->hindsight = hindsight_begin(&act);
    struct cutter cutter = {replay->file};
    struct reader *reader = reader_open(&cutter, shapes);
    bool sound = judge_each(replay, &act, reader) && judge_whole(replay, &act);
    reader_close(reader);

    /* After either of these, whatever was found was found in the dark. */
    if (cutter.failure)
        herald_fail(&replay->error, HERALD_UNREADABLE, "", "Cannot read the file: %s.",
                    strerrordesc_np(cutter.failure));
    if (cutter.failure || store_failed(db, &replay->error)) {
        replay->bad_seq = replay->bad_line = 0;
        return replay_abandon(replay);
    }
    return sound;
}

void replay_close(struct replay *replay)
{
    json_decref(replay->keys);
}
