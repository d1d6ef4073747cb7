/* Rate limits by key, in a fixed amount of memory. Threads may share one. */
#ifndef SERVER_HTTP_THROTTLE_H
#define SERVER_HTTP_THROTTLE_H

struct throttle;

/* Each key may act `count` times at once, and earns them back evenly over `seconds`. 0 lifts the
 * limit. */
struct throttle *throttle_new(unsigned count, unsigned seconds);
void throttle_free(struct throttle *throttle);

/* 0 if `key` may act now, which is then counted; else the whole seconds until it may. */
unsigned throttle_take(struct throttle *throttle, const char *key);

/* Counts more for an action that proved heavy, even if that leaves `key` in debt. */
void throttle_charge(struct throttle *throttle, const char *key, unsigned count);

/* Gives back what throttle_take() counted, for a limit on failures alone. */
void throttle_refund(struct throttle *throttle, const char *key);

#endif
