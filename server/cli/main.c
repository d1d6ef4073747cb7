/* Choosing the subcommand. */
#include "cli/commands.h"

#include <herald/memory.h>
#include <herald/schema.h>
#include <locale.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum {
    EXIT_USAGE = 2
};

static const struct command {
    const char *name; /* one word or two */
    int (*run)(int argc, char **argv);
    const char *summary;
} COMMANDS[] = {
    {"serve", serve_command, "Run the server"},
    {"user add", user_add_command, "Create a user, and print their token"},
    {"user token", user_token_command, "Print a new token for a user"},
    {"resolve", resolve_command, "Resolve a fight unofficially"},
    {"odds", odds_command, "Show the odds of a fight"},
    {"roll", roll_command, "Roll any dice unofficially, or show their odds"},
    {"check", check_command, "List the faults of a ruleset"},
    {"verify", verify_command, "Audit an exported log"},
    {"watch", watch_command, "Keep a verified copy of a log, as it grows"},
    {"backup", backup_command, "Copy a data directory while the server runs"},
    {"import", import_command, "Continue a campaign from its log"},
    {"rebuild", rebuild_command, "Make the tables again from the logs"},
    {"key rotate", key_rotate_command, "Give the server a new signing key"},
    {"discord register", discord_register_command, "Tell Discord of the slash commands"},
    {0},
};

static void print_help(FILE *out)
{
    fputs("Herald is a game-master server for forum roleplay, with a log that anyone can audit.\n\n"
          "Usage: herald COMMAND [ARGUMENTS]\n"
          "       herald COMMAND --help\n"
          "       herald --version\n\n",
          out);
    for (const struct command *command = COMMANDS; command->name; command++)
        fprintf(out, "  %-18s%s\n", command->name, command->summary);
}

static int refuse_command(const char *word, const char *two_words)
{
    json_auto_t *names = json_array();
    const char *typed = word;
    for (const struct command *command = COMMANDS; command->name; command++) {
        json_array_append_new(names, json_string(command->name));
        if (strncmp(command->name, two_words, strlen(word) + 1) == 0)
            typed = two_words;
    }
    fprintf(stderr, "herald: There is no command \"%s\". Did you mean \"%s\"? See herald --help.\n",
            typed, herald_nearest_word(names, typed));
    return EXIT_USAGE;
}

static int run_command(int argc, char **argv)
{
    char two_words[64];
    snprintf(two_words, sizeof two_words, "%s %s", argv[0], argc > 1 ? argv[1] : "...");
    for (const struct command *command = COMMANDS; command->name; command++) {
        if (strcmp(command->name, two_words) == 0)
            return command->run(argc - 1, argv + 1);
        if (strcmp(command->name, argv[0]) == 0)
            return command->run(argc, argv);
    }
    return refuse_command(argv[0], two_words);
}

int main(int argc, char **argv)
{
    /* For making ids: it is this locale that knows the plain spelling of an accented letter. */
    setlocale(LC_CTYPE, "C.UTF-8");
    herald_memory_cover_json();
    if (sodium_init() < 0) {
        fputs("herald: libsodium could not start.\n", stderr);
        return 1;
    }
    if (argc < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
        strcmp(argv[1], "help") == 0) {
        print_help(stdout);
        return 0;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("herald " HERALD_VERSION);
        return 0;
    }
    return run_command(argc - 1, argv + 1);
}
