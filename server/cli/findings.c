/* The words of an audit. They claim no more than each assurance does. */
#include "cli/findings.h"

#include "cli/options.h"

#include <sys/stat.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

void findings_show_progress(const struct file_audit *audit)
{
    if (!isatty(STDERR_FILENO))
        return;
    fprintf(stderr, ERASE_LINE "Checked %lld entries",
            (long long)audit->verifier->findings.entries);
    struct stat file;
    if (fstat(fileno(audit->file), &file) == 0 && S_ISREG(file.st_mode) && file.st_size)
        fprintf(stderr, " (%lld%%)", 100LL * ftello(audit->file) / file.st_size);
}

void findings_end_progress(void)
{
    if (isatty(STDERR_FILENO))
        fputs(ERASE_LINE, stderr);
}

void findings_print_fault(const struct herald_findings *findings, FILE *out)
{
    print_without_controls(findings->error.detail, out);
    fputc('\n', out);
    if (!findings->bad_line)
        return;
    fprintf(out, "See line %lld of the file%s", (long long)findings->bad_line,
            findings->error.pointer[0] ? ", at " : ".");
    print_without_controls(findings->error.pointer, out);
    fputc('\n', out);
}

static void print_count(int64_t count, const char *what, const char *meaning)
{
    if (count)
        printf("  %7lld %-10s %s\n", (long long)count, what, meaning);
}

static void print_rolls(const struct herald_counts *counts)
{
    if (!counts->rolls)
        return;
    puts("\nEach roll's dice come from a seed that was committed to before its attack was filed,\n"
         "and the rules give its result. What that proves of the dice depends on its assurance:");
    print_count(counts->sealed_rolls, "sealed",
                "Nobody, the host included, could foresee them before approval,\n"
                "                     if either player kept a random secret until then.");
    print_count(counts->committed_rolls, "committed",
                "Nobody without the server's data could foresee or steer them.\n"
                "                     The host could foresee them, and steer by refusing or\n"
                "                     rewriting a filing, or with the filer's help.");
    print_count(counts->rolls - counts->sealed_rolls - counts->committed_rolls, "signed",
                "They cannot be changed or denied afterwards, but the host\n"
                "                     could have chosen them.");
}

static void print_discretion(const struct herald_counts *counts)
{
    if (counts->amendments || counts->rejections || counts->withdrawals || counts->redactions ||
        counts->restores || counts->moves || counts->key_rotations)
        puts("\nLawful, and worth a look:");
    print_count(counts->amendments, "amended", "A director changed an attack before approving it.");
    print_count(counts->rejections, "rejected",
                "An attack was turned down, and its dice not used.");
    print_count(counts->withdrawals, "withdrawn", "A filer took an attack back.");
    print_count(counts->redactions, "redacted", "An owner erased free text.");
    print_count(counts->restores, "restored",
                "The host went back to a backup; unrolled attacks lapsed.");
    print_count(counts->moves, "moved", "The campaign changed host; unrolled attacks lapsed.");
    print_count(counts->key_rotations, "rotated", "The host's key handed the log to a new one.");
}

static void print_secrets(const struct herald_counts *counts)
{
    if (counts->open_secrets || counts->closed_secrets)
        puts("\nSecrets:");
    print_count(counts->open_secrets, "open", "Each is what was put on record when it was made.");
    print_count(counts->closed_secrets, "closed", "The log has only their hashes.");
}

static void print_witnesses(const struct file_audit *audit)
{
    const struct herald_findings *findings = &audit->verifier->findings;
    const json_t *known_keys = audit->verifier->options.known_keys;
    size_t index;
    json_t *key;
    putchar('\n');
    json_array_foreach (findings->keys, index, key)
        printf("Key   %s%s\n", json_string_value(key),
               herald_json_lists(known_keys, json_string_value(key)) ? " (known)" : "");
    printf("Head  %lld:%s\n\n", (long long)findings->entries, findings->hash);

    if (!json_array_size(known_keys))
        puts("Not checked: that the key is your host's. Name theirs with --key.");
    const struct receipts *receipts = audit->receipts;
    if (receipts->count)
        printf("Every receipt stands in the log, which holds it fixed up to entry %lld.\n",
               (long long)receipts->items[receipts->count - 1].seq);
    else
        puts("Not checked: that the log was never shortened or rewritten. Keep the head above,\n"
             "and give it with --receipt next time.");
}

void findings_print_summary(const struct file_audit *audit)
{
    const struct herald_findings *findings = &audit->verifier->findings;
    if (findings->verdict != HERALD_SOUND) {
        puts(findings->verdict == HERALD_UNSOUND ? "This log is NOT sound.\n"
                                                 : "This file cannot be judged.\n");
        findings_print_fault(findings, stdout);
        return;
    }
    printf("The log of \"%s\" is sound: %lld %s and %lld %s, up to %s.\n"
           "Every entry is signed, in order, and was lawful when it was made. Who made it is the\n"
           "host's word.\n",
           findings->campaign, (long long)findings->entries,
           findings->entries == 1 ? "entry" : "entries", (long long)findings->counts.rolls,
           findings->counts.rolls == 1 ? "roll" : "rolls", findings->time);
    print_rolls(&findings->counts);
    print_secrets(&findings->counts);
    print_discretion(&findings->counts);
    print_witnesses(audit);
}

static json_t *number_or_null(int64_t number)
{
    return number ? json_integer(number) : json_null();
}

static json_t *fault_view(const struct herald_findings *findings)
{
    if (findings->verdict == HERALD_SOUND)
        return json_null();
    return json_pack("{s:o, s:s, s:s, s:o, s:s}", "seq", number_or_null(findings->bad_seq), "code",
                     herald_code_name(findings->error.code), "detail", findings->error.detail,
                     "line", number_or_null(findings->bad_line), "pointer",
                     findings->error.pointer);
}

void findings_print_json(const struct herald_findings *findings)
{
    const struct herald_counts *counts = &findings->counts;
    json_auto_t *assurance =
        json_pack("{s:I, s:I, s:I}", "sealed", (json_int_t)counts->sealed_rolls, "committed",
                  (json_int_t)counts->committed_rolls, "signed",
                  (json_int_t)(counts->rolls - counts->sealed_rolls - counts->committed_rolls));
    json_auto_t *view = json_pack(
        "{s:b, s:s?, s:I, s:I, s:O, s:o?, s:o, s:o}", "ok", findings->verdict == HERALD_SOUND,
        "campaign", findings->entries ? findings->campaign : NULL, "entries",
        (json_int_t)findings->entries, "rolls", (json_int_t)counts->rolls, "assurance", assurance,
        "head",
        findings->entries ? json_sprintf("%lld:%s", (long long)findings->entries, findings->hash)
                          : NULL,
        "keys", json_incref(findings->keys), "error", fault_view(findings));
    json_object_set_new(view, "secrets",
                        json_pack("{s:I, s:I}", "open", (json_int_t)counts->open_secrets, "closed",
                                  (json_int_t)counts->closed_secrets));
    json_dumpf(view, stdout, JSON_INDENT(2) | JSON_ENSURE_ASCII);
    putchar('\n');
}
