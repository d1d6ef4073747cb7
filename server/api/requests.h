/* For the handlers of upkeep, which may have to be asked for. */
#ifndef SERVER_API_REQUESTS_H
#define SERVER_API_REQUESTS_H

#include "api/call.h"

/* Makes one entry of upkeep from the call's request, and then has `reply` answer. If the caller has
 * to ask for it, this files a request instead, and answers 202 with that. */
bool submit_or_ask(struct call *call, const struct entry_type *type,
                   bool (*reply)(struct call *call));

/* Answers 202 with the request that has just been filed. */
bool reply_request(struct call *call);

/* Settles each of an array of numbers in turn, for as long as one request may keep the writer.
 * Gives {DONE: [number], left: [{id, code, detail}]}. A refusal by `settle` must have changed
 * nothing. */
json_t *settle_each(struct call *call, const json_t *numbers, const char *done,
                    bool (*settle)(struct call *call, int64_t number));

#endif
