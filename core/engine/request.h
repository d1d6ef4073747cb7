/* A request, checked and read into a fight that is ready for its first exchange. */
#ifndef HERALD_ENGINE_REQUEST_H
#define HERALD_ENGINE_REQUEST_H

#include "engine/rules_internal.h"

struct request {
    const struct herald_rules *rules; /* with the request's own patch */
    struct herald_rules *patched;
    const struct action *action;
    struct fight fight;
    void *stats; /* every unit's, end to end; so are the orders */
    void *orders;
    void *nation_stats;
    bool lists_nations;
};

/* `request` starts zeroed, borrows from `json`, and must be closed whatever this answers. */
bool request_open(struct request *request, const struct herald_rules *rules, const json_t *json,
                  struct herald_error *error);
void request_close(struct request *request);

#define REQUEST_AUTO __attribute__((cleanup(request_close))) struct request

/* Whether the fight can go on to the exchange that it stands at. */
bool request_goes_on(const struct request *request);

const char *request_outcome_name(const struct request *request, int outcome);

/* Fails if an exchange broke the limit that its action's `prepare` is there to keep. */
bool request_kept_limits(const struct request *request, struct herald_error *error);

#endif
