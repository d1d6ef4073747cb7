/* The stored log: each line exactly as it was signed. */
#ifndef SERVER_VIEWS_LOG_H
#define SERVER_VIEWS_LOG_H

#include "ledger/act.h"
#include "store/page.h"

/* One line, without its newline, to be freed. NULL, with an error, if there is no such entry. */
char *log_line(struct act *act, int64_t seq);

/* The `data` of an entry; NULL if there is none. */
json_t *log_data(struct act *act, int64_t seq);

/* The hash of an entry; "" if there is none. */
void log_hash(struct act *act, int64_t seq, char hash[HERALD_HEX_SIZE]);

/* Sets `field` of a view to an entry's free text, and FIELD_entry to its seq; 0 stands for none. */
void log_set_text(struct act *act, json_t *view, const char *field, int64_t seq);

json_t *log_list(struct act *act, const struct listing *listing);

/* The lines after `seq`, in order, with these columns. */
enum log_column {
    LOG_SEQ,
    LOG_LINE,
    LOG_TYPE
};
struct rows log_lines_after(struct act *act, int64_t seq);

/* The lines behind the attack in hand, from its commitment on, with any change of key among them.
 * To be freed. */
char *log_receipt(struct act *act);

#endif
