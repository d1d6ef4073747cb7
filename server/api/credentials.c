/* Checking and changing passwords across the workers and the writer, and throttling guesses. */
#include "api/credentials.h"

#include "accounts/password.h"
#include "http/throttle.h"

#include <string.h>

static void leave_for_handler(struct call *call, const char *name, const char *hash)
{
    if (!call->prepared)
        call->prepared = json_object();
    json_object_set_new(call->prepared, name, json_string(hash));
}

/* A try counts before it is checked, so that a burst of them cannot outrun the limit. No name can
 * be taken for an address, as it has neither dots nor colons. */
static bool take_try(struct call *call, const char *user, const char *address)
{
    struct throttle *tries = call->api->sign_ins;
    unsigned wait = throttle_take(tries, address);
    if (!wait) {
        wait = throttle_take(tries, user);
        if (!wait)
            return true;
        throttle_refund(tries, address);
    }
    call->reply.retry_seconds = wait;
    return herald_fail(&call->error, HERALD_RATE_LIMITED, "",
                       "There have been too many wrong passwords for this name or from this "
                       "address. Wait %u seconds.",
                       wait);
}

bool credentials_check(struct call *call, const char *user, const char *password,
                       const struct herald_error *refusal)
{
    const char *address = http_client(call->exchange);
    if (!take_try(call, user, address))
        return false;

    char hash[PASSWORD_HASH_SIZE];
    password_find(call->act.db, user, hash);
    if (!password_matches(password, hash)) {
        call->error = *refusal;
        return false;
    }
    throttle_refund(call->api->sign_ins, address);
    throttle_refund(call->api->sign_ins, user);
    leave_for_handler(call, "checked", hash);
    return true;
}

bool credentials_were_checked(const struct call *call)
{
    return json_object_get(call->prepared, "checked") != NULL;
}

bool credentials_unchanged(const struct call *call, const char *user)
{
    char hash[PASSWORD_HASH_SIZE];
    password_find(call->act.db, user, hash);
    return strcmp(hash, herald_text_at(call->prepared, "checked")) == 0;
}

bool credentials_hash_new(struct call *call)
{
    char hash[PASSWORD_HASH_SIZE];
    if (!password_hash(herald_text_at(call->body, "password"), hash, &call->error))
        return false;
    leave_for_handler(call, "new", hash);
    return true;
}

void credentials_set_new(const struct call *call, const struct user *user, const char *by)
{
    password_set(call->act.db, user, herald_text_at(call->prepared, "new"), by);
}
