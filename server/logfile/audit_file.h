/* Feeding a saved log to a verifier, as `verify` and `import` both do. */
#ifndef SERVER_LOGFILE_AUDIT_FILE_H
#define SERVER_LOGFILE_AUDIT_FILE_H

#include "logfile/receipts.h"
#include "verify/verifier.h"

#include <stdio.h>

struct file_audit {
    struct herald_verifier *verifier;
    FILE *file;
    struct receipts *receipts;                             /* may be NULL */
    void (*show_progress)(const struct file_audit *audit); /* may be NULL */
};

/* Whether the log is sound, and holds every receipt. The verifier has the findings. */
bool audit_file(const struct file_audit *audit);

#endif
