/* One client's way through a log, a short piece at a time. */
#ifndef SERVER_API_FOLLOWER_H
#define SERVER_API_FOLLOWER_H

#include "api/call.h"

enum following {
    AS_DOWNLOAD, /* a line to a line, up to the head */
    AS_EVENTS,   /* and then waits for more */
};

/* The lines after `seq` of the call's campaign. It counts in `stream_count` until it is closed. */
struct http_stream follower_stream(const struct call *call, int64_t seq, enum following manner);

#endif
