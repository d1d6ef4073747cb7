/* Reading server-sent events from the daemon. */
#include "harness/events.h"

#include "harness/daemon.h"
#include "harness/expect.h"

#include <stdlib.h>

struct wire *events_open(const char *user, const char *path, const char *last_event_id)
{
    struct wire *stream = wire_open(daemon_port());
    wire_send(stream, "GET %s HTTP/1.0\r\nHost: 127.0.0.1\r\nAccept: text/event-stream\r\n%s%s\r\n",
              path, user ? text_of("Authorization: Bearer %s\r\n", token_of(user)) : "",
              last_event_id ? text_of("Last-Event-ID: %s\r\n", last_event_id) : "");
    const char *head = wire_read_until(stream, "\r\n\r\n");
    if (!strstr(head, " 200 OK\r\n"))
        cr_assert_fail("GET %s gave: %s%s", path, head, wire_read_rest(stream));
    return stream;
}

static void read_field(struct sent_event *event, char *line)
{
    const char *field = strsep(&line, ":");
    const char *value = line ? line + (*line == ' ') : "";
    if (strcmp(field, "id") == 0)
        event->id = value;
    else if (strcmp(field, "event") == 0)
        event->name = value;
    else if (strcmp(field, "data") == 0)
        event->data = *event->data ? text_of("%s\n%s", event->data, value) : value;
}

static void release(void *event)
{
    json_decref(((struct sent_event *)event)->json);
    free(event);
}

const struct sent_event *events_next(struct wire *stream)
{
    struct sent_event *event = keep(calloc(1, sizeof *event), release);
    do {
        *event = (struct sent_event){.id = "", .name = "", .data = ""};
        for (char *lines = text_of("%s", wire_read_until(stream, "\n\n")); lines;)
            read_field(event, strsep(&lines, "\n"));
    } while (!*event->data);
    event->json = json_loads(event->data, JSON_REJECT_DUPLICATES, NULL);
    return event;
}
