/* Which calls are to fail. A test and the program that it runs share this through a mapped file. */
#ifndef TESTS_FAULTS_PLAN_H
#define TESTS_FAULTS_PLAN_H

#include <stdatomic.h>

#define FAULT_PLAN_VARIABLE "FAULT_PLAN"

enum fault_call {
    FAULT_WRITE = 1,
    FAULT_GROWTH = 2, /* a write past the end of its file */
    FAULT_SYNC = 4,
    FAULT_READ = 8,
    FAULT_STATEMENT = 16, /* a step of any statement, as if its page were not in the cache */
};

struct fault_plan {
    atomic_int calls;    /* the kinds that count */
    atomic_int spared;   /* so many of them succeed, */
    atomic_int failures; /* and then so many fail, */
    atomic_int cause;    /* with this errno; or, for 0, the process is killed */
    atomic_int seen;
};

#endif
