/* Erasing an entry's free text. */
#include "law/people.h"
#include "law/types.h"

static bool redact(struct deed *deed)
{
    struct campaign *campaign = deed->campaign;
    int64_t seq = herald_integer_at(deed->data, "seq");
    if (seq < 1 || seq > campaign->seq)
        return deny(deed, HERALD_NOT_FOUND, "", "The log has no entry %lld.", (long long)seq);
    if (!require_owner(deed))
        return false;
    return campaign->source->has_unredacted_text(campaign, seq) ||
           deny(deed, HERALD_WRONG_STATE, "",
                "Entry %lld has no free text left to erase. Only notes, reasons and rulings can "
                "be; names, titles, labels and URLs are permanent.",
                (long long)seq);
}

const struct entry_type ENTRY_TEXT_REDACTED = {"text.redacted", .apply = redact};
