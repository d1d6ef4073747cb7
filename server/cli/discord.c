/* herald discord register */
#include "cli/commands.h"
#include "cli/options.h"
#include "discord/client.h"
#include "interactions/command.h"

#include <errno.h>
#include <herald/buffer.h>
#include <stdlib.h>

enum {
    TOKEN_LINE_SIZE = 512
};

struct registration {
    const char *application;
    const char *guild;
    const char *token_file;
    const char *api;
};

static bool is_number(const char *text)
{
    return text && text[0] && !text[strspn(text, "0123456789")];
}

static bool check(const struct registration *registration, struct herald_error *error)
{
    if (!is_number(registration->application))
        return herald_fail(error, HERALD_INVALID, "",
                           "Give --discord-application the number that Discord shows as your "
                           "Application ID.");
    if (registration->guild && !is_number(registration->guild))
        return herald_fail(error, HERALD_INVALID, "",
                           "Give --discord-guild the number that Discord's Copy Server ID gives.");
    return client_check_api(registration->api, error);
}

static bool read_first_line(const char *path, char line[TOKEN_LINE_SIZE],
                            struct herald_error *error)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return herald_fail(error, HERALD_INVALID, "", "The token's file cannot be read: %s.",
                           strerror(errno));
    if (!fgets(line, TOKEN_LINE_SIZE, file))
        line[0] = '\0';
    fclose(file);
    return true;
}

/* It has no flag of its own, as anyone on the machine can read a command line. */
static bool read_token(const char *path, char token[TOKEN_LINE_SIZE], struct herald_error *error)
{
    const char *given = getenv("HERALD_DISCORD_TOKEN");
    snprintf(token, TOKEN_LINE_SIZE, "%s", given ? given : "");
    if (path && !read_first_line(path, token, error))
        return false;
    token[strcspn(token, "\r\n")] = '\0';
    bool plain = token[0] != '\0';
    for (const char *at = token; *at; at++)
        plain = plain && *at > ' ' && *at <= '~';
    return plain || herald_fail(error, HERALD_INVALID, "",
                                "Put the bot's token, and nothing else, in HERALD_DISCORD_TOKEN or "
                                "in the file that --discord-token-file names.");
}

static bool judge(struct client_answer answer, struct herald_error *error)
{
    switch (answer.status) {
    case 200:
    case 201:
        return true;
    case 0:
        return herald_fail(error, HERALD_INVALID, "", "Discord did not answer: %s.",
                           answer.failure);
    case 401:
        return herald_fail(error, HERALD_INVALID, "",
                           "Discord does not know this token. Copy it again from the Bot page.");
    case 403:
    case 404:
        return herald_fail(error, HERALD_INVALID, "",
                           "Discord answered %ld. Check that the Application ID is this bot's, and "
                           "that the application is installed in any server that you named.",
                           answer.status);
    case 429:
        return herald_fail(error, HERALD_INVALID, "", "Discord asks you to wait %.0f seconds.",
                           answer.retry_after + 1);
    default:
        return herald_fail(error, HERALD_INVALID, "", "Discord answered %ld, with its code %lld.",
                           answer.status, answer.code);
    }
}

static bool send_commands(const struct registration *registration, const char *token,
                          struct herald_error *error)
{
    herald_buffer_auto url = {0};
    client_print_api(&url, registration->api);
    herald_buffer_print(&url, "/applications/%s", registration->application);
    if (registration->guild)
        herald_buffer_print(&url, "/guilds/%s", registration->guild);
    herald_buffer_add_text(&url, "/commands");

    json_auto_t *commands = command_declarations();
    struct client_request request = {"PUT", url.bytes, commands, token, registration->api};
    if (!judge(client_send(&request), error))
        return false;
    printf("Discord has Herald's %zu commands.\n", json_array_size(commands));
    return true;
}

int discord_register_command(int argc, char **argv)
{
    struct registration registration = {.api = DISCORD_API};
    const struct flag flags[] = {
        {"discord-application", "ID", "the Application ID", .text = &registration.application},
        {"discord-token-file", "FILE", "holds the bot's token, if HERALD_DISCORD_TOKEN does not",
         .text = &registration.token_file},
        {"discord-guild", "ID", "one Discord server to have them, in place of all",
         .text = &registration.guild},
        {"discord-api", "URL", "where Discord's API is", .text = &registration.api},
        {0},
    };
    struct usage usage = {
        "discord register", NULL,
        "Tells Discord of Herald's commands, replacing those that the application had.", flags,
        .from_environment = true};
    int status;
    if (!options_parse(&usage, argc, argv, &status))
        return status;

    struct herald_error error;
    char token[TOKEN_LINE_SIZE];
    if (!check(&registration, &error) || !read_token(registration.token_file, token, &error))
        return complain(&error, 2);
    return send_commands(&registration, token, &error) ? 0 : complain(&error, 1);
}
