/* A dishonest host: edits a real log, then numbers, chains and signs it perfectly with the data
 * directory's own key. It uses jansson and libsodium alone, so it also checks the log's format. */
#ifndef VERIFY_FORGER_H
#define VERIFY_FORGER_H

#include "harness/harness.h"
#include "verify/fought_war.h"

/* Downloads the log afresh, as an array of lines. */
json_t *forger_take_log(void);

/* The seq of the nth entry of a type, from 1. */
int forger_find(const json_t *log, const char *type, int nth);

/* Pointers start inside the entry, and JSON is written as for POST. */
json_t *forger_read(const json_t *log, int seq, const char *pointer);
__attribute__((format(printf, 4, 5))) void forger_set(json_t *log, int seq, const char *pointer,
                                                      const char *format, ...);
void forger_end_at(json_t *log, int seq);

/* Adds an entry at the end, and gives its seq. */
int forger_append(json_t *log, const char *actor, const char *type, const json_t *data);

/* Writes "forged.jsonl", and gives `herald verify --json` of it. */
const struct run *forger_publish(json_t *log);

/* Of a run of `herald verify --json`. */
#define assert_sound(run) assert_verdict(run, 0, "{'ok':true,'error':null}")
#define assert_unsound(run, seq, code) assert_fault(run, 1, seq, code)
#define assert_fault(run, status, seq, code)                                                       \
    assert_verdict(run, status, "{'ok':false,'error':{'seq':%d,'code':'%s'}}", seq, code)
#define assert_verdict(audit, status, ...)                                                         \
    do {                                                                                           \
        const struct run *verdict = (audit);                                                       \
        assert_like(verdict, "", __VA_ARGS__);                                                     \
        assert_status(verdict, status);                                                            \
    } while (0)

#endif
