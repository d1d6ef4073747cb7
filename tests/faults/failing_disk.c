/* For LD_PRELOAD: fails the calls by which SQLite reaches the disk, as a shared plan says. */
#include "plan.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    STATEMENT_IO_ERROR = 10 /* SQLITE_IOERR */
};

static struct fault_plan *plan;
static int (*real_step)(void *statement);

int sqlite3_step(void *statement);

__attribute__((constructor)) static void map_plan(void)
{
    *(void **)&real_step = dlsym(RTLD_NEXT, "sqlite3_step");
    const char *path = getenv(FAULT_PLAN_VARIABLE);
    int file = path ? open(path, O_RDWR | O_CLOEXEC) : -1;
    plan = mmap(NULL, sizeof *plan, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (plan == MAP_FAILED)
        abort();
    close(file);
}

static bool fails(int call)
{
    if (!(plan->calls & call))
        return false;
    int past = plan->seen++ - plan->spared;
    if (past < 0 || past >= plan->failures)
        return false;
    if (!plan->cause)
        raise(SIGKILL);
    errno = plan->cause;
    return true;
}

/* glibc's own names for these parameters are reserved.
 * NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t offset)
{
    struct stat status;
    bool grows = fstat(file, &status) == 0 && offset + (off64_t)size > status.st_size;
    if (fails(grows ? FAULT_WRITE | FAULT_GROWTH : FAULT_WRITE))
        return -1;
    return syscall(SYS_pwrite64, file, bytes, size, offset);
}

ssize_t pread64(int file, void *bytes, size_t size, off64_t offset)
{
    return fails(FAULT_READ) ? -1 : syscall(SYS_pread64, file, bytes, size, offset);
}

int fsync(int file)
{
    return fails(FAULT_SYNC) ? -1 : (int)syscall(SYS_fsync, file);
}

int fdatasync(int file)
{
    return fails(FAULT_SYNC) ? -1 : (int)syscall(SYS_fdatasync, file);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static void *library_of(const void *address)
{
    Dl_info found;
    return dladdr(address, &found) ? found.dli_fbase : NULL;
}

/* SQLite's calls to itself are spared: it would look for an error that was never recorded. */
int sqlite3_step(void *statement)
{
    bool counts = plan->calls & FAULT_STATEMENT &&
                  library_of(__builtin_return_address(0)) != library_of(*(void **)&real_step);
    return counts && fails(FAULT_STATEMENT) ? STATEMENT_IO_ERROR : real_step(statement);
}
