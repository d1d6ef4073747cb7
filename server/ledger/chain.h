/* Whether a line is the one that comes next in a campaign's log, before the law is asked. */
#ifndef SERVER_LEDGER_CHAIN_H
#define SERVER_LEDGER_CHAIN_H

#include "ledger/line.h"

/* That it can be read, and that the key in force, or the one that it brings in, signed it. Ask this
 * first, so that a changed byte is never taken for anything else; but for a `v` that this program
 * does not know, which is HERALD_NEEDS_NEWER. */
bool chain_require_signed(struct act *act, struct line *line);

/* That it is well formed, follows the campaign's last entry, and has the free text that was signed,
 * if any. A type that this program does not know is HERALD_NEEDS_NEWER. */
bool chain_require_next(struct act *act, const struct line *line);

#endif
