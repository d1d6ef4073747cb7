/* Sending a post as orders. */
#ifndef TESTS_ORDERS_POSTS_H
#define TESTS_ORDERS_POSTS_H

#include "harness/harness.h"

/* The text is sent as it is, apostrophes too. */
static inline const struct response *preview(const char *user, const char *battle, const char *text)
{
    json_auto_t *request = json_pack("{s:s, s:b}", "text", text, "dry_run", true);
    char *body = json_dumps(request, 0);
    const struct response *response =
        CALL("POST", user, text_of("%s/orders", battle), .body = body);
    free(body);
    return response;
}

/* Gives the reply, once it is sure that the post's first fault is on that line and says `words`. */
static inline const struct response *refused(const struct response *response, int line,
                                             const char *words)
{
    assert_problem(response, 422, "invalid");
    assert_at(response, "/errors/0/line", "%d", line);
    assert_contains(string_at(response, "/errors/0/detail"), words);
    return response;
}

#endif
