/* Bounds on what a reader may cost. Past one, its statements fail as they do for any other cause.
 */
#ifndef SERVER_STORE_BUDGET_H
#define SERVER_STORE_BUDGET_H

#include "store/store.h"

/* Each is lifted by 0. None goes by the wall clock, which a busy machine would run down. */
struct store_budget {
    size_t bytes; /* of text read in all; a single value that is larger is not even loaded */
    int64_t milliseconds; /* of the thread's processor time, in statements and between them */
    bool (*wanted)(void *context); /* asked now and then whether to go on */
    void *context;
};

void store_budget_begin(struct store *db, struct store_budget budget);

/* Gives whether it was kept to. If not, the transaction is rolled back and its failure forgotten.
 */
bool store_budget_end(struct store *db);

#endif
