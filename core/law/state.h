/* A campaign as the law knows it: its settings, the head of its log, and the facts that later
 * entries can depend on.
 *
 * It need not hold every fact. One that it lacks is asked of its source, so whoever keeps a
 * campaign may forget any fact that they can give back, and may begin with none. */
#ifndef HERALD_LAW_STATE_H
#define HERALD_LAW_STATE_H

#include <herald/json.h>
#include <herald/log.h>
#include <herald/rules.h>
#include <stdint.h>

enum {
    ID_SIZE = 65,
    TIME_SIZE = 21,
};

/* The `prev` of a first entry. */
#define NO_HASH "0000000000000000000000000000000000000000000000000000000000000000"

/* Each kind refers only to those above it, and has its struct in facts.h. */
enum fact_kind {
    FACT_PERSON,
    FACT_NATION,
    FACT_TECHNOLOGY,
    FACT_HOLDING,
    FACT_UNIT,
    FACT_ACTION,
    FACT_REQUEST,
    FACT_BATTLE,
    FACT_ROUND_STATS,
    FACT_ATTACK,
    FACT_SECRET,
    FACT_ORDER_SET,
    FACT_LISTED, /* that the source has given all of one kind; the state's own */
    FACT_KIND_COUNT,
};

/* What a fact belongs to, if anything, and then its own number or id. The rest is 0 or NULL. */
struct fact_key {
    int64_t battle;
    const char *nation;
    int64_t number;
    const char *id;
};

/* The first member of every kind's struct. */
struct fact {
    struct fact_key key;
    enum fact_kind kind;
    bool changed; /* since campaign_settle() */
    bool removed;
};

/* In order of key. */
struct facts {
    struct fact **items;
    size_t count;
    size_t capacity;
    size_t cursor; /* of for_each_fact() */
};

#define facts_auto __attribute__((cleanup(facts_free))) struct facts
void facts_append(struct facts *facts, struct fact *fact);
struct facts facts_copy(const struct facts *facts);
void facts_free(struct facts *facts);

/* All that decides a campaign's rules. */
struct rules_terms {
    const char *system;
    int64_t version;
    const json_t *house_rules; /* may be NULL */
    const char *ruleset;       /* may be NULL */
};

struct campaign;

/* What the campaign's keeper remembers of the entries so far. */
struct fact_source {
    /* Both put what they have in the campaign with campaign_recall(). The second gives those of a
     * battle or a nation, or else all; it may leave out battles and attacks that have ended. */
    void (*find)(struct campaign *campaign, enum fact_kind kind, struct fact_key key);
    void (*list)(struct campaign *campaign, enum fact_kind kind, struct fact_key within);

    bool (*has_unredacted_text)(struct campaign *campaign, int64_t seq);
    bool (*has_seal)(struct campaign *campaign, const char *hash);

    /* The rules that an entry brought in; 0 stands for those that the campaign began with. */
    struct herald_rules *(*find_rules)(struct campaign *campaign, int64_t entry,
                                       struct herald_error *error);
    /* law_compile_rules(), or something that remembers its answers. */
    struct herald_rules *(*compile_rules)(struct rules_terms terms, struct herald_error *error);
};

/* The hash of a seed that is not yet used, and the entry that published it. */
struct commitment {
    char hash[HERALD_HEX_SIZE];
    int64_t entry;
};

enum upkeep {
    UPKEEP_PLAYERS,
    UPKEEP_DIRECTORS,
    UPKEEP_REQUESTS, /* from version 2 */
    UPKEEP_COUNT,
};

extern const char *const UPKEEP_NAMES[UPKEEP_COUNT];

/* What must come next, while a set of orders is being opened or filed. It is empty between one
 * request and the next, so no source keeps it. */
struct sequel {
    int64_t battle;
    bool opening; /* another nation's secret orders are still to be opened */
    int64_t orders;
    char author[ID_SIZE];
    bool was_secret;
    json_t *filings; /* those that are still due; may be NULL */
};

/* The request whose changes are being made. Like a sequel, it is done with before anything is kept.
 */
struct approval {
    int64_t request;
    char director[ID_SIZE];
    json_t *changes; /* may be NULL */
    size_t made;
};

struct campaign {
    char id[ID_SIZE];
    int version; /* of the law */
    char system[ID_SIZE];
    char public_key[HERALD_HEX_SIZE];
    bool is_private;
    enum upkeep upkeep;
    bool player_rolls; /* members may make plain rolls of their own */
    int64_t rules_entry;
    struct herald_rules *rules; /* in force; ask campaign_rules() */
    int64_t turns_ended;
    int64_t request_count;
    int64_t battle_count;
    struct commitment next_commitment; /* for dice outside battles, from version 2 */
    struct sequel sequel;
    struct approval approval;

    /* The last entry. */
    int64_t seq;
    char hash[HERALD_HEX_SIZE];
    char time[TIME_SIZE];

    int64_t
        steps_run; /* by its rules, since its holder last set this to 0; the law never reads it */
    const struct fact_source *source;
    struct facts known[FACT_KIND_COUNT];
    struct facts changed[FACT_KIND_COUNT]; /* in the order of their first change */
};

/* A campaign before its first entry. */
void campaign_init(struct campaign *campaign, const struct fact_source *source);
void campaign_release(struct campaign *campaign);

/* NULL if there is no such fact. */
void *campaign_find(struct campaign *campaign, enum fact_kind kind, struct fact_key key);

/* The facts of one kind, within the battle or the nation that they belong to, if any. Keep the
 * result in a `facts_auto`.
 */
struct facts campaign_facts(struct campaign *campaign, enum fact_kind kind, struct fact_key within);

/* A new, zeroed fact, in place of any that had this key. */
void *campaign_add(struct campaign *campaign, enum fact_kind kind, struct fact_key key);

/* Call it for every fact that an entry changes. */
void campaign_change(struct campaign *campaign, struct fact *fact);
void campaign_remove(struct campaign *campaign, struct fact *fact);

/* Borrowed. NULL, with an error, only if the source has failed. */
const struct herald_rules *campaign_rules(struct campaign *campaign, struct herald_error *error);

/* The rest is for the campaign's keeper. */

/* A zeroed fact for the source to fill in; NULL if the campaign knows better already. */
void *campaign_recall(struct campaign *campaign, enum fact_kind kind, struct fact_key key);

/* Makes the entry that was just applied the campaign's last. */
void campaign_advance(struct campaign *campaign, const char *hash, const char *time);

/* The keeper has taken note of all that changed. */
void campaign_settle(struct campaign *campaign);

/* Frees a settled fact that the source can give back, and that its `list` would leave out. */
void campaign_forget(struct campaign *campaign, struct fact *fact);

/* Copies an id, a hash or a time into an array of char. */
#define copy_text(array, text) copy_text_into(array, sizeof(array), text)
void copy_text_into(char *array, size_t size, const char *text);

/* The place of `name` among the names of an enum's values; 0 if it is not there. */
#define index_of_name(names, name) index_of_name_among(names, sizeof(names) / sizeof *(names), name)
unsigned index_of_name_among(const char *const *names, size_t count, const char *name);

#endif
