/* One bit changed, anywhere in a log. */
#include "harness/daemon.h"
#include "harness/workspace.h"
#include "logfile/audit_file.h"
#include "verify/fought_war.h"

#include <criterion/criterion.h>
#include <sodium.h>
#include <string.h>

TestSuite(flipped_bits, .init = start_fought_war, .fini = finish_test);

/* In this process, as there are many. */
static void assert_blames(char *log, size_t size, int seq, size_t offset)
{
    verifier_auto *verifier = herald_verifier_new((struct herald_verify_options){0});
    FILE *file = fmemopen(log, size, "r");
    audit_file(&(struct file_audit){verifier, file});
    fclose(file);
    const struct herald_findings *found = herald_verifier_findings(verifier);
    cr_assert(found->verdict == HERALD_UNSOUND && found->bad_seq == seq,
              "Byte %zu of entry %d, made 0x%02x, gives verdict %d: %s", offset, seq,
              (unsigned char)log[offset], found->verdict, found->error.detail);
}

Test(flipped_bits, each_is_blamed_on_its_own_entry)
{
    cr_assert_geq(sodium_init(), 0);
    char *log = workspace_read("war.jsonl");
    size_t size = strlen(log);
    int seq = 1;
    for (size_t offset = 0; offset < size; offset++) {
        char byte = log[offset];
        bool at_an_edge = offset == 0 || log[offset - 1] == '\n' || log[offset + 1] == '\n';
        if (byte == '\n') {
            seq++;
        } else if (at_an_edge ||
                   (offset % 197 == 0 && strncmp(log + offset - 4, "\"v\":", 4) != 0)) {
            log[offset] = (char)(byte ^ 1 << offset % 8);
            assert_blames(log, size, seq, offset);
            log[offset] = byte;
        }
    }
    cr_assert_gt(seq, 20);
}
