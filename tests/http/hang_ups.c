/* Telling a client that has gone from one that has only stopped sending. */
#include "site.h"

#include <sys/socket.h>

TestSuite(hang_ups, .init = start_plain_site, .fini = finish_site, .timeout = 60);

Test(hang_ups, one_that_has_closed_awaits_nothing)
{
    struct wire *wire = got("/held");
    assert_soon(held_count == 1);
    cr_assert(held_is_awaited());
    wire_close(wire);
    assert_soon(!held_is_awaited());
}

Test(hang_ups, one_that_has_closed_its_sending_half_is_answered)
{
    struct wire *wire = got("/held");
    assert_soon(held_count == 1);
    shutdown(wire_socket(wire), SHUT_WR);
    assert_soon(held_is_awaited() && !wire_is_quiet(wire, 1));
    assert_has(wire_read_until(wire, "\r\n\r\n"), "100 Continue");
    cr_assert(held_is_awaited());
    answer_held();
    assert_has(wire_read_reply(wire), "200 OK");
}
