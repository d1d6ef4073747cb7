/* Paging through what waits for a user, campaign by campaign and section by section. */
#include "views/inbox.h"

#include "views/inbox_section.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void (*const SECTIONS[])(struct inbox *inbox, struct act *act, struct inbox_place after) = {
    inbox_search_battles,  inbox_search_rounds,  inbox_search_disputes,
    inbox_search_requests, inbox_search_actions, inbox_search_turn,
};

/* Written CAMPAIGN:FIRST:SECOND, and then :SECTION unless that is 0. */
struct cursor {
    char campaign[ID_SIZE];
    struct inbox_place place;
    size_t section;
};

struct inbox {
    struct act *act;
    json_t *items; /* up to one more than `limit`, which shows that there is a next page */
    size_t limit;
    size_t section;     /* that is being searched */
    struct cursor last; /* of the last item within `limit` */
};

static struct cursor cursor_from(const char *text)
{
    struct cursor cursor = {0};
    size_t length = strcspn(text, ":");
    if (!text[length])
        return cursor;
    snprintf(cursor.campaign, ID_SIZE, "%.*s", (int)length, text);
    char *end;
    cursor.place.first = strtoll(text + length + 1, &end, 10);
    cursor.place.second = strtoll(end + 1, &end, 10);
    cursor.section = *end ? strtoul(end + 1, NULL, 10) : 0;
    return cursor;
}

static json_t *cursor_text(const struct cursor *cursor)
{
    long long first = cursor->place.first;
    long long second = cursor->place.second;
    return cursor->section
               ? json_sprintf("%s:%lld:%lld:%zu", cursor->campaign, first, second, cursor->section)
               : json_sprintf("%s:%lld:%lld", cursor->campaign, first, second);
}

bool inbox_has_room(const struct inbox *inbox)
{
    return json_array_size(inbox->items) <= inbox->limit;
}

void inbox_add(struct inbox *inbox, const char *kind, json_t *fields, struct inbox_place place)
{
    struct act *act = inbox->act;
    json_t *item = store_json(
        act->db,
        "SELECT json_object('kind', :kind, 'campaign', id, 'campaign_name', name, 'battle', NULL,"
        "  'battle_title', NULL, 'attack', NULL, 'action', NULL, 'filed_by', NULL, 'since', time,"
        "  'verbs', json('[]')) FROM campaigns WHERE key = :campaign",
        IN_CAMPAIGN(act), BIND(kind, kind));
    json_object_update_new(item, fields);
    json_array_append_new(inbox->items, item);
    if (!inbox_has_room(inbox))
        return;
    inbox->last = (struct cursor){.place = place, .section = inbox->section};
    copy_text(inbox->last.campaign, act->campaign->id);
}

static void search_campaign(struct inbox *inbox, struct cursor after)
{
    for (inbox->section = after.section; inbox->section < sizeof SECTIONS / sizeof *SECTIONS;
         inbox->section++) {
        SECTIONS[inbox->section](inbox, inbox->act, after.place);
        after.place = (struct inbox_place){0};
    }
}

static json_t *page_from(const struct inbox *inbox)
{
    if (inbox_has_room(inbox))
        return json_pack("{s:o, s:n}", "items", inbox->items, "next");
    json_array_remove(inbox->items, inbox->limit);
    return json_pack("{s:o, s:o}", "items", inbox->items, "next", cursor_text(&inbox->last));
}

json_t *inbox_list(struct act *act, const char *user, const struct listing *listing)
{
    struct inbox inbox = {act, json_array(), (size_t)listing->limit};
    struct cursor after = cursor_from(listing->after);
    rows_auto campaigns =
        store_query(act->db,
                    "SELECT id FROM members CROSS JOIN campaigns ON key = campaign"
                    " WHERE user = :user AND id >= :first ORDER BY id",
                    BIND(user, user), BIND(first, after.campaign));
    while (inbox_has_room(&inbox) && rows_next(&campaigns) &&
           act_open(act, row_text(&campaigns, 0), user)) {
        bool begun = strcmp(act->campaign->id, after.campaign) == 0;
        search_campaign(&inbox, begun ? after : (struct cursor){0});
    }
    return page_from(&inbox);
}
