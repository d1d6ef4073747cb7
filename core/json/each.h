/* Walking a const object. jansson's iterators change nothing, but are not declared const. */
#ifndef HERALD_JSON_EACH_H
#define HERALD_JSON_EACH_H

#include <jansson.h>

/* `key` is NULL past the last member, and at once for what is not an object. */
struct member {
    const char *key;
    const json_t *value;
    void *iterator;
};

static inline struct member member_at(void *iterator)
{
    return (struct member){json_object_iter_key(iterator), json_object_iter_value(iterator),
                           iterator};
}

static inline struct member first_member(const json_t *object)
{
    return member_at(json_object_iter((json_t *)object));
}

static inline struct member next_member(const json_t *object, struct member member)
{
    return member_at(json_object_iter_next((json_t *)object, member.iterator));
}

#endif
