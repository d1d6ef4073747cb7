/* Sending a sheet to the harness's war. */
#ifndef TESTS_SHEETS_UPLOAD_H
#define TESTS_SHEETS_UPLOAD_H

#include "harness/harness.h"

static inline const struct response *upload(const char *user, const char *query, const char *sheet)
{
    return CALL("POST", user, text_of(WAR "/units%s", query), .body = sheet,
                .headers = {"Content-Type: text/csv"});
}

#endif
