/* Whether a line is the one that comes next in a campaign's log, before the law is asked. */
#ifndef HERALD_VERIFY_CHAIN_H
#define HERALD_VERIFY_CHAIN_H

#include "verify/line.h"

/* That it can be read, and that the key in force, or the one that it brings in, signed it. Ask this
 * first, so that a changed byte is never taken for anything else; but for a `v` that this program
 * does not know, which is HERALD_NEEDS_NEWER. */
bool chain_require_signed(const struct campaign *campaign, struct line *line,
                          struct herald_error *error);

/* That it is well formed, follows the campaign's last entry, and has the free text that was signed,
 * if any. A type that this program does not know is HERALD_NEEDS_NEWER. */
bool chain_require_next(const struct campaign *campaign, const struct line *line,
                        struct herald_error *error);

#endif
