/* The allow-list, by the function that checks it. Nothing here is ever called. */
#include "discord/address.h"
#include "harness/harness.h"

TestSuite(webhook_addresses, .timeout = TEST_SECONDS);

static const struct {
    const char *list;
    const char *url;
    bool allowed;
} CASES[] = {
    {"chat.example", "https://chat.example/hook", true},
    {"a.example, CHAT.example", "HTTPS://Chat.Example:443/hook", true},
    {"chat.example", "http://chat.example/hook", false},
    {"chat.example", "http://chat.example:443/hook", false},
    {"chat.example", "https://chat.example:8443/hook", false},
    {"chat.example", "https://chat.example.evil.example/", false},
    {"chat.example", "https://evilchat.example/", false},
    {"chat.example", "https://sub.chat.example/", false},
    {"chat.example", "https://chat.exam/", false},
    {"chat.example", "https://chat.example@evil.example/", false},
    {"chat.example", "https://user:password@chat.example/", false},
    {"chat.example", "https://evil.example#@chat.example/", false},
    {"chat.example", "https://evil.example\\@chat.example/", false},
    {"chat.example", "https://evil.example/chat.example", false},
    {"chat.example", "https://chat.example/a\r\nHost: evil.example", false},
    {"chat.example", "chat.example/hook", false},
    {"chat.example", "ftp://chat.example:443/", false},
    {"chat.example", "file:///hook", false},
    {"chat.example", "https://127.0.0.1/", false},
    {"chat.example:8443", "https://chat.example:8443/", true},
    {"chat.example:8443", "https://chat.example/", false},
    {"chat.example:8443", "https://chat.example:844/", false},
    {"chat.example:80", "http://chat.example/", false},
    {"192.0.2.1", "http://192.0.2.1:443/", false},
    {"127.0.0.1", "http://127.0.0.1:9000/", true},
    {"127.0.0.1", "http://127.0.0.2:9000/", false},
    {"127.0.0.1", "http://localhost:9000/", false},
    {"127.0.0.1", "gopher://127.0.0.1:9000/", false},
    {"127.0.0.1:9000", "http://127.0.0.1:9000/", true},
    {"127.0.0.1:9000", "http://127.0.0.1:9001/", false},
    {"127.0.0.1.example", "http://127.0.0.1.example:443/", false},
    {"[::1]", "http://[::1]:9000/", true},
    {"localhost", "http://localhost:9000/", true},
    {"", "https://chat.example/", false},
};

Test(webhook_addresses, only_a_listed_host_and_port_pass_and_http_only_on_loopback)
{
    for (size_t index = 0; index < sizeof CASES / sizeof *CASES; index++) {
        address_auto address = {0};
        struct herald_error error;
        cr_expect_eq(address_read(&address, CASES[index].url, CASES[index].list, &error),
                     CASES[index].allowed, "%s under %s", CASES[index].url, CASES[index].list);
    }
}
