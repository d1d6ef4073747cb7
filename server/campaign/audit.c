/* Counting what users do, and putting the audit together from the running totals. */
#include "campaign/audit.h"

#include "campaign/chance.h"
#include "campaign/text.h"
#include "campaign/types.h"

#include <string.h>

void audit_note(struct act *act, const struct entry_type *type, const json_t *data)
{
    bool rolls = type == &ENTRY_ATTACK_ROLLED;
    bool amends = type == &ENTRY_ATTACK_APPROVED && herald_flag_at(data, "amended");
    bool rejects = type == &ENTRY_ATTACK_REJECTED;
    bool edits = type == &ENTRY_UNIT_EDITED ||
                 (type == &ENTRY_UNIT_REVIEWED &&
                  strcmp(herald_text_at(data, "verdict"), "reclassified") == 0);
    /* Whatever their role just then, or a director could hide an edit by standing down for it. */
    if (rolls || amends || rejects || edits)
        store_run(act->db,
                  "INSERT INTO audit_users VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE"
                  "   SET rolls = rolls + ?3, amendments = amendments + ?4,"
                  "       rejections = rejections + ?5, unit_edits = unit_edits + ?6",
                  act->campaign.key, act->actor.name, rolls, amends, rejects, edits);
    if (rolls)
        audit_note_faces(act, json_object_get(data, "result"));
    if (rejects)
        audit_note_rejection(act, data);
}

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
                                 " WHERE campaign = ?1 AND kind = ?2 AND whose = ?3 ORDER BY sides",
                                 act->campaign.key, kind, whose);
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

#define REASON "json_object(" SQL_TEXT("reason", "entry") ")"

static json_t *rejections_of(struct act *act, const char *user)
{
    json_t *views = json_array();
    rows_auto rows = store_query(act->db,
                                 "SELECT view, " REASON " FROM audit_rejections"
                                 " WHERE campaign = ?1 AND user = ?2 ORDER BY entry DESC",
                                 act->campaign.key, user);
    while (rows_next(&rows)) {
        json_t *view = row_json(&rows, 0);
        json_object_update_new(view, row_json(&rows, 1));
        json_array_append_new(views, view);
    }
    return views;
}

/* An owner who closes an undirected battle rejects its attacks too, and so is listed. */
static json_t *directors_of(struct act *act)
{
    json_t *directors = json_array();
    rows_auto rows = store_query(
        act->db,
        "SELECT l.user, json_object('user', l.user, 'status', coalesce(status, 'never'),"
        "         'rolls', coalesce(rolls, 0), 'amendments', coalesce(amendments, 0),"
        "         'rejections', coalesce(rejections, 0), 'unit_edits', coalesce(unit_edits, 0))"
        "  FROM (SELECT user FROM directors WHERE campaign = ?1"
        "        UNION SELECT user FROM audit_users WHERE campaign = ?1 AND rejections) l"
        "  LEFT JOIN directors d ON d.campaign = ?1 AND d.user = l.user"
        "  LEFT JOIN audit_users a ON a.campaign = ?1 AND a.user = l.user ORDER BY l.user",
        act->campaign.key);
    while (rows_next(&rows)) {
        json_t *director = row_json(&rows, 1);
        const char *user = row_text(&rows, 0);
        json_object_set_new(director, "units_raised", json_integer(audit_units_raised(act, user)));
        json_object_set_new(director, "amended", audit_amendments(act, user));
        json_object_set_new(director, "rejected", rejections_of(act, user));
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
        "  FROM nations n LEFT JOIN audit_nations a ON a.campaign = ?1 AND nation = id"
        " WHERE n.campaign = ?1 ORDER BY id",
        act->campaign.key);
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
