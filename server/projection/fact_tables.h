/* How each kind of fact stands in the tables. */
#ifndef SERVER_PROJECTION_FACT_TABLES_H
#define SERVER_PROJECTION_FACT_TABLES_H

#include "projection/projection.h"

/* The facts of one kind from `first` to `last`. All within a battle or a nation is such a range,
 * and so is one alone, which lets one statement read either. */
struct fact_range {
    struct fact_key first;
    struct fact_key last;
    bool listing; /* all of them, so that those which have ended may be left out */
};

struct fact_table {
    /* Gives the campaign each that is stored, with campaign_recall(). */
    void (*read)(struct projection *projection, struct campaign *campaign, struct fact_range range);
    void (*save)(struct projection *projection, const void *fact);
};

extern const struct fact_table PEOPLE_TABLE, NATION_TABLE, TECHNOLOGY_TABLE, HOLDING_TABLE,
    UNIT_TABLE, ACTION_TABLE, REQUEST_TABLE, BATTLE_TABLE, ROUND_STATS_TABLE, ATTACK_TABLE,
    SECRET_TABLE, ORDER_SET_TABLE;

/* By kind; NULL for one that is not stored. */
extern const struct fact_table *const FACT_TABLES[FACT_KIND_COUNT];

#endif
