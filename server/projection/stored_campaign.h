/* A campaign whose facts are read from the tables as the law asks for them. */
#ifndef SERVER_PROJECTION_STORED_CAMPAIGN_H
#define SERVER_PROJECTION_STORED_CAMPAIGN_H

#include "projection/projection.h"

struct stored_campaign {
    struct campaign campaign; /* first, so that the campaign leads its source back here */
    struct projection projection;
    size_t weight; /* roughly the bytes of memory that it has taken */
};

/* NULL if there is no such campaign. It is true for as long as the connection's snapshot is. */
struct stored_campaign *stored_campaign_open(struct store *db, const char *id);

/* One that is about to have its first entry. */
struct stored_campaign *stored_campaign_new(struct store *db);

void stored_campaign_free(struct stored_campaign *stored); /* NULL is allowed */

#endif
