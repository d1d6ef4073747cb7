/* Fetching what is new; and, if that does not follow on, comparing the two logs line by line. */
#include "cli/watch_update.h"

#include "cli/watch_file.h"

#include <errno.h>
#include <herald/buffer.h>
#include <herald/json.h>

#define download_auto __attribute__((cleanup(close_download))) FILE

static void close_download(FILE **download)
{
    if (*download)
        fclose(*download);
}

static enum update_result result_of(enum host_answer answer)
{
    return answer == HOST_AWAY ? UPDATE_HOST_AWAY : UPDATE_FAILED;
}

static enum host_answer fetch(struct update *update, int64_t seq, FILE **download)
{
    *download = tmpfile();
    if (*download)
        return host_fetch(update->host, seq, log_copy_findings(update->copy)->hash, *download,
                          &update->error);
    herald_fail(&update->error, HERALD_STORAGE_FAILED, "", "Cannot make a temporary file: %s.",
                strerrordesc_np(errno));
    return HOST_REFUSED;
}

/* NULL if the line has none. */
static json_t *entry_of(const struct piece *line)
{
    json_auto_t *json = json_loadb(line->text, line->size, 0, NULL);
    return json_incref(json_object_get(json, "entry"));
}

/* Lines may differ in their spelling, or by a redaction. */
static bool hold_one_entry(const struct piece *ours, const struct piece *theirs)
{
    if (strcmp(ours->text, theirs->text) == 0)
        return true;
    json_auto_t *our_entry = entry_of(ours);
    json_auto_t *their_entry = entry_of(theirs);
    return json_equal(our_entry, their_entry);
}

/* The file is named for its lines, so that a later proof never replaces an earlier one. */
static enum update_result keep_proof(struct update *update, const struct piece *ours,
                                     const struct piece *theirs)
{
    if (!ours->text)
        return UPDATE_CAUGHT_HOST;
    herald_buffer_auto proof = {0};
    herald_buffer_print(&proof, "%s\n%s\n", ours->text, theirs->text);
    char hash[HERALD_HEX_SIZE];
    herald_hash(proof.bytes, proof.size, hash);
    herald_buffer_auto path = {0};
    herald_buffer_print(&path, "%s.proof-%.8s.jsonl", update->copy->path, hash);

    struct herald_error failure;
    replacement_auto file = {0};
    if (replacement_begin(&file, path.bytes, &failure) && fputs(proof.bytes, file.out) >= 0 &&
        replacement_commit(&file, &failure))
        update->proof_path = herald_buffer_take(&path);
    return UPDATE_CAUGHT_HOST;
}

static enum update_result report_rewritten(struct update *update, const struct line_reader *ours,
                                           const struct line_reader *theirs)
{
    const struct herald_findings *findings = log_copy_findings(update->copy);
    bool sound = findings->verdict == HERALD_SOUND;
    herald_fail(&update->error, HERALD_LOG_REWRITTEN, "",
                "The host has rewritten the log: its entry %lld is not the entry %lld that it gave "
                "you before. %s",
                (long long)ours->count, (long long)ours->count,
                sound ? "That happens when a host restores an older backup, and when it cheats."
                      : findings->error.detail);
    return keep_proof(update, &ours->line, &theirs->line);
}

static enum update_result report_shortened(struct update *update, struct line_reader *ours,
                                           const struct line_reader *theirs)
{
    while (line_reader_next(ours))
        continue;
    herald_fail(&update->error, HERALD_LOG_REWRITTEN, "",
                "The host has shortened the log: it now ends at entry %lld, but it gave you %lld "
                "entries before. That happens when a host goes back to older data, and when it "
                "cheats.",
                (long long)theirs->count, (long long)ours->count);
    return keep_proof(update, &ours->line, &theirs->line);
}

/* Whether the host is to blame, and not this program's age. */
static bool report_fault(struct update *update)
{
    const struct herald_findings *findings = log_copy_findings(update->copy);
    bool unsound = findings->verdict == HERALD_UNSOUND;
    herald_fail(&update->error, findings->error.code, "", "The host's log %s. %s",
                unsound ? "is NOT sound" : "cannot be judged", findings->error.detail);
    return unsound;
}

/* What a proxy or a hotel's sign-in page sends in its place is no fault of the host's. */
static bool require_log(struct update *update, FILE *download)
{
    line_reader_auto reader = line_reader_of(download);
    json_auto_t *first = line_reader_next(&reader) ? entry_of(&reader.line) : NULL;
    return strcmp(herald_text_at(first, "campaign"), update->host->campaign) == 0 ||
           herald_fail(&update->error, HERALD_UNREADABLE, "",
                       "What comes from %.200s is not that campaign's log. Check the address.",
                       update->host->url);
}

/* Judges the host's whole log, of which the copy must be the beginning. */
static enum update_result compare(struct update *update, FILE *download)
{
    struct log_copy *copy = update->copy;
    line_reader_auto ours = line_reader_of(copy->file);
    line_reader_auto theirs = line_reader_of(download);
    log_copy_judge_afresh(copy);
    while (line_reader_next(&theirs)) {
        if (theirs.line.end == PIECE_UNFINISHED) {
            herald_fail(&update->error, HERALD_UNREADABLE, "", "The download was cut off.");
            return UPDATE_HOST_AWAY;
        }
        bool sound = log_copy_judge(copy, &theirs.line);
        if (line_reader_next(&ours) && !hold_one_entry(&ours.line, &theirs.line))
            return report_rewritten(update, &ours, &theirs);
        if (!sound)
            return report_fault(update) ? keep_proof(update, &ours.line, &theirs.line)
                                        : UPDATE_FAILED;
    }
    if (theirs.count < copy->entries)
        return report_shortened(update, &ours, &theirs);
    if (!herald_verifier_conclude(copy->verifier))
        return report_fault(update) ? UPDATE_CAUGHT_HOST : UPDATE_FAILED;
    return UPDATE_DONE;
}

static enum update_result update_from_whole_log(struct update *update)
{
    download_auto *download = NULL;
    enum host_answer answer = fetch(update, 0, &download);
    if (answer != HOST_SENT_LINES)
        return result_of(answer);
    if (!require_log(update, download))
        return UPDATE_FAILED;
    enum update_result result = compare(update, download);
    if (result != UPDATE_DONE)
        return result;
    return log_copy_save(update->copy, NULL, download, &update->error) ? UPDATE_DONE
                                                                       : UPDATE_FAILED;
}

static bool follows_on(struct log_copy *copy, FILE *download)
{
    line_reader_auto news = line_reader_of(download);
    while (line_reader_next(&news))
        if (!log_copy_judge(copy, &news.line))
            return false;
    return herald_verifier_conclude(copy->verifier);
}

enum update_result update_copy(struct update *update)
{
    struct log_copy *copy = update->copy;
    const struct herald_findings *findings = log_copy_findings(copy);
    bool judged_copy_alone =
        findings->verdict == HERALD_SOUND && findings->entries == copy->entries;
    if (!copy->entries || !judged_copy_alone)
        return update_from_whole_log(update);

    download_auto *news = NULL;
    enum host_answer answer = fetch(update, copy->entries, &news);
    if (answer == HOST_AWAY || answer == HOST_REFUSED)
        return result_of(answer);
    if (answer == HOST_LACKS_HEAD || !follows_on(copy, news))
        return update_from_whole_log(update);
    if (findings->entries == copy->entries)
        return UPDATE_DONE;
    return log_copy_save(copy, copy->file, news, &update->error) ? UPDATE_DONE : UPDATE_FAILED;
}
