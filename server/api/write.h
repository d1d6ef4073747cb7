/* The way of a call that changes something. */
#ifndef SERVER_API_WRITE_H
#define SERVER_API_WRITE_H

#include "api/call.h"

/* Takes the call. Its handler runs on the writer, and it is answered once that is on disk. */
void send_to_writer(struct call *call);

#endif
