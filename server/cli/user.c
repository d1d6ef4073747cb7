/* herald user add, and herald user token */
#include "accounts/token.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "datadir/directory.h"
#include "views/shapes.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

struct order {
    const char *data;
    const char *name;
    bool create;
    bool admin;
};

static bool check(const struct order *order, struct herald_error *error)
{
    if (!order->data || !order->data[0])
        return herald_fail(error, HERALD_INVALID, "",
                           "Name the data directory, with --data DIR or HERALD_DATA.");
    if (!order->create && access(order->data, F_OK) != 0)
        return herald_fail(error, HERALD_NOT_FOUND, "", "There is no data directory %s.",
                           order->data);
    struct herald_schemas *shapes = shapes_load_requests(error);
    json_auto_t *name = json_string(order->name);
    bool is_id = name && herald_schemas_check(shapes, "id", name, error);
    herald_schemas_free(shapes);
    return is_id ||
           herald_fail(error, HERALD_INVALID, "",
                       "A user's name has up to 64 lower-case letters, digits and hyphens, and "
                       "does not start with a hyphen.");
}

static bool issue(struct store *db, const struct order *order, char token[TOKEN_SIZE],
                  struct herald_error *error)
{
    store_begin(db);
    bool ready = order->create ? user_create(db, order->name, order->admin, error)
                               : user_exists(db, order->name) ||
                                     herald_fail(error, HERALD_NOT_FOUND, "",
                                                 "There is no user \"%s\". Create one with "
                                                 "\"herald user add\".",
                                                 order->name);
    if (ready)
        token_issue(db, order->name, token);
    return store_commit(db, error) && ready;
}

static int run(const struct usage *usage, struct order *order, int argc, char **argv)
{
    int status;
    char **operands = options_parse(usage, argc, argv, &status);
    if (!operands)
        return status;
    order->name = operands[0];

    struct herald_error error;
    if (!check(order, &error))
        return complain(&error, 2);
    directory_auto *directory = directory_open(order->data, &error);
    char token[TOKEN_SIZE];
    if (!directory || !issue(directory->db, order, token, &error))
        return complain(&error, 1);
    puts(token);
    return 0;
}

int user_add_command(int argc, char **argv)
{
    struct order order = {getenv("HERALD_DATA"), .create = true};
    const struct flag flags[] = {
        {"data", "DIR", "the data directory, which is made if it is new", .text = &order.data},
        {"admin", NULL, "let this user create others", .on = &order.admin},
        {0},
    };
    struct usage usage = {"user add",
                          "NAME",
                          "Creates a user, and prints their token. Stop the server first.",
                          flags,
                          .least_operands = 1,
                          .most_operands = 1};
    return run(&usage, &order, argc, argv);
}

int user_token_command(int argc, char **argv)
{
    struct order order = {getenv("HERALD_DATA")};
    const struct flag flags[] = {
        {"data", "DIR", "the data directory", .text = &order.data},
        {0},
    };
    struct usage usage = {"user token",
                          "NAME",
                          "Prints a new token for a user who is locked out. Stop the server first.",
                          flags,
                          .least_operands = 1,
                          .most_operands = 1};
    return run(&usage, &order, argc, argv);
}
