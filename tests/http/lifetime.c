/* Starting, logging and stopping. */
#include "site.h"

#include <pthread.h>
#include <regex.h>
#include <stdio.h>

TestSuite(lifetime, .fini = finish_site, .timeout = 60);

static const char *complaint_about(struct http_settings settings)
{
    struct herald_error error;
    settings = site_settings(settings);
    cr_assert_null(http_start(&settings, &error));
    return text_of("%s", error.detail);
}

Test(lifetime, a_second_server_cannot_share_the_port)
{
    start_plain_site();
    const char *listen = text_of("127.0.0.1:%u", http_port(site));
    assert_has(complaint_about((struct http_settings){.listen = listen}), "already in use");
}

Test(lifetime, a_bad_address_is_named)
{
    static const char *const addresses[] = {"8080", "127.0.0.1:", "127.0.0.1:65536", "127.0.0.1:x"};
    for (size_t i = 0; i < sizeof addresses / sizeof *addresses; i++)
        assert_has(complaint_about((struct http_settings){.listen = addresses[i]}), "HOST:PORT");
}

Test(lifetime, a_bad_proxy_is_named)
{
    static const char *const proxies[] = {"caddy", "10.0.0.0/33", "::/129", "10.0.0.0/", "::/-0"};
    for (size_t i = 0; i < sizeof proxies / sizeof *proxies; i++)
        assert_has(complaint_about((struct http_settings){.trusted_proxies = proxies[i]}),
                   proxies[i]);
}

Test(lifetime, a_request_is_logged_on_one_printable_line_without_its_query)
{
    FILE *log = tmpfile();
    int standard_error = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    start_site((struct http_settings){.log_requests = true});
    wire_read_reply(got("/echo/\x1b[2J\xff?token=secret"));
    stop_site();
    dup2(standard_error, STDERR_FILENO);

    char text[512] = "";
    cr_assert_gt(pread(fileno(log), text, sizeof text - 1, 0), 0);
    fclose(log);
    regex_t line;
    regcomp(&line, "^[0-9T:-]{19}Z 127.0.0.1 GET /echo/%1B\\[2J%FF 200 [0-9]+B [0-9.]+ms\n$",
            REG_EXTENDED);
    cr_expect_eq(regexec(&line, text, 0, NULL, 0), 0, "%s", text);
    regfree(&line);
}

static void *stop(void *server)
{
    http_stop(server);
    return NULL;
}

Test(lifetime, stopping_ends_streams_and_waits_for_what_was_accepted)
{
    start_site((struct http_settings){.threads = 1});
    struct wire *idle = sent("");
    struct wire *arriving = sent("POST /echo HTTP/1.1\r\nExpect: 100-continue\r\n"
                                 "Content-Length: 5\r\n\r\n");
    wire_read_reply(arriving);
    struct wire *events = got("/events");
    wire_read_until(events, "\r\n\r\n");
    struct wire *accepted = got("/held");
    assert_soon(held_count == 1);

    pthread_t stopper;
    pthread_create(&stopper, NULL, stop, site);
    site = NULL;
    cr_assert_str_eq(wire_read_rest(events), "0\r\n\r\n");
    cr_assert_str_empty(wire_read_rest(idle));
    assert_has(wire_read_rest(arriving), "stopping");
    answer_held();
    assert_has(wire_read_rest(accepted), "GET /held");
    pthread_join(stopper, NULL);
}

Test(lifetime, stopping_gives_up_on_a_client_that_does_not_read)
{
    start_plain_site();
    wire_read_until(got("/endless"), "###");
    stop_site();
    cr_assert_eq(closed_streams, 1);
}
