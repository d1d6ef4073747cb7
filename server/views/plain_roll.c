/* Plain rolls as their readers see them. */
#include "views/secret.h"

#include "law/secrets.h"
#include "law/types.h"
#include "ledger/draft.h"
#include "views/log.h"

#include <herald/display.h>

int64_t plain_rolls_still_closed(struct act *act, const char *user)
{
    return store_integer(act->db,
                         "SELECT count(*) FROM secrets WHERE campaign = :campaign"
                         "   AND made_by = :user AND kind = 'roll' AND status = 'closed'",
                         IN_CAMPAIGN(act), BIND(user, user));
}

static void copy_fields(json_t *view, const json_t *from, const char *const *fields)
{
    for (; *fields; fields++)
        json_object_set(view, *fields, json_object_get(from, *fields));
}

static void show_terms(json_t *view, const json_t *terms)
{
    copy_fields(view, terms, (const char *const[]){"formula", "nonce", "nation", NULL});
}

static void show_dice(json_t *view, const json_t *data)
{
    copy_fields(view, data, (const char *const[]){"seed", "result", "assurance", NULL});
}

/* Its readers get the result from the kept seed, which is not theirs to see. */
static json_t *result_while_closed(struct act *act, const struct secret *roll,
                                   const json_t *content)
{
    char seed[HERALD_HEX_SIZE];
    seed_of(act, roll->commitment.hash, seed);
    struct deed deed = act_deed(act);
    return plain_roll(&deed, content, seed, &roll->commitment);
}

static void show_secret_roll(struct act *act, const struct secret *roll, json_t *view)
{
    const json_t *content = secret_show(act, roll, view, "note");
    show_terms(view, content);
    if (roll->status == SECRET_OPEN) {
        json_auto_t *opening = log_data(act, roll->opening_entry);
        show_dice(view, opening);
        json_object_set_new(view, "still_closed",
                            json_integer(plain_rolls_still_closed(act, roll->made_by)));
    } else if (content) {
        json_object_set_new(view, "result", result_while_closed(act, roll, content));
    }
    if (roll->status == SECRET_CLOSED && act->actor.director)
        json_array_append_new(json_object_get(view, "verbs"), json_string("open"));
}

json_t *plain_roll_view(struct act *act, int64_t id)
{
    json_auto_t *data = NULL;
    json_t *view = entry_as_resource(act, id, &ENTRY_ROLL_MADE, &ENTRY_ROLL_HIDDEN, &data);
    if (!view) {
        refuse(act, HERALD_NOT_FOUND, "", "This campaign has no such roll.");
        return NULL;
    }
    const struct secret *secret = find_secret(act->campaign, id);
    json_object_update_new(view, json_pack("{s:b, s:b, s:O?, s:s, s:[]}", "secret", secret != NULL,
                                           "official", secret || herald_flag_at(data, "official"),
                                           "purpose", json_object_get(data, "purpose"), "status",
                                           "open", "verbs"));
    if (secret) {
        show_secret_roll(act, secret, view);
    } else {
        show_terms(view, data);
        show_dice(view, data);
        log_set_text(act, view, "note", id);
    }

    const json_t *result = json_object_get(view, "result");
    json_auto_t *input = json_pack("{s:s}", "action", "roll");
    if (result)
        json_object_set_new(view, "workings", herald_workings(input, result, 0, HERALD_ALL_STEPS));
    return view;
}

static json_t *view_of_row(void *act, const struct rows *row)
{
    return plain_roll_view(act, row_integer(row, 0));
}

json_t *plain_roll_list(struct act *act, const struct listing *listing)
{
    static const char OLDEST_FIRST[] =
        "SELECT seq FROM entries WHERE campaign = :campaign AND type = 'roll.made' AND seq > :after"
        " UNION ALL SELECT seq FROM entries"
        " WHERE campaign = :campaign AND type = 'roll.hidden' AND seq > :after ORDER BY seq";
    static const char NEWEST_FIRST[] =
        "SELECT seq FROM entries WHERE campaign = :campaign AND type = 'roll.made' AND seq < :after"
        " UNION ALL SELECT seq FROM entries"
        " WHERE campaign = :campaign AND type = 'roll.hidden' AND seq < :after ORDER BY seq DESC";
    const char *sql = listing->descending ? NEWEST_FIRST : OLDEST_FIRST;
    rows_auto rows =
        store_query(act->db, sql, IN_CAMPAIGN(act), BIND(after, listing_after_number(listing)));
    return page_make(&rows, listing->limit, view_of_row, act);
}
