/* What the tests of accounts and oversight share. */
#include "accounts/fixture.h"

#include "store/store.h"

void enrol_with_password(const char *user)
{
    hold_token(user, POST("admin", "/v1/users", "{'name':'%s','password':'" PASSWORD "'}", user));
}

const struct response *sign_in(const char *user, const char *password)
{
    return POST(NULL, "/v1/sessions", "{'name':'%s','password':'%s'}", user, password);
}

const struct response *hold_token(const char *alias, const struct response *reply)
{
    assert_status(reply, 201);
    remember_token(alias, string_at(reply, "/token"));
    return reply;
}

const char *printed_code(const char *mark)
{
    assert_contains(daemon_out(), mark);
    const char *line = strstr(daemon_out(), mark);
    return strrchr(text_of("%.*s", (int)strcspn(line, "\n"), line), '/') + 1;
}

bool data_holds(const char *text)
{
    const struct run *search = shell("LC_ALL=C grep -rqaF -e '%s' data", text);
    cr_assert_leq(search->status, 1, "%s", search->err);
    return search->status == 0;
}

int64_t while_stopped(const char *sql)
{
    daemon_stop();
    struct herald_error error;
    struct store *db = store_open_writer(workspace_path("data/herald.db"), &error);
    cr_assert(db, "%s", error.detail);
    int64_t number = store_integer(db, sql);
    cr_assert(store_commit(db, &error), "%s", error.detail);
    store_close(db);
    daemon_start(0);
    return number;
}
