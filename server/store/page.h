/* One page of a list: {"items": [...], "next": cursor or null}. */
#ifndef SERVER_STORE_PAGE_H
#define SERVER_STORE_PAGE_H

#include "store/store.h"

/* What a caller asks of a list. A filter that is not given is NULL or 0. */
struct listing {
    const char *after; /* "" for the first page */
    int64_t limit;
    bool descending;
    const char *status;
    const char *nation;
    const char *type;
    const char *actor;
    const char *unit;
    const char *location;
    int64_t battle;
    int64_t round;
};

/* The cursor of a list of numbers, which for a first page is beyond them all. */
int64_t listing_after_number(const struct listing *listing);

/* Makes the item for the current row. */
typedef json_t *page_item_maker(void *context, const struct rows *rows);

/* Column 0 of `rows` is the cursor, and they need no LIMIT: only a page of them is read. A page of
 * very large items ends early, so that no reply is out of all proportion. */
json_t *page_make(struct rows *rows, int64_t limit, page_item_maker *make, void *context);

/* The same, of the rows that are `wanted`. */
json_t *page_filter(struct rows *rows, int64_t limit,
                    bool (*wanted)(void *context, const struct rows *rows), page_item_maker *make,
                    void *context);

/* The same, where column 1 is the item as JSON. */
json_t *page_of(struct rows *rows, int64_t limit);

/* A page of a short list that is in no table. Each item's `id` is its cursor. */
json_t *page_of_array(const json_t *all, struct listing listing);

#endif
