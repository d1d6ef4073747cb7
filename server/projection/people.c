/* People in the tables: members, and apart from them directors, past and present. */
#include "projection/fact_tables.h"

static void read_people(struct projection *projection, struct campaign *campaign,
                        struct fact_range range)
{
    enum {
        USER,
        MEMBER,
        OWNER,
        OFFICE,
        REVOCATION
    };
    rows_auto row = store_query(
        projection->db,
        "SELECT m.user, 1, owner, coalesce(status, 'never'), reason_entry FROM members m"
        "  LEFT JOIN directors d ON d.campaign = :campaign AND d.user = m.user"
        " WHERE m.campaign = :campaign AND m.user BETWEEN :first AND :last"
        " UNION ALL SELECT user, 0, 0, status, reason_entry FROM directors"
        " WHERE campaign = :campaign AND user BETWEEN :first AND :last",
        IN_CAMPAIGN(projection), BIND(first, range.first.id), BIND(last, range.last.id));
    /* A director who is a member comes twice, and the first counts. */
    while (rows_next(&row)) {
        struct person *person =
            campaign_recall(campaign, FACT_PERSON, (struct fact_key){.id = row_text(&row, USER)});
        if (!person)
            continue;
        person->member = row_integer(&row, MEMBER);
        person->owner = row_integer(&row, OWNER);
        person->office = index_of_name(OFFICE_NAMES, row_text(&row, OFFICE));
        person->revocation_entry = row_integer(&row, REVOCATION);
        if (!range.listing)
            return;
    }
}

static void save_person(struct projection *projection, const void *fact)
{
    const struct person *person = fact;
    const char *user = person->fact.key.id;
    if (person->member)
        store_run(projection->db,
                  "REPLACE INTO members (campaign, user, owner) VALUES (:campaign, :user, :owner)",
                  IN_CAMPAIGN(projection), BIND(user, user), BIND(owner, person->owner));
    else
        store_run(projection->db, "DELETE FROM members WHERE campaign = :campaign AND user = :user",
                  IN_CAMPAIGN(projection), BIND(user, user));

    if (person->office != OFFICE_NONE)
        store_run(projection->db,
                  "REPLACE INTO directors (campaign, user, status, reason_entry)"
                  " VALUES (:campaign, :user, :status, nullif(:entry, 0))",
                  IN_CAMPAIGN(projection), BIND(user, user),
                  BIND(status, OFFICE_NAMES[person->office]),
                  BIND(entry, person->revocation_entry));
}

const struct fact_table PEOPLE_TABLE = {read_people, save_person};
