/* What rejected attacks would have rolled, from the seeds that their rejections published. */
#include "views/audit.h"

#include "host/cache.h"
#include "host/clock.h"
#include "law/attacks.h"
#include "projection/rules_cache.h"
#include "views/log.h"

#include <herald/memory.h>
#include <herald/resolve.h>
#include <stdlib.h>
#include <string.h>

/* These keep the audit a page, whatever a director rejects. */
enum {
    THROWS_SHOWN = 100,
    FACES_SHOWN = 500,
};

static void *copy_text_of(void *text)
{
    return herald_copy_text(text);
}

/* Of those that took a while, so that each reader of a heavy audit gets further than the last. */
static struct cache slow_digests = {copy_text_of, free, PTHREAD_MUTEX_INITIALIZER};

static json_t *digest_of(const json_t *result)
{
    json_t *outcomes = json_array();
    json_t *throws = json_array();
    size_t faces = 0;
    json_int_t omitted = 0;
    size_t exchange_index;
    json_t *exchange;
    json_array_foreach (json_object_get(result, "exchanges"), exchange_index, exchange) {
        json_array_append(outcomes, json_object_get(exchange, "outcome"));
        size_t index;
        json_t *throw;
        json_array_foreach (json_object_get(exchange, "throws"), index, throw) {
            faces += json_array_size(json_object_get(throw, "faces"));
            if (faces <= FACES_SHOWN && json_array_size(throws) < THROWS_SHOWN)
                json_array_append(throws, throw);
            else
                omitted++;
        }
    }
    return json_pack("{s:o, s:o, s:I}", "outcomes", outcomes, "throws", throws, "throws_omitted",
                     omitted);
}

static json_t *roll_after_all(struct act *act, const json_t *rejection, const json_t *unused)
{
    if (!act_take_battle(act, herald_integer_at(rejection, "battle")) ||
        !act_take_attack(act, herald_integer_at(rejection, "attack")))
        return NULL;
    rules_auto *rules = act_rules_as_of(act, herald_integer_at(unused, "rules_entry"));
    struct deed deed = act_deed(act);
    struct herald_dice *dice = rules ? attack_dice(&deed, herald_text_at(unused, "seed")) : NULL;
    json_auto_t *result =
        dice ? herald_resolve(rules, json_object_get(unused, "input"), dice, act->error) : NULL;
    herald_dice_free(dice);
    return result ? digest_of(result) : NULL;
}

/* NULL if there was no time for it. `identity` stands for all that decides it. */
static json_t *would_have_rolled(struct act *act, const json_t *rejection, const char *identity,
                                 int64_t deadline)
{
    herald_text_auto *known = cache_find(&slow_digests, identity);
    if (known)
        return json_loads(known, 0, NULL);
    int64_t began = milliseconds_now();
    if (began > deadline)
        return NULL;

    json_t *digest = roll_after_all(act, rejection, json_object_get(rejection, "unused_roll"));
    if (digest && milliseconds_now() > began + 1) {
        herald_text_auto *text = herald_json_compact(digest, NULL);
        cache_keep(&slow_digests, identity, text);
    }
    return digest;
}

static void foretell(struct act *act, json_t *rejection, const char *identity, int64_t deadline)
{
    if (!json_object_get(rejection, "unused_roll"))
        return;
    json_t *digest = would_have_rolled(act, rejection, identity, deadline);
    json_object_del(rejection, "unused_roll");
    json_object_set_new(rejection, "would_have_rolled", digest ? digest : json_string("unknown"));
    if (!digest)
        json_object_set_new(
            rejection, "cause",
            json_string("There was not time to work it out. Open the audit again."));
}

json_t *audit_rejections(struct act *act, const char *user, int64_t deadline)
{
    json_t *rejections = json_array();
    rows_auto row = store_query(act->db,
                                "SELECT entry, view FROM audit_rejections"
                                " WHERE campaign = :campaign AND user = :user ORDER BY entry DESC",
                                IN_CAMPAIGN(act), BIND(user, user));
    while (rows_next(&row)) {
        int64_t seq = row_integer(&row, 0);
        char hash[HERALD_HEX_SIZE];
        log_hash(act, seq, hash);
        json_t *rejection = row_json(&row, 1);
        foretell(act, rejection, hash, deadline);
        log_set_text(act, rejection, "reason", seq);
        json_array_append_new(rejections, rejection);
    }
    return rejections;
}
