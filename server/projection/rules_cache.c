/* Compiling each set of rules once. */
#include "projection/rules_cache.h"

#include "host/cache.h"
#include "law/campaign.h"

#include <herald/memory.h>
#include <string.h>

static void *retain(void *rules)
{
    return herald_rules_retain(rules);
}

static void release(void *rules)
{
    herald_rules_release(rules);
}

static struct cache compiled = {retain, release, PTHREAD_MUTEX_INITIALIZER};

void rules_put_down(struct herald_rules **rules)
{
    herald_rules_release(*rules);
}

void rules_digest(struct rules_terms terms, char digest[HERALD_HEX_SIZE])
{
    json_auto_t *identity =
        json_pack("[s, I, s?, o]", terms.system, (json_int_t)terms.version, terms.ruleset,
                  terms.house_rules ? json_incref((json_t *)terms.house_rules) : json_object());
    herald_text_auto *text = json_dumps(identity, JSON_COMPACT | JSON_SORT_KEYS);
    herald_hash(text, strlen(text), digest);
}

struct herald_rules *rules_cache_find(const char *digest)
{
    return cache_find(&compiled, digest);
}

struct herald_rules *rules_cache_compile(struct rules_terms terms, struct herald_error *error)
{
    char digest[HERALD_HEX_SIZE];
    rules_digest(terms, digest);
    struct herald_rules *rules = rules_cache_find(digest);
    if (rules)
        return rules;
    rules = law_compile_rules(terms, error);
    if (rules)
        cache_keep(&compiled, digest, rules);
    return rules;
}

struct herald_rules *rules_cache_defaults(const struct herald_system *system,
                                          struct herald_error *error)
{
    if (!system)
        return NULL;
    struct rules_terms terms = {herald_system_id(system), herald_system_version(system)};
    return rules_cache_compile(terms, error);
}
