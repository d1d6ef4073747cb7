/* Auditing a file: what only the file, or a receipt beside it, can show. */
#include "logfile/audit_file.h"

#include "logfile/read_ahead.h"
#include "logfile/saved_file.h"

#include <string.h>

enum {
    ENTRIES_PER_PROGRESS = 2048
};

/* An entry that is not in its place may be gone, or only further down. */
static void look_further(struct herald_findings *findings, struct read_ahead *lines)
{
    for (const struct line *line; (line = read_ahead_next(lines, ""));) {
        if (herald_integer_at(line->entry, "seq") != findings->bad_seq)
            continue;
        herald_fail(&findings->error, HERALD_OUT_OF_ORDER, "",
                    "Entry %lld: The lines are out of order. It belongs at line %lld, and is at "
                    "line %lld.",
                    (long long)findings->bad_seq, (long long)findings->bad_line,
                    (long long)line->piece.line_number);
        return;
    }
}

static bool judge(const struct file_audit *audit, struct line *line)
{
    struct herald_findings *findings = &audit->verifier->findings;
    if (!verifier_judge(audit->verifier, line))
        return false;
    return !audit->receipts ||
           receipts_check(audit->receipts, findings->entries, line->hash, line->tried_key,
                          &findings->error) ||
           verifier_blame(audit->verifier, findings->entries, line);
}

static bool judge_each(const struct file_audit *audit, struct read_ahead *lines)
{
    struct herald_findings *findings = &audit->verifier->findings;
    struct line *line = read_ahead_next(lines, "");
    if (!saved_file_is_log(line, &findings->error))
        return verifier_abandon(audit->verifier);

    for (; line; line = read_ahead_next(lines, findings->public_key)) {
        if (!judge(audit, line)) {
            if (findings->error.code == HERALD_MISSING_ENTRY)
                look_further(findings, lines);
            return false;
        }
        if (audit->show_progress && findings->entries % ENTRIES_PER_PROGRESS == 0)
            audit->show_progress(audit);
    }
    return true;
}

static bool require_every_receipt(const struct file_audit *audit)
{
    struct herald_findings *findings = &audit->verifier->findings;
    int64_t unfound = audit->receipts ? receipts_first_unfound(audit->receipts) : 0;
    if (!unfound)
        return true;
    herald_fail(&findings->error, HERALD_RECEIPT_MISSING, "",
                "A receipt has this entry, but the log ends at entry %lld. This copy is older than "
                "the receipt, or the log has been shortened.",
                (long long)findings->entries);
    return verifier_blame(audit->verifier, unfound, NULL);
}

bool audit_file(const struct file_audit *audit)
{
    struct herald_verifier *verifier = audit->verifier;
    struct splitter splitter = {audit->file};
    struct read_ahead *lines = read_ahead_open(&splitter, &verifier->schemas);
    bool sound = judge_each(audit, lines) && herald_verifier_conclude(verifier) &&
                 require_every_receipt(audit);
    read_ahead_close(lines);
    if (!splitter.failure)
        return sound;

    /* Whatever was found was found in the dark. */
    herald_fail(&verifier->findings.error, HERALD_UNREADABLE, "", "Cannot read the file: %s.",
                strerrordesc_np(splitter.failure));
    return verifier_abandon(verifier);
}
