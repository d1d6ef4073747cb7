/* The test's end of the plan that the preloaded library follows. */
#include "durability/disk.h"

#include "harness/harness.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static struct fault_plan *plan(void)
{
    static struct fault_plan *mapped;
    if (mapped)
        return mapped;
    int file = open(workspace_path("fault-plan"), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    cr_assert_eq(ftruncate(file, sizeof *mapped), 0);
    mapped = mmap(NULL, sizeof *mapped, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    cr_assert_neq(mapped, MAP_FAILED);
    close(file);
    return mapped;
}

const char *disk_environment(void)
{
    plan();
    return text_of("LD_PRELOAD='%s' " FAULT_PLAN_VARIABLE "='%s' "
                   "ASAN_OPTIONS=abort_on_error=1:verify_asan_link_order=0",
                   FAILING_DISK, workspace_path("fault-plan"));
}

void start_war_on_disk(void)
{
    const char *token = shell("herald user add admin --admin --data data")->out;
    remember_token("admin", text_of("%.*s", (int)strcspn(token, "\n"), token));
    daemon_start(.environment = disk_environment());
    war_build();
}

void disk_fail(int calls, int spared, int failures, int cause)
{
    plan()->seen = 0;
    plan()->spared = spared;
    plan()->failures = failures;
    plan()->cause = cause;
    plan()->calls = calls;
}

bool disk_mend(void)
{
    plan()->calls = 0;
    return plan()->seen > plan()->spared;
}
