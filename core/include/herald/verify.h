/* Auditing a campaign's log, fed a line at a time: its signatures, its order, that each entry was
 * lawful, and every roll. Call sodium_init() first. */
#ifndef HERALD_VERIFY_H
#define HERALD_VERIFY_H

#include <herald/error.h>
#include <herald/log.h>
#include <jansson.h>
#include <stdint.h>

/* These are the exit statuses of `herald verify`. */
enum herald_verdict {
    HERALD_SOUND,
    HERALD_UNSOUND,
    HERALD_CANNOT_JUDGE,
};

/* Of the entries that passed. */
struct herald_counts {
    int64_t rolls;
    int64_t sealed_rolls;
    int64_t committed_rolls;
    int64_t amendments;
    int64_t rejections;
    int64_t withdrawals;
    int64_t redactions;
    int64_t restores;
    int64_t moves;
    int64_t key_rotations;
    int64_t open_secrets;
    int64_t closed_secrets; /* those that were replaced or have lapsed among them */
};

struct herald_findings {
    enum herald_verdict verdict;

    /* As of the last entry that passed. The texts are "" before the first. */
    int64_t entries;
    const char *campaign;
    const char *hash;
    const char *time;
    const char *public_key;
    json_t *keys; /* each that has been in force, in order */
    struct herald_counts counts;

    /* Unless it is sound: */
    int64_t bad_seq;           /* 0 if the fault is not of one entry */
    int64_t bad_line;          /* of the file; 0 if the fault is not of one line */
    struct herald_error error; /* its pointer starts at the line */
};

struct herald_verify_options {
    /* An array of public keys in lower-case hex, or NULL. Unless it is empty, the log must end
     * under one of them, or under a key that one of them has handed it to. It is borrowed. */
    const json_t *known_keys;
    /* Anyone can continue a public log under a key of their own. Without this, a move to a key that
     * is not known is unsound. */
    bool follows_any_move;
};

struct herald_verifier;

struct herald_verifier *herald_verifier_new(struct herald_verify_options options);
void herald_verifier_free(struct herald_verifier *verifier); /* NULL is allowed */

/* Judges the next line of the log, which is one JSON object. Once it has given false, it always
 * will. */
bool herald_verifier_feed(struct herald_verifier *verifier, const char *line, size_t size);

/* Judges what only the end of a log can settle: that it has an entry, its last key, and that no
 * free text is missing without a redaction. If that is sound, more lines may still be fed. */
bool herald_verifier_conclude(struct herald_verifier *verifier);

/* Borrowed, and kept up to date. */
const struct herald_findings *herald_verifier_findings(const struct herald_verifier *verifier);

#endif
