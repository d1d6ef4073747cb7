/* A war to try an input in. */
#ifndef TESTS_FUZZ_DEMO_WARS_H
#define TESTS_FUZZ_DEMO_WARS_H

#include "ledger/ledger.h"

#define DEMO_OWNER "owner"

/* The first line of `text` names a system. The rest is tried as the owner of that system's demo
 * war, which has its units but no battle, and all that it does is undone. */
bool fuzz_in_demo_war(const char *text, size_t size,
                      bool (*try_input)(struct act *act, const char *text, size_t size));

#endif
