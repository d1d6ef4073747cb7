/* A small shelf of the rules that were used last. */
#include "campaign/rulebook.h"

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHELF_SIZE = 16
};

static struct {
    pthread_mutex_t lock;
    uint64_t uses;
    struct book {
        char digest[HERALD_HEX_SIZE];
        struct herald_rules *rules;
        uint64_t last_use;
    } books[SHELF_SIZE];
} shelf = {.lock = PTHREAD_MUTEX_INITIALIZER};

void rulebook_digest(const struct herald_system *system, const json_t *house_rules,
                     char digest[HERALD_HEX_SIZE])
{
    json_auto_t *identity =
        json_pack("[s, i, o]", herald_system_id(system), herald_system_version(system),
                  house_rules ? json_deep_copy(house_rules) : json_object());
    char *text = json_dumps(identity, JSON_COMPACT);
    herald_hash(text, strlen(text), digest);
    free(text);
}

struct herald_rules *rulebook_find(const char *digest)
{
    struct herald_rules *rules = NULL;
    pthread_mutex_lock(&shelf.lock);
    for (struct book *book = shelf.books; !rules && book < shelf.books + SHELF_SIZE; book++) {
        if (book->rules && strcmp(book->digest, digest) == 0) {
            book->last_use = ++shelf.uses;
            rules = herald_rules_retain(book->rules);
        }
    }
    pthread_mutex_unlock(&shelf.lock);
    return rules;
}

static void shelve(const char *digest, struct herald_rules *rules)
{
    pthread_mutex_lock(&shelf.lock);
    struct book *stalest = shelf.books;
    for (struct book *book = shelf.books; book < shelf.books + SHELF_SIZE; book++)
        if (book->last_use < stalest->last_use)
            stalest = book;
    herald_rules_release(stalest->rules);
    memcpy(stalest->digest, digest, HERALD_HEX_SIZE);
    stalest->rules = herald_rules_retain(rules);
    stalest->last_use = ++shelf.uses;
    pthread_mutex_unlock(&shelf.lock);
}

struct herald_rules *rulebook_compile(const struct herald_system *system, const json_t *house_rules,
                                      struct herald_error *error)
{
    char digest[HERALD_HEX_SIZE];
    rulebook_digest(system, house_rules, digest);
    struct herald_rules *rules = rulebook_find(digest);
    if (rules)
        return rules;
    rules = herald_rules_new(system, house_rules, error);
    if (rules)
        shelve(digest, rules);
    return rules;
}

void rulebook_put_down(struct herald_rules **rules)
{
    herald_rules_release(*rules);
}
