/* The stored log: each line exactly as it was signed. */
#ifndef SERVER_CAMPAIGN_LOG_H
#define SERVER_CAMPAIGN_LOG_H

#include "campaign/law.h"
#include "store/page.h"

#include <stdio.h>

/* Stores the entry that was just enacted. `bytes` are its canonical JSON. */
void log_keep(struct act *act, const struct entry_type *type, const json_t *data, const char *bytes,
              const char *signature);

/* One line, without its newline, to be freed. NULL, with an error, if there is no such entry. */
char *log_line(struct act *act, int64_t seq);

/* The `data` of an entry; NULL if there is none. */
json_t *log_data(struct act *act, int64_t seq);

/* The hash of an entry; "" if there is none. */
void log_hash(struct act *act, int64_t seq, char hash[HERALD_HEX_SIZE]);

/* The bytes of all its entries. */
int64_t log_size(struct act *act);

json_t *log_list(struct act *act, const struct listing *listing);

/* The lines after `seq`, in order, with these columns. */
enum log_column {
    LOG_SEQ,
    LOG_LINE,
    LOG_TYPE
};
struct rows log_lines_after(struct act *act, int64_t seq);

/* The lines behind the attack in hand, from its commitment on. */
void log_write_receipt(struct act *act, FILE *out);

#endif
