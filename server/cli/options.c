/* Reading flags with getopt_long, and explaining them. */
#include "cli/options.h"

#include <assert.h>
#include <ctype.h>
#include <getopt.h>
#include <herald/buffer.h>
#include <herald/memory.h>
#include <herald/schema.h>
#include <limits.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    MOST_FLAGS = 32,
    LABEL_SIZE = 64,
};

#define mistake(error, ...) herald_fail(error, HERALD_INVALID, "", __VA_ARGS__)

void print_without_controls(const char *text, FILE *out)
{
    while (*text) {
        utf8proc_int32_t character;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, -1, &character);
        if (size < 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC)
            fputc('?', out);
        else
            fwrite(text, 1, (size_t)size, out);
        text += size < 0 ? 1 : size;
    }
}

int complain(const struct herald_error *error, int status)
{
    herald_buffer_auto complaint = {0};
    herald_buffer_print(&complaint, "herald: %s", error->detail);
    if (error->pointer[0])
        herald_buffer_print(&complaint, " (at %s)", error->pointer);
    print_without_controls(complaint.bytes, stderr);
    fputc('\n', stderr);
    return status;
}

static void print_flag(const struct flag *flag)
{
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "%s %s", flag->name, flag->value_name ? flag->value_name : "");
    printf("  --%-22s %s", label, flag->help);
    if (flag->text && *flag->text && **flag->text)
        printf(" (default: %s)", *flag->text);
    if (flag->number && *flag->number >= flag->least)
        printf(" (default: %u)", *flag->number);
    puts(flag->list ? " (repeatable)" : "");
}

static void name_variable(const struct flag *flag, char variable[LABEL_SIZE])
{
    snprintf(variable, LABEL_SIZE, "HERALD_%s", flag->name);
    for (char *letter = variable; *letter; letter++)
        *letter = (char)(*letter == '-' ? '_' : toupper(*letter));
}

static void print_variables(const struct flag *example)
{
    char variable[LABEL_SIZE];
    name_variable(example, variable);
    printf("\nA variable stands for an option that is not given: %s for --%s, and so on.\n",
           variable, example->name);
}

static void print_help(const struct usage *usage)
{
    printf("Usage: herald %s [options]%s%s\n\n%s\n\nOptions:\n", usage->command,
           usage->operands ? " " : "", usage->operands ? usage->operands : "", usage->summary);
    for (const struct flag *flag = usage->flags; flag->name; flag++)
        print_flag(flag);
    print_flag(&(struct flag){"help", .help = "Show this help"});
    if (usage->from_environment)
        print_variables(usage->flags);
}

static bool set_number(const struct flag *flag, const char *label, const char *value,
                       struct herald_error *error)
{
    unsigned most = flag->most ? flag->most : UINT_MAX;
    char *end;
    unsigned long long number = strtoull(value, &end, 10);
    if (!isdigit((unsigned char)*value) || *end || number < flag->least || number > most)
        return mistake(error, "%s takes a whole number from %u to %u, not \"%s\".", label,
                       flag->least, most, value);
    *flag->number = (unsigned)number;
    return true;
}

static bool set_switch(const struct flag *flag, const char *label, const char *value,
                       struct herald_error *error)
{
    static const char *const OFF_THEN_ON[] = {"0", "1", "false", "true", "no", "yes", "off", "on"};
    for (size_t word = 0; word < sizeof OFF_THEN_ON / sizeof *OFF_THEN_ON; word++)
        if (strcasecmp(value, OFF_THEN_ON[word]) == 0) {
            *flag->on = word % 2;
            return true;
        }
    return mistake(error, "%s takes true or false, not \"%s\".", label, value);
}

/* `label` is the flag or variable, as the user wrote it. */
static bool set(const struct flag *flag, const char *label, const char *value,
                struct herald_error *error)
{
    if (flag->number)
        return set_number(flag, label, value, error);
    if (flag->on)
        return set_switch(flag, label, value, error);
    if (flag->list)
        return json_array_append_new(flag->list, json_string(value)) == 0 ||
               mistake(error, "%s takes text in UTF-8.", label);
    *flag->text = value;
    return true;
}

/* A variable holds the values of a repeatable flag with commas or spaces between them. */
static bool set_each(const struct flag *flag, const char *label, const char *values,
                     struct herald_error *error)
{
    herald_text_auto *copy = herald_copy_text(values);
    bool fine = true;
    for (char *rest = copy, *value; fine && (value = strsep(&rest, ", "));)
        fine = !*value || set(flag, label, value, error);
    return fine;
}

static bool set_from_environment(const struct flag *flag, struct herald_error *error)
{
    char variable[LABEL_SIZE];
    name_variable(flag, variable);
    const char *value = getenv(variable);
    return !value || !*value || (flag->list ? set_each : set)(flag, variable, value, error);
}

/* Other programs take even one letter for the option that it begins. NULL if none is likely. */
static const char *likely_meaning(const json_t *names, const char *typed)
{
    struct herald_near_words near = herald_near_words(names, typed);
    if (near.count)
        return near.words[0];
    for (size_t index = 0; index < json_array_size(names); index++) {
        const char *name = json_string_value(json_array_get(names, index));
        if (strncmp(name, typed, strlen(typed)) == 0)
            return name;
    }
    return NULL;
}

static bool refuse_unknown(const struct usage *usage, const char *label, struct herald_error *error)
{
    json_auto_t *names = json_pack("[s]", "help");
    for (const struct flag *flag = usage->flags; flag->name; flag++)
        json_array_append_new(names, json_string(flag->name));
    const char *meant = likely_meaning(names, label + strspn(label, "-"));
    if (!meant)
        return mistake(error, "There is no option %s.", label);
    return mistake(error, "There is no option %s. Did you mean --%s?", label, meant);
}

/* Takes what getopt_long found in `word`. An abbreviation is refused, as a later flag could make it
 * ambiguous and so break a script. */
static bool take(const struct usage *usage, int found, const char *word, bool given[MOST_FLAGS],
                 struct herald_error *error)
{
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "%.*s", (int)strcspn(word, "="), word);
    const struct flag *flag = usage->flags;
    while (flag->name && (label[1] != '-' || strcmp(flag->name, label + 2) != 0))
        flag++;
    if (!flag->name)
        return refuse_unknown(usage, label, error);
    if (found && flag->value_name)
        return mistake(error, "%s needs a value: %s %s.", label, label, flag->value_name);
    if (found)
        return mistake(error, "%s takes no value.", label);
    given[flag - usage->flags] = true;
    return set(flag, label, flag->value_name ? optarg : "true", error);
}

/* Moves the operands to the front of `argv`, after its first word, and gives their number or -1. */
static int read_flags(const struct usage *usage, int argc, char **argv, bool given[MOST_FLAGS],
                      struct herald_error *error)
{
    struct option options[MOST_FLAGS + 1] = {0};
    for (size_t index = 0; usage->flags[index].name; index++) {
        assert(index < MOST_FLAGS);
        options[index].name = usage->flags[index].name;
        options[index].has_arg = usage->flags[index].value_name ? required_argument : no_argument;
    }

    int count = 0;
    optind = 0; /* starts getopt afresh; the "-" below makes it give each operand in turn, as 1 */
    for (int word = 1, found; (found = getopt_long(argc, argv, "-:", options, NULL)) != -1;
         word = optind)
        if (found == 1)
            argv[++count] = optarg;
        else if (!take(usage, found, argv[word], given, error))
            return -1;
    while (optind < argc)
        argv[++count] = argv[optind++];
    argv[count + 1] = NULL;
    return count;
}

static bool read_arguments(const struct usage *usage, int argc, char **argv,
                           struct herald_error *error)
{
    bool given[MOST_FLAGS] = {0};
    int count = read_flags(usage, argc, argv, given, error);
    if (count < 0)
        return false;
    if (count < usage->least_operands)
        return mistake(error, "Something is missing: herald %s %s", usage->command,
                       usage->operands);
    if (count > usage->most_operands)
        return mistake(error, "\"%s\" is one argument too many.", argv[usage->most_operands + 1]);

    for (size_t index = 0; usage->from_environment && usage->flags[index].name; index++)
        if (!given[index] && !set_from_environment(&usage->flags[index], error))
            return false;
    return true;
}

static bool asks_for_help(char **argv)
{
    for (char **word = argv + 1; *word && strcmp(*word, "--") != 0; word++)
        if (strcmp(*word, "--help") == 0 || strcmp(*word, "-h") == 0)
            return true;
    return false;
}

char **options_parse(const struct usage *usage, int argc, char **argv, int *status)
{
    *status = 0;
    if (asks_for_help(argv)) {
        print_help(usage);
        return NULL;
    }
    struct herald_error error;
    if (read_arguments(usage, argc, argv, &error))
        return argv + 1;
    *status = complain(&error, 2);
    fprintf(stderr, "See: herald %s --help\n", usage->command);
    return NULL;
}

bool options_tidy_keys(json_t *keys, struct herald_error *error)
{
    size_t index;
    json_t *key;
    json_array_foreach (keys, index, key) {
        unsigned char bytes[crypto_sign_PUBLICKEYBYTES];
        size_t size = 0;
        if (sodium_hex2bin(bytes, sizeof bytes, json_string_value(key), json_string_length(key),
                           " \r\n", &size, NULL) != 0 ||
            size != sizeof bytes)
            return mistake(error,
                           "--key takes 64 hex characters, such as the public_key at /v1/server, "
                           "not \"%.200s\".",
                           json_string_value(key));
        char hex[2 * sizeof bytes + 1];
        json_string_set(key, sodium_bin2hex(hex, sizeof hex, bytes, size));
    }
    return true;
}
