/* Naming error codes, and filling an error with text that is safe to put in JSON. */
#include <herald/error.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

/* Texts are drafted in more room than they get, so that only copy_utf8() cuts what is kept. */
enum {
    DRAFT_SIZE = HERALD_DETAIL_SIZE + 4
};

static const char *const CODE_NAMES[] = {
    [HERALD_OK] = "ok",
    [HERALD_UNREADABLE] = "unreadable",
    [HERALD_INVALID] = "invalid",
    [HERALD_TOO_LARGE] = "too-large",
    [HERALD_CANNOT_ACT] = "cannot-act",
    [HERALD_REASON_REQUIRED] = "reason-required",
    [HERALD_KEY_REUSED] = "key-reused",
    [HERALD_UNAUTHENTICATED] = "unauthenticated",
    [HERALD_FORBIDDEN] = "forbidden",
    [HERALD_NOT_DIRECTOR] = "not-director",
    [HERALD_NOT_NEUTRAL] = "not-neutral",
    [HERALD_NOT_FOUND] = "not-found",
    [HERALD_WRONG_METHOD] = "wrong-method",
    [HERALD_TAKEN] = "taken",
    [HERALD_WRONG_STATE] = "wrong-state",
    [HERALD_UNIT_HELD] = "unit-held",
    [HERALD_STALE_COMMITMENT] = "stale-commitment",
    [HERALD_CONFLICT_OF_INTEREST] = "conflict-of-interest",
    [HERALD_BANNED] = "banned",
    [HERALD_LAST_OWNER] = "last-owner",
    [HERALD_LIMIT_REACHED] = "limit-reached",
    [HERALD_TOO_SLOW] = "too-slow",
    [HERALD_RATE_LIMITED] = "rate-limited",
    [HERALD_BUSY] = "busy",
    [HERALD_STORAGE_FAILED] = "storage-failed",
    [HERALD_STOPPING] = "stopping",
    [HERALD_INTERNAL] = "internal",
    [HERALD_NEEDS_NEWER] = "needs-newer",
    [HERALD_BAD_SIGNATURE] = "bad-signature",
    [HERALD_BROKEN_CHAIN] = "broken-chain",
    [HERALD_MISSING_ENTRY] = "missing-entry",
    [HERALD_OUT_OF_ORDER] = "out-of-order",
    [HERALD_TIME_REVERSED] = "time-reversed",
    [HERALD_BAD_TEXT] = "bad-text",
    [HERALD_BAD_SEED] = "bad-seed",
    [HERALD_MISMATCH] = "mismatch",
    [HERALD_UNKNOWN_KEY] = "unknown-key",
    [HERALD_RECEIPT_MISSING] = "receipt-missing",
    [HERALD_CHANGED] = "changed",
    [HERALD_LOG_REWRITTEN] = "log-rewritten",
    [HERALD_CLOCK_WRONG] = "clock-wrong",
};
_Static_assert(sizeof CODE_NAMES / sizeof *CODE_NAMES == HERALD_CODE_COUNT, "a code has no name");

const char *herald_code_name(enum herald_code code)
{
    return CODE_NAMES[(unsigned)code < HERALD_CODE_COUNT ? code : HERALD_INTERNAL];
}

/* Copies as many whole characters as fit, with a question mark for each malformed byte. */
static void copy_utf8(char *to, size_t room, const char *from)
{
    while (*from) {
        utf8proc_int32_t character;
        utf8proc_ssize_t read = utf8proc_iterate((const uint8_t *)from, -1, &character);
        const char *bytes = read > 0 ? from : "?";
        size_t size = read > 0 ? (size_t)read : 1;
        if (size >= room)
            break;
        memcpy(to, bytes, size);
        to += size;
        from += size;
        room -= size;
    }
    *to = '\0';
}

bool herald_fail(struct herald_error *error, enum herald_code code, const char *pointer,
                 const char *format, ...)
{
    /* Drafts also let a caller pass the error's own texts back in. */
    char pointer_draft[DRAFT_SIZE];
    char detail_draft[DRAFT_SIZE];
    snprintf(pointer_draft, sizeof pointer_draft, "%s", pointer ? pointer : "");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail_draft, sizeof detail_draft, format, arguments);
    va_end(arguments);

    error->code = code;
    copy_utf8(error->pointer, sizeof error->pointer, pointer_draft);
    copy_utf8(error->detail, sizeof error->detail, detail_draft);
    return false;
}

bool herald_fail_within(struct herald_error *error, const char *format, ...)
{
    char draft[DRAFT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(draft, sizeof draft, format, arguments);
    va_end(arguments);

    size_t used = strlen(draft);
    snprintf(draft + used, sizeof draft - used, "%s", error->pointer);
    copy_utf8(error->pointer, sizeof error->pointer, draft);
    return false;
}
