/* The tables that follow from a campaign's log. They are for reading, and can be made again. */
#ifndef SERVER_PROJECTION_PROJECTION_H
#define SERVER_PROJECTION_PROJECTION_H

#include "law/law.h"
#include "store/store.h"

/* One campaign's place in the tables. */
struct projection {
    struct store *db;
    int64_t key;       /* 0 until it has a row */
    int64_t log_bytes; /* of all its entries */
    bool has_lines;    /* they are stored already, as in a rebuild */
};

/* The parameter :campaign, from anything that has the campaign's `key`. */
#define IN_CAMPAIGN(holder) BIND(campaign, (holder)->key)

/* An entry that the law has applied, and that its campaign has been advanced to. */
struct applied_entry {
    const struct deed *deed;
    const struct entry_type *type;
    const char *bytes; /* its canonical JSON */
    size_t size;
    const char *signature;
    const char *salt; /* both NULL if it has no free text, or came without it */
    const char *text;
};

/* Stores the entry, and what is told of it beyond the campaign's facts. */
void projection_add_entry(struct projection *projection, const struct applied_entry *entry);

/* Stores the campaign's head, and each fact that has changed. Until then the tables are behind, and
 * must not be read. The caller settles the campaign. */
void projection_save(struct projection *projection, const struct campaign *campaign);

/* Deletes all that the campaign's log can give again. */
void projection_clear(struct projection *projection);

#endif
