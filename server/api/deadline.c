/* SQLite reads the forms of RFC 3339, but would take 30 February for a day in March. */
#include "api/deadline.h"

#include "law/law.h"

#include <herald/memory.h>

bool put_deadline_in_utc(struct call *call)
{
    const char *given = json_string_value(json_object_get(call->body, "deadline"));
    if (!given)
        return true;
    herald_text_auto *utc = store_text(
        call->act.db, "SELECT strftime('%Y-%m-%dT%H:%M:%SZ', :given)", BIND(given, given));
    if (!utc || !is_real_time(given))
        return herald_fail(&call->error, HERALD_INVALID, "/deadline",
                           "There is no such time as %s.", given);
    json_object_set_new(call->body, "deadline", json_string(utc));
    return true;
}
