/* Making a pause between long snapshots when the write-ahead log has grown. */
#include "api/long_snapshot.h"

#include "host/clock.h"

#include <herald/buffer.h>
#include <herald/memory.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    /* Above the size to which SQLite cuts the file back. */
    LONG_LOG_BYTES = 20 << 20,
    /* A backup, which is another process, can keep a pause from helping. */
    MILLISECONDS_AFTER_VAIN_PAUSE = 250,
};

struct long_snapshots {
    struct writer *writer;
    struct herald_buffer log_path;
    pthread_rwlock_t gate; /* shared by the snapshots, and held alone for a pause */
    _Atomic int64_t no_pause_until;
};

struct long_snapshots *long_snapshots_new(const char *database_path, struct writer *writer)
{
    struct long_snapshots *snapshots = herald_allocate(sizeof *snapshots);
    *snapshots = (struct long_snapshots){
        .writer = writer,
        .gate = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP,
    };
    herald_buffer_print(&snapshots->log_path, "%s-wal", database_path);
    return snapshots;
}

void long_snapshots_free(struct long_snapshots *snapshots)
{
    herald_buffer_free(&snapshots->log_path);
    free(snapshots);
}

static bool needs_pause(const struct long_snapshots *snapshots)
{
    struct stat file;
    return milliseconds_now() >= snapshots->no_pause_until &&
           stat(snapshots->log_path.bytes, &file) == 0 && file.st_size > LONG_LOG_BYTES;
}

static bool write_filler(void *context, struct store *db)
{
    (void)context;
    health_write_filler(db);
    return true;
}

/* One commit copies the log into the database, and the next starts it again. */
static void restart_log(struct long_snapshots *snapshots)
{
    struct herald_error ignored;
    for (int commit = 0; commit < 2; commit++)
        writer_run(snapshots->writer, write_filler, NULL, &ignored);
    if (needs_pause(snapshots))
        snapshots->no_pause_until = milliseconds_now() + MILLISECONDS_AFTER_VAIN_PAUSE;
}

void long_snapshot_enter(struct long_snapshots *snapshots)
{
    if (needs_pause(snapshots)) {
        pthread_rwlock_wrlock(&snapshots->gate);
        if (needs_pause(snapshots))
            restart_log(snapshots);
        pthread_rwlock_unlock(&snapshots->gate);
    }
    pthread_rwlock_rdlock(&snapshots->gate);
}

void long_snapshot_leave(struct long_snapshots *snapshots)
{
    pthread_rwlock_unlock(&snapshots->gate);
}
