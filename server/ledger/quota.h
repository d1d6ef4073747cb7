/* Quotas on what is stored. They are the host's, and no part of a log's law. */
#ifndef SERVER_LEDGER_QUOTA_H
#define SERVER_LEDGER_QUOTA_H

#include "campaign/law.h"

/* Each is lifted by 0. */
struct quotas {
    unsigned campaigns; /* that one user has created */
    unsigned entries;   /* in one log */
    unsigned log_mib;
};

/* A scribe for one request, which holds its entries to the quotas before another signs them. */
struct meter {
    struct scribe scribe; /* first, so that the act leads back to its meter */
    const struct scribe *signing;
    struct quotas quotas;
    int64_t log_bytes; /* as the request found it, so that no refusal depends on its dice */
    unsigned public_entries;
    struct herald_error refusal; /* HERALD_OK unless a quota has refused an entry */
};

struct meter meter_for(const struct scribe *signing, struct quotas quotas);

#endif
