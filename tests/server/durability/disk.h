/* A disk that fails when a test says so, under the real program. */
#ifndef TESTS_DURABILITY_DISK_H
#define TESTS_DURABILITY_DISK_H

#include "../../faults/plan.h"

#include <limits.h>
#include <stdbool.h>

enum {
    UNTIL_MENDED = INT_MAX,
    BY_DYING = 0,
};

/* Variables that put a program on this disk, for daemon_start() or to go before a command. */
const char *disk_environment(void);

/* For .init: the harness's war, on this disk. */
void start_war_on_disk(void);

/* See `struct fault_plan`. */
void disk_fail(int calls, int spared, int failures, int cause);

/* Gives whether any call has failed since disk_fail(). */
bool disk_mend(void);

#endif
