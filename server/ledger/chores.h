/* Work that the writer's jobs leave for a second thread, as it needs neither the store nor a
 * campaign. All of a batch's chores are done before any of its jobs is answered. */
#ifndef SERVER_LEDGER_CHORES_H
#define SERVER_LEDGER_CHORES_H

#include <sys/queue.h>

/* In order of haste. */
enum chore_deadline {
    BEFORE_COMMIT,
    BEFORE_ANSWERS,
    DEADLINE_COUNT,
};

struct chore {
    void (*run)(void *argument);
    void *argument;
    STAILQ_ENTRY(chore) link;
};

struct chores;

struct chores *chores_start(void);
void chores_stop(struct chores *chores); /* once all are finished */

/* Borrows the chore until those of its deadline are finished. */
void chores_add(struct chores *chores, enum chore_deadline deadline, struct chore *chore);

/* Returns once all of that deadline are done, and does those that have not been begun. */
void chores_finish(struct chores *chores, enum chore_deadline deadline);

#endif
