/* Putting the audit together from the running totals. */
#include "views/audit.h"

#include "host/clock.h"
#include "views/chance.h"
#include "views/secret.h"

/* What one reader may spend on rolling rejected attacks. */
enum {
    REJECTIONS_MILLISECONDS = 500
};

static json_t *zeros(int64_t count)
{
    json_t *array = json_array();
    json_auto_t *zero = json_integer(0);
    while (count-- > 0)
        json_array_append(array, zero);
    return array;
}

/* A test for each size of die that was thrown. */
static json_t *tests_of(struct act *act, const char *kind, const char *whose)
{
    json_t *tests = json_array();
    rows_auto rows = store_query(act->db,
                                 "SELECT sides, face, count FROM audit_faces"
                                 " WHERE campaign = :campaign AND kind = :kind AND whose = :whose"
                                 " ORDER BY sides",
                                 IN_CAMPAIGN(act), BIND(kind, kind), BIND(whose, whose));
    for (bool more = rows_next(&rows); more;) {
        int64_t sides = row_integer(&rows, 0);
        json_auto_t *faces = zeros(sides);
        for (; more && row_integer(&rows, 0) == sides; more = rows_next(&rows))
            json_array_set_new(faces, (size_t)row_integer(&rows, 1) - 1,
                               json_integer(row_integer(&rows, 2)));
        json_array_append_new(tests, chance_test(faces));
    }
    return tests;
}

/* An owner is listed too who has set a nation's stats, or rejected attacks by closing a battle. */
static json_t *directors_of(struct act *act)
{
    int64_t deadline = milliseconds_now() + REJECTIONS_MILLISECONDS;
    json_t *directors = json_array();
    rows_auto rows = store_query(
        act->db,
        "SELECT l.user, json_object('user', l.user, 'status', coalesce(status, 'never'),"
        "         'rolls', coalesce(rolls, 0), 'amendments', coalesce(amendments, 0),"
        "         'rejections', coalesce(rejections, 0), 'unit_edits', coalesce(unit_edits, 0))"
        "  FROM (SELECT user FROM directors WHERE campaign = :campaign"
        "        UNION SELECT user FROM audit_users WHERE campaign = :campaign AND rejections"
        "        UNION SELECT actor FROM entries INDEXED BY entries_by_type"
        "         WHERE campaign = :campaign AND type = 'nation.updated'"
        "           AND bytes -> '$.data.stats' NOT NULL) l"
        "  LEFT JOIN directors d ON d.campaign = :campaign AND d.user = l.user"
        "  LEFT JOIN audit_users a ON a.campaign = :campaign AND a.user = l.user ORDER BY l.user",
        IN_CAMPAIGN(act));
    while (rows_next(&rows)) {
        json_t *director = row_json(&rows, 1);
        const char *user = row_text(&rows, 0);
        json_object_set_new(director, "closed_rolls",
                            json_integer(plain_rolls_still_closed(act, user)));
        json_object_set_new(director, "units_raised", json_integer(audit_units_raised(act, user)));
        json_object_update_new(director, audit_stewardship(act, user));
        json_object_set_new(director, "amended", audit_amendments(act, user));
        json_object_set_new(director, "rejected", audit_rejections(act, user, deadline));
        json_object_update_new(director, audit_disputes(act, user));
        json_object_set_new(director, "dice", tests_of(act, "director", user));
        json_array_append_new(directors, director);
    }
    return directors;
}

static json_t *nations_of(struct act *act)
{
    json_t *nations = json_array();
    rows_auto rows = store_query(
        act->db,
        "SELECT id, json_object('nation', id, 'name', name, 'rolls', coalesce(rolls, 0))"
        "  FROM nations n LEFT JOIN audit_nations a ON a.campaign = :campaign AND nation = id"
        " WHERE n.campaign = :campaign ORDER BY id",
        IN_CAMPAIGN(act));
    while (rows_next(&rows)) {
        json_t *nation = row_json(&rows, 1);
        json_object_set_new(nation, "dice", tests_of(act, "nation", row_text(&rows, 0)));
        json_array_append_new(nations, nation);
    }
    return nations;
}

static void gather_tests(json_t *tests, const json_t *subjects)
{
    size_t index;
    json_t *subject;
    json_array_foreach (subjects, index, subject)
        json_array_extend(tests, json_object_get(subject, "dice"));
}

json_t *audit_view(struct act *act)
{
    json_t *directors = directors_of(act);
    json_t *nations = nations_of(act);
    json_auto_t *tests = json_array();
    gather_tests(tests, directors);
    gather_tests(tests, nations);

    json_t *audit = chance_judge(tests);
    json_object_set_new(audit, "directors", directors);
    json_object_set_new(audit, "nations", nations);
    return audit;
}
