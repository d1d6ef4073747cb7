/* Collecting rows into a page. */
#include "store/page.h"

#include <herald/json.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEAVY_PAGE_BYTES = 2 << 20
};

int64_t listing_after_number(const struct listing *listing)
{
    bool from_newest = listing->descending && !listing->after[0];
    return from_newest ? INT64_MAX : strtoll(listing->after, NULL, 10);
}

json_t *page_make(struct rows *rows, int64_t limit, page_item_maker *make, void *context)
{
    return page_filter(rows, limit, NULL, make, context);
}

json_t *page_filter(struct rows *rows, int64_t limit,
                    bool (*wanted)(void *context, const struct rows *rows), page_item_maker *make,
                    void *context)
{
    json_t *items = json_array();
    size_t heavy = store_bytes_parsed(rows->db) + HEAVY_PAGE_BYTES;
    char cursor[160];
    while (rows_next(rows)) {
        if (wanted && !wanted(context, rows))
            continue;
        if ((int64_t)json_array_size(items) == limit || store_bytes_parsed(rows->db) > heavy)
            return json_pack("{s:o, s:s}", "items", items, "next", cursor);
        row_copy(rows, 0, cursor);
        json_array_append_new(items, make(context, rows));
    }
    return json_pack("{s:o, s:n}", "items", items, "next");
}

static json_t *second_column(void *context, const struct rows *rows)
{
    (void)context;
    return row_json(rows, 1);
}

json_t *page_of(struct rows *rows, int64_t limit)
{
    return page_make(rows, limit, second_column, NULL);
}

json_t *page_of_array(const json_t *all, struct listing listing)
{
    json_t *items = json_array();
    const char *last = NULL;
    bool reached = !listing.after[0];
    size_t index = 0;
    for (; index < json_array_size(all) && (int64_t)json_array_size(items) < listing.limit;
         index++) {
        json_t *item = json_array_get(all, index);
        if (reached)
            json_array_append(items, item);
        last = herald_text_at(item, "id");
        reached = reached || strcmp(last, listing.after) == 0;
    }
    return json_pack("{s:o, s:s?}", "items", items, "next",
                     index < json_array_size(all) ? last : NULL);
}
