/* A pasted forum post as plain lines: its orders, its story, and what it only quotes. */
#ifndef SERVER_ORDERS_POST_H
#define SERVER_ORDERS_POST_H

#include <jansson.h>

/* Each array is of {line, text}. Lines count from 1, and a tag can break one into several. */
struct post {
    json_t *orders; /* each may also be `struck` through, or `cut_short` by a line's end */
    json_t *story;
    json_t *quoted_orders;
    json_int_t unended_quote; /* the line of one that hides orders and never ends; or 0 */
};

#define post_auto __attribute__((cleanup(post_release))) struct post

/* `text` is valid UTF-8. */
struct post post_read(const char *text);
void post_release(struct post *post);

/* The size of the arrow that `text` begins with, or 0. */
size_t arrow_size(const char *text);

/* What follows the bullet, number or "[X]" that a line begins with; NULL if it has none. It is left
 * to the caller, as "1. Panzer" may be a name. */
const char *after_bullet(const char *line);

#endif
