/* How every part of Herald says what went wrong: one struct, owned by the caller. */
#ifndef HERALD_ERROR_H
#define HERALD_ERROR_H

#include <stdbool.h>

/* Programs match on the names of these, so a name never changes and a new code goes last. */
enum herald_code {
    HERALD_OK,

    /* The input */
    HERALD_UNREADABLE,
    HERALD_INVALID,
    HERALD_TOO_LARGE,
    HERALD_CANNOT_ACT,
    HERALD_REASON_REQUIRED,
    HERALD_KEY_REUSED,

    /* Who asks */
    HERALD_UNAUTHENTICATED,
    HERALD_FORBIDDEN,
    HERALD_NOT_DIRECTOR,
    HERALD_NOT_NEUTRAL,

    /* The state of things */
    HERALD_NOT_FOUND,
    HERALD_WRONG_METHOD,
    HERALD_TAKEN,
    HERALD_WRONG_STATE,
    HERALD_UNIT_HELD,
    HERALD_STALE_COMMITMENT,
    HERALD_CONFLICT_OF_INTEREST,
    HERALD_BANNED,
    HERALD_LAST_OWNER,
    HERALD_LIMIT_REACHED,

    /* The server */
    HERALD_TOO_SLOW,
    HERALD_RATE_LIMITED,
    HERALD_BUSY,
    HERALD_STORAGE_FAILED,
    HERALD_STOPPING,
    HERALD_INTERNAL,

    /* A log under audit */
    HERALD_NEEDS_NEWER,
    HERALD_BAD_SIGNATURE,
    HERALD_BROKEN_CHAIN,
    HERALD_MISSING_ENTRY,
    HERALD_OUT_OF_ORDER,
    HERALD_TIME_REVERSED,
    HERALD_BAD_TEXT,
    HERALD_BAD_SEED,
    HERALD_MISMATCH,
    HERALD_UNKNOWN_KEY,
    HERALD_RECEIPT_MISSING,

    /* What a caller or the host took to be so */
    HERALD_CHANGED,
    HERALD_LOG_REWRITTEN,
    HERALD_CLOCK_WRONG,

    HERALD_CODE_COUNT
};

enum {
    HERALD_POINTER_SIZE = 256,
    HERALD_DETAIL_SIZE = 768,
};

/* Both texts are always valid UTF-8: what is too long is cut between characters. */
struct herald_error {
    enum herald_code code;
    char pointer[HERALD_POINTER_SIZE]; /* RFC 6901, to the field at fault; "" if there is none */
    char detail[HERALD_DETAIL_SIZE];   /* sentences that name the cause and say what to do */
};

/* The stable name of a code: "unit-held" for HERALD_UNIT_HELD. */
const char *herald_code_name(enum herald_code code);

/* Fills `error` and returns false, so that a guard clause is one statement. */
__attribute__((format(printf, 4, 5))) bool herald_fail(struct herald_error *error,
                                                       enum herald_code code, const char *pointer,
                                                       const char *format, ...);

/* Puts a path in front of the error's pointer, as it passes out of a nested value. Returns false.
 */
__attribute__((format(printf, 2, 3))) bool herald_fail_within(struct herald_error *error,
                                                              const char *format, ...);

#endif
