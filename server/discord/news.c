/* Finding news, by each webhook's place in the log and the reminders that it has had. */
#include "discord/news.h"

#include "discord/announcement.h"

static int64_t next_entry(struct store *db, int64_t webhook, const json_t *topics)
{
    return store_integer(
        db,
        "SELECT min((SELECT min(seq) FROM entries INDEXED BY entries_by_type"
        "   WHERE campaign = w.campaign AND type = t.key AND seq > delivered_entry))"
        "  FROM webhooks w, json_each(:topics) t"
        " WHERE w.key = :webhook AND t.value IN (SELECT value FROM json_each(announce))",
        BIND(webhook, webhook), BIND(topics, topics));
}

static bool next_reminder(struct store *db, int64_t webhook, struct news *news)
{
    struct moment now = moment_in(0);
    struct moment soon = moment_in(REMINDER_SECONDS);
    rows_auto rows = store_query(
        db,
        "WITH asking AS (SELECT campaign FROM webhooks"
        "   WHERE key = :webhook AND 'deadlines' IN (SELECT value FROM json_each(announce))),"
        " deadlines (battle, deadline) AS ("
        "  SELECT b.id, deadline FROM asking CROSS JOIN battles b USING (campaign)"
        "    JOIN rounds r ON r.campaign = b.campaign AND r.battle = b.id AND r.id = b.round"
        "   WHERE status = 'open' AND EXISTS (SELECT 1 FROM combatants"
        "           WHERE campaign = b.campaign AND battle = b.id AND move = 'none')"
        "  UNION ALL"
        "  SELECT 0, next_deadline FROM asking JOIN campaigns c ON c.key = asking.campaign"
        "    JOIN turns t ON t.campaign = c.key AND t.id = turns_ended"
        "   WHERE EXISTS (SELECT 1 FROM nations n JOIN players p ON p.campaign = n.campaign AND "
        "nation = n.id"
        "           WHERE n.campaign = c.key AND ready_turn <= turns_ended))"
        "SELECT battle, deadline FROM deadlines WHERE deadline > :now AND deadline <= :soon"
        " EXCEPT SELECT battle, deadline FROM webhook_reminders WHERE webhook = :webhook",
        BIND(webhook, webhook), BIND(now, now.text), BIND(soon, soon.text));
    if (!rows_next(&rows))
        return false;
    news->battle = row_integer(&rows, 0);
    row_copy(&rows, 1, news->deadline.text);
    return true;
}

bool news_next(struct store *db, int64_t webhook, struct news *news)
{
    json_auto_t *topics = announcement_topics();
    *news = (struct news){next_entry(db, webhook, topics)};
    return news->entry || next_reminder(db, webhook, news);
}

json_t *news_owed_webhooks(struct store *db)
{
    json_t *owed = json_array();
    rows_auto webhooks = store_query(db, "SELECT key FROM webhooks WHERE url NOT NULL");
    struct news unused;
    while (rows_next(&webhooks))
        if (news_next(db, row_integer(&webhooks, 0), &unused))
            json_array_append_new(owed, json_integer(row_integer(&webhooks, 0)));
    return owed;
}

void news_mark_told(struct store *db, int64_t webhook, const struct news *news)
{
    if (news->entry)
        store_run(db, "UPDATE webhooks SET delivered_entry = :entry WHERE key = :webhook",
                  BIND(webhook, webhook), BIND(entry, news->entry));
    else
        store_run(db,
                  "INSERT OR REPLACE INTO webhook_reminders (webhook, battle, deadline)"
                  " SELECT key, :battle, :deadline FROM webhooks WHERE key = :webhook",
                  BIND(webhook, webhook), BIND(battle, news->battle),
                  BIND(deadline, news->deadline.text));
}
