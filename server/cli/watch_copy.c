/* Reading, judging and rewriting the copy. */
#include "cli/watch_copy.h"

#include "cli/watch_file.h"

#include <errno.h>
#include <herald/json.h>
#include <herald/memory.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct seq_key {
    char text[sizeof "-9223372036854775808"];
};

static struct seq_key key_of(int64_t seq)
{
    struct seq_key key;
    snprintf(key.text, sizeof key.text, "%lld", (long long)seq);
    return key;
}

struct line_reader line_reader_of(FILE *file)
{
    if (file)
        rewind(file);
    return (struct line_reader){{file}};
}

bool line_reader_next(struct line_reader *reader)
{
    struct piece next;
    if (!reader->splitter.file || !splitter_next(&reader->splitter, &next))
        return false;
    free(reader->line.text);
    reader->line = next;
    reader->count++;
    return true;
}

void line_reader_close(struct line_reader *reader)
{
    free(reader->line.text);
}

const struct herald_findings *log_copy_findings(const struct log_copy *copy)
{
    return herald_verifier_findings(copy->verifier);
}

bool log_copy_judge(struct log_copy *copy, const struct piece *line)
{
    const struct herald_counts *counts = &log_copy_findings(copy)->counts;
    int64_t redactions = counts->redactions;
    if (!herald_verifier_feed(copy->verifier, line->text, line->size))
        return false;
    if (counts->redactions > redactions) {
        json_auto_t *json = json_loadb(line->text, line->size, 0, NULL);
        const json_t *data = json_object_get(json_object_get(json, "entry"), "data");
        struct seq_key key = key_of(herald_integer_at(data, "seq"));
        json_object_set_new(copy->redacted, key.text, json_true());
    }
    return true;
}

void log_copy_judge_afresh(struct log_copy *copy)
{
    herald_verifier_free(copy->verifier);
    json_decref(copy->redacted);
    copy->verifier = herald_verifier_new((struct herald_verify_options){.known_keys = copy->keys});
    copy->redacted = json_object();
}

static bool refuse_to_read(const struct log_copy *copy, int failure, struct herald_error *error)
{
    return herald_fail(error, HERALD_UNREADABLE, "", "Cannot read %.300s: %s.", copy->path,
                       strerrordesc_np(failure));
}

/* Its last key is not judged yet: after a move, --key names one that the copy has still to meet. */
bool log_copy_open(struct log_copy *copy, struct herald_error *error)
{
    log_copy_judge_afresh(copy);
    struct stat status;
    if (stat(copy->path, &status) != 0)
        return errno == ENOENT || refuse_to_read(copy, errno, error);
    if (!S_ISREG(status.st_mode))
        return herald_fail(error, HERALD_INVALID, "",
                           "--log takes the name of an ordinary file, and %.300s is not one.",
                           copy->path);
    copy->file = fopen(copy->path, "re");
    if (!copy->file)
        return refuse_to_read(copy, errno, error);

    line_reader_auto reader = line_reader_of(copy->file);
    while (line_reader_next(&reader))
        if (!log_copy_judge(copy, &reader.line))
            return herald_fail(
                error, HERALD_UNREADABLE, "",
                "%.100s does not pass as a copy of a log, so it is left as it is. %s", copy->path,
                log_copy_findings(copy)->error.detail);
    copy->entries = reader.count;
    return !reader.splitter.failure || refuse_to_read(copy, reader.splitter.failure, error);
}

void log_copy_close(struct log_copy *copy)
{
    if (copy->file)
        fclose(copy->file);
    herald_verifier_free(copy->verifier);
    json_decref(copy->redacted);
}

static void write_without_text(const struct piece *line, FILE *out)
{
    json_auto_t *json = json_loadb(line->text, line->size, 0, NULL);
    json_object_del(json, "text");
    herald_text_auto *erased = json ? herald_json_compact(json, NULL) : NULL;
    fprintf(out, "%s\n", erased ? erased : line->text);
}

/* Gives the seq of the last line that is written. */
static int64_t write_lines(const struct log_copy *copy, FILE *lines, int64_t seq, FILE *out)
{
    line_reader_auto reader = line_reader_of(lines);
    while (line_reader_next(&reader)) {
        struct seq_key key = key_of(++seq);
        if (json_object_get(copy->redacted, key.text))
            write_without_text(&reader.line, out);
        else
            fprintf(out, "%s\n", reader.line.text);
    }
    return seq;
}

bool log_copy_save(struct log_copy *copy, FILE *first, FILE *rest, struct herald_error *error)
{
    replacement_auto replacement = {0};
    if (!replacement_begin(&replacement, copy->path, error))
        return false;
    int64_t entries = write_lines(copy, first, 0, replacement.out);
    entries = write_lines(copy, rest, entries, replacement.out);
    if (entries != log_copy_findings(copy)->entries)
        return herald_fail(error, HERALD_UNREADABLE, "",
                           "%.300s was changed by another program while it was watched.",
                           copy->path);
    if (!replacement_commit(&replacement, error))
        return false;

    if (copy->file)
        fclose(copy->file);
    copy->file = replacement.out;
    copy->entries = entries;
    replacement.out = NULL;
    return true;
}
