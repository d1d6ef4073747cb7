/* Quotas on what is stored. They are the host's, and no part of a log's law. */
#ifndef SERVER_LEDGER_QUOTA_H
#define SERVER_LEDGER_QUOTA_H

#include "ledger/act.h"

/* Each is lifted by 0. */
struct quotas {
    unsigned campaigns; /* that one user has created */
    unsigned entries;   /* in one log */
    unsigned log_mib;
};

/* Holds the entries of one request to the quotas. */
struct quota_meter {
    struct quotas quotas;
    int64_t log_bytes; /* as the request found it, so that no refusal depends on its dice */
    unsigned public_entries;
    struct herald_error refusal; /* HERALD_OK unless a quota has refused an entry */
};

struct quota_meter quota_meter_for(struct quotas quotas);

/* Whether the act's meter, if it has one, lets it sign an entry that the law has passed. */
bool quota_allows(struct act *act, const struct entry_type *type);

#endif
