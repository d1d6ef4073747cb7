/* The host's part in a live campaign: the clock, the seeds, and signing each entry. */
#ifndef SERVER_LEDGER_SCRIBE_H
#define SERVER_LEDGER_SCRIBE_H

#include "campaign/law.h"

/* Borrows `signer` for as long as the scribe is used. */
struct scribe scribe_for(const struct herald_signer *signer);

#endif
