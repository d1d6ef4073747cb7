/* The routes about the server itself. */
#include "api/route.h"

static bool check_health(struct call *call)
{
    return !writer_failing(call->api->writer, &call->error) &&
           reply_json(call, json_pack("{s:s}", "status", "ok"));
}

static bool show_server(struct call *call)
{
    const struct api *api = call->api;
    return reply_json(call, json_pack("{s:s, s:s, s:s, s:i}", "version", HERALD_VERSION,
                                      "public_key", api->directory->signer.public_key, "public_url",
                                      api->public_url, "log_version", HERALD_LOG_VERSION));
}

const struct route SERVER_ROUTES[] = {
    {"GET", "/healthz", check_health, "Check that the server can read and write", .access = ANYONE,
     .unmetered = true, .reply = "health"},
    {"GET", "/v1/server", show_server, "Get the server's version and public key", .access = ANYONE,
     .reply = "server"},
    {0},
};
