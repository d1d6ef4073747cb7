/* Putting a saved log through the law, entry by entry, as an audit and an import both do. */
#ifndef SERVER_LEDGER_REPLAY_H
#define SERVER_LEDGER_REPLAY_H

#include "campaign/hindsight.h"
#include "ledger/receipts.h"

/* These are the exit statuses of `herald verify`. */
enum verdict {
    VERDICT_SOUND,
    VERDICT_UNSOUND,
    VERDICT_CANNOT_JUDGE,
};

/* Of the entries that passed. */
struct replay_counts {
    int64_t rolls;
    int64_t sealed_rolls;
    int64_t committed_rolls;
    int64_t amendments;
    int64_t rejections;
    int64_t withdrawals;
    int64_t redactions;
    int64_t restores;
    int64_t moves;
};

struct replay {
    /* What the caller gives. */
    FILE *file;
    bool keeps_lines;          /* stores them, as well as what they make */
    bool follows_any_move;     /* or only to one of `known_keys` */
    const json_t *known_keys;  /* an array; unless it is empty, the last key must be in it */
    struct receipts *receipts; /* may be NULL */
    void (*show_progress)(const struct replay *replay); /* may be NULL */

    /* What it finds. */
    struct campaign campaign; /* as of the last entry that passed */
    json_t *keys;             /* each that has signed, in order */
    struct replay_counts counts;
    enum verdict verdict;
    int64_t bad_seq;           /* 0 if the fault is not of one entry */
    int64_t bad_line;          /* of the file; 0 if the fault is not of one line */
    struct herald_error error; /* its pointer starts at the line */

    struct hindsight hindsight;
};

#define replay_auto __attribute__((cleanup(replay_close))) struct replay

/* Whether the log is sound. It builds the campaign within the caller's transaction, which must be
 * rolled back if it is not. */
bool replay_run(struct replay *replay, struct store *db);

/* Gives up on a log for a cause, already in `error`, that says nothing about it. Returns false. */
bool replay_abandon(struct replay *replay);

void replay_close(struct replay *replay);

#endif
