/* Passwords, sessions and named tokens. */
#include "accounts/fixture.h"

#include <pthread.h>
#include <stdlib.h>

static void start_with_alice(void)
{
    start_herald();
    enrol_with_password("alice");
}

TestSuite(sessions, .init = start_with_alice, .fini = finish_test, .timeout = TEST_SECONDS);

static void assert_ended(const char *alias)
{
    assert_problem(GET(alias, "/v1/me"), 401, "unauthenticated");
}

static const char *make_bot(const char *user)
{
    const struct response *made = hold_token("bot", POST(user, "/v1/me/tokens", "{'name':'Bot'}"));
    return header_of(made, "Location");
}

static const struct response *reset(const char *code, const char *password)
{
    return POST(NULL, "/v1/password-resets", "{'code':'%s','password':'%s'}", code, password);
}

static const char *reset_code(const char *user)
{
    return string_at(POST("admin", text_of("/v1/users/%s/reset", user), "{}"), "/code");
}

static void restart_with_limits(const char *flags)
{
    daemon_stop();
    daemon_start(.flags = text_of("--rate-limit 100000 %s", flags));
}

Test(sessions, signing_out_ends_that_session_alone)
{
    const char *session = header_of(hold_token("phone", sign_in("alice", PASSWORD)), "Location");
    assert_at(GET("phone", "%s", session), "/name", "'alice'");
    assert_like(GET("phone", "/v1/me"), "", "{'name':'alice','admin':false,'has_password':true}");
    assert_status(DELETE("phone", "/v1/sessions/current"), 204);
    assert_ended("phone");
    assert_status(GET("alice", "/v1/me"), 200);
}

Test(sessions, an_ended_token_does_not_bar_signing_in_again)
{
    hold_token("phone", sign_in("alice", PASSWORD));
    DELETE("phone", "/v1/sessions/current");
    assert_status(POST("phone", "/v1/sessions", "{'name':'alice','password':'%s'}", PASSWORD), 201);
}

Test(sessions, a_refusal_does_not_tell_whether_the_name_exists)
{
    const struct response *wrong = sign_in("alice", "not her password");
    assert_problem(wrong, 401, "unauthenticated");
    cr_assert_str_eq(sign_in("nobody", "not her password")->text, wrong->text);
    cr_assert_str_eq(sign_in("admin", "has no password")->text, wrong->text);
}

Test(sessions, a_password_counts_to_its_last_character_in_any_script)
{
    const char *start = repeated("大和🚀 ", 900);
    assert_status(POST("admin", "/v1/users", "{'name':'bob','password':'%sa'}", start), 201);
    assert_status(sign_in("bob", text_of("%sb", start)), 401);
    assert_status(sign_in("bob", text_of("%sa", start)), 201);
    assert_invalid(POST("admin", "/v1/users", "{'name':'cy','password':'short'}"), "/password");
}

Test(sessions, signing_in_takes_a_name_and_a_password_or_a_code_alone)
{
    assert_invalid(POST(NULL, "/v1/sessions", "{}"), "/name");
    assert_invalid(POST(NULL, "/v1/sessions", "{'name':'alice'}"), "/password");
    assert_invalid(POST(NULL, "/v1/sessions", "{'name':'alice','code':'x'}"), "/code");
    assert_status(POST(NULL, "/v1/sessions", "{'code':'%s'}", reset_code("alice")), 401);
}

static const struct response *sign_in_from(int host, const char *user, const char *password)
{
    return CALL("POST", NULL, "/v1/sessions",
                .body = json_text("{'name':'%s','password':'%s'}", user, password),
                .headers = {text_of("X-Forwarded-For: 192.0.2.%d", host)});
}

Test(sessions, failures_are_throttled_by_name_whether_or_not_it_exists)
{
    restart_with_limits("--sign-in-limit 2 --trusted-proxies 127.0.0.1");
    for (int host = 1; host <= 2; host++) {
        assert_status(sign_in_from(host, "alice", "wrong"), 401);
        assert_status(sign_in_from(host + 10, "nobody", "wrong"), 401);
    }
    const struct response *held = sign_in_from(3, "alice", PASSWORD);
    assert_problem(held, 429, "rate-limited");
    cr_assert_gt(strtol(header_of(held, "Retry-After"), NULL, 10), 60);
    assert_problem(sign_in_from(3, "nobody", "wrong"), 429, "rate-limited");
    assert_status(sign_in_from(3, "admin", "wrong"), 401);
}

Test(sessions, failures_are_throttled_by_address_and_successes_are_not)
{
    restart_with_limits("--sign-in-limit 2 --trusted-proxies 127.0.0.1");
    for (int time = 0; time < 3; time++)
        assert_status(sign_in_from(1, "alice", PASSWORD), 201);
    assert_status(sign_in_from(1, "one", "wrong"), 401);
    assert_status(sign_in_from(1, "two", "wrong"), 401);
    assert_problem(sign_in_from(1, "alice", PASSWORD), 429, "rate-limited");
    assert_status(sign_in_from(2, "alice", PASSWORD), 201);
}

Test(sessions, guesses_at_the_current_password_are_throttled_too)
{
    restart_with_limits("--sign-in-limit 1");
    const char *guess = "{'current':'a guess','password':'a new password'}";
    assert_problem(POST("alice", "/v1/me/password", "%s", guess), 403, "forbidden");
    assert_problem(POST("alice", "/v1/me/password", "%s", guess), 429, "rate-limited");
}

Test(sessions, a_session_expires_and_is_swept_but_a_named_token_lasts)
{
    make_bot("alice");
    while_stopped(
        "UPDATE tokens SET expires_at = '2020-01-01T00:00:00Z' WHERE expires_at NOT NULL");
    assert_ended("alice");
    assert_status(GET("bot", "/v1/me"), 200);
    hold_token("alice", sign_in("alice", PASSWORD));
    cr_assert_eq(while_stopped("SELECT count(expires_at) FROM tokens"), 1);
}

Test(sessions, a_password_change_ends_other_sessions_and_any_reset_link)
{
    hold_token("phone", sign_in("alice", PASSWORD));
    make_bot("alice");
    const char *code = reset_code("alice");
    assert_invalid(POST("alice", "/v1/me/password", "{'password':'a new password'}"), "/current");
    assert_status(
        POST("alice", "/v1/me/password", "{'current':'" PASSWORD "','password':'a new password'}"),
        200);

    assert_ended("phone");
    assert_status(GET("alice", "/v1/me"), 200);
    assert_status(GET("bot", "/v1/me"), 200);
    assert_status(reset(code, "yet another one"), 403);
    assert_status(sign_in("alice", PASSWORD), 401);
    assert_status(sign_in("alice", "a new password"), 201);
}

Test(sessions, a_first_password_needs_no_current_one)
{
    assert_at(POST("admin", "/v1/me/password", "{'password':'" PASSWORD "'}"), "/has_password",
              "true");
    assert_status(sign_in("admin", PASSWORD), 201);
}

static void *change_password(void *password)
{
    return (void *)POST("alice", "/v1/me/password", "{'current':'" PASSWORD "','password':'%s'}",
                        (const char *)password);
}

Test(sessions, of_two_changes_at_once_from_one_password_only_one_stands)
{
    char passwords[2][16] = {"first new one", "second new one"};
    pthread_t threads[2];
    const struct response *replies[2];
    for (size_t index = 0; index < 2; index++)
        pthread_create(&threads[index], NULL, change_password, passwords[index]);
    for (size_t index = 0; index < 2; index++)
        pthread_join(threads[index], (void **)&replies[index]);

    size_t winner = replies[1]->status == 200;
    assert_problem(replies[!winner], 403, "forbidden");
    assert_status(sign_in("alice", passwords[winner]), 201);
}

Test(sessions, a_reset_link_works_once_and_ends_every_session)
{
    assert_problem(POST("alice", "/v1/users/admin/reset", "{}"), 403, "forbidden");
    assert_problem(POST("admin", "/v1/users/nobody/reset", "{}"), 404, "not-found");
    const char *replaced = reset_code("alice");
    const struct response *link = POST("admin", "/v1/users/alice/reset", "{}");
    const char *code = string_at(link, "/code");
    assert_at(link, "/url", "'%s/#/reset/%s'", daemon_url(), code);

    assert_problem(reset(replaced, "a new password"), 403, "forbidden");
    assert_at(hold_token("phone", reset(code, "a new password")), "/name", "'alice'");
    assert_problem(reset(code, "yet another one"), 403, "forbidden");
    assert_ended("alice");
    assert_status(GET("phone", "/v1/me"), 200);
    assert_status(sign_in("alice", "a new password"), 201);
}

Test(sessions, a_reset_link_expires)
{
    const char *code = reset_code("alice");
    while_stopped("UPDATE links SET expires_at = '2020-01-01T00:00:00Z'");
    assert_problem(reset(code, "a new password"), 403, "forbidden");
}

Test(sessions, a_named_token_is_shown_once_and_revoked_by_its_user_alone)
{
    const char *path = make_bot("alice");
    assert_at(GET("bot", "/v1/me"), "/name", "'alice'");
    const struct response *list = GET("alice", "/v1/me/tokens");
    assert_like(list, "", "{'items':[{'name':'Bot'}],'next':null}");
    assert_lacks(list->text, token_of("bot"));
    cr_assert(json_equal(GET("alice", "%s", path)->json, value_at(list, "/items/0")));

    assert_problem(GET("admin", "%s", path), 404, "not-found");
    assert_problem(DELETE("admin", "%s", path), 404, "not-found");
    assert_status(DELETE("alice", "%s", path), 204);
    assert_ended("bot");
}

Test(sessions, named_tokens_are_capped_and_paged)
{
    restart_with_limits("");
    for (int count = 0; count < 50; count++)
        make_bot("alice");
    assert_problem(POST("alice", "/v1/me/tokens", "{'name':'One more'}"), 409, "limit-reached");
    const char *next = string_at(GET("alice", "/v1/me/tokens?limit=30"), "/next");
    cr_assert_eq(length_at(GET("alice", "/v1/me/tokens?after=%s", next), "/items"), 20);
}

Test(sessions, only_the_admin_sees_the_users)
{
    assert_like(GET("admin", "/v1/users"), "/items", "[{'name':'admin'},{'name':'alice'}]");
    assert_at(GET("admin", "/v1/users/alice"), "/has_password", "true");
    assert_problem(GET("alice", "/v1/users"), 403, "forbidden");
    assert_problem(GET("alice", "/v1/users/nobody"), 403, "forbidden");
}

Test(sessions, no_secret_is_stored_or_logged)
{
    make_bot("alice");
    const char *secrets[] = {PASSWORD, token_of("admin"), token_of("alice"), token_of("bot"),
                             reset_code("alice")};
    cr_assert(data_holds("$argon2id$"));
    for (size_t index = 0; index < sizeof secrets / sizeof *secrets; index++) {
        cr_assert_not(data_holds(secrets[index]), "secret %zu is stored", index);
        assert_lacks(daemon_err(), secrets[index]);
    }
}

static struct wire *send_post(const char *path, const char *headers, const char *body)
{
    struct wire *wire = wire_open(daemon_port());
    wire_send(wire, "POST %s HTTP/1.1\r\nHost: herald\r\n%sContent-Length: %zu\r\n\r\n%s", path,
              headers, strlen(body), body);
    return wire;
}

Test(sessions, a_write_that_is_waiting_when_its_token_is_revoked_changes_nothing)
{
    const char *bot = make_bot("alice");

    /* The change waits behind these, as the same workers hash them all. */
    const char *guess = json_text("{'name':'alice','password':'a guess'}");
    for (int count = 0; count < 16; count++)
        wire_is_quiet(send_post("/v1/sessions", "", guess), 2);
    struct wire *waiting =
        send_post("/v1/me/password", text_of("Authorization: Bearer %s\r\n", token_of("bot")),
                  json_text("{'current':'" PASSWORD "','password':'eight ships at dusk'}"));
    wire_is_quiet(waiting, 50);

    assert_status(DELETE("alice", "%s", bot), 204);
    assert_contains(wire_read_reply(waiting), "401 Unauthorized");
    assert_status(sign_in("alice", PASSWORD), 201);
}
