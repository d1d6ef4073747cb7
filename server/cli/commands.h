/* The subcommands. Each takes its own name as argv[0], and gives the exit status. */
#ifndef SERVER_CLI_COMMANDS_H
#define SERVER_CLI_COMMANDS_H

int serve_command(int argc, char **argv);
int user_add_command(int argc, char **argv);
int user_token_command(int argc, char **argv);
int resolve_command(int argc, char **argv);
int odds_command(int argc, char **argv);
int roll_command(int argc, char **argv);
int check_command(int argc, char **argv);
int verify_command(int argc, char **argv);
int watch_command(int argc, char **argv);
int backup_command(int argc, char **argv);
int import_command(int argc, char **argv);
int rebuild_command(int argc, char **argv);
int discord_register_command(int argc, char **argv);
int key_rotate_command(int argc, char **argv);

#endif
