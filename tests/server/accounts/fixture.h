/* What the tests of accounts and oversight share. */
#ifndef TESTS_ACCOUNTS_FIXTURE_H
#define TESTS_ACCOUNTS_FIXTURE_H

#include "harness/harness.h"

#define PASSWORD "seven ships at dawn"

/* A user with PASSWORD, made by the admin, whom calls can then name. */
void enrol_with_password(const char *user);

const struct response *sign_in(const char *user, const char *password);

/* Asserts that the reply is a 201 with a token, which calls as `alias` then carry. */
const struct response *hold_token(const char *alias, const struct response *reply);

/* The code at the end of a link that the daemon printed, on the line that has `mark`. */
const char *printed_code(const char *mark);

/* Whether any file of the data directory holds these bytes. */
bool data_holds(const char *text);

/* Runs a statement on the database between a stop and a start, and gives its first number. */
int64_t while_stopped(const char *sql);

#endif
