/* Making an id from a name in any script. */
#include "campaign/naming.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TAG_LENGTH = 6,
    WORDS_LENGTH = 48, /* without a prefix: short enough to be one */
    STEM_LENGTH = ID_SIZE - 1 - (1 + TAG_LENGTH),
};

/* "Côte d’Azur" becomes "cote-dazur". What has no Latin spelling is dropped. */
static void append_words(char id[ID_SIZE], const char *name)
{
    char ascii[1024] = "";
    char *in = (char *)name;
    char *out = ascii;
    size_t in_left = strlen(name);
    size_t out_left = sizeof ascii - 1;
    iconv_t converter = iconv_open("ASCII//TRANSLIT", "UTF-8");
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);

    size_t length = strlen(id);
    size_t longest = length ? ID_SIZE - 1 : WORDS_LENGTH;
    bool between_words = true;
    for (const char *at = ascii; *at && length + 1 < longest; at++) {
        char letter = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789", letter)) {
            between_words = between_words || letter != '\'';
            continue;
        }
        if (between_words && length > 0)
            id[length++] = '-';
        id[length++] = letter;
        between_words = false;
    }
    id[length] = '\0';
}

/* Tells apart names that are spelt alike in an id. */
static void append_tag(char id[ID_SIZE], const char *noun, const char *name)
{
    char hash[HERALD_HEX_SIZE];
    char stem[STEM_LENGTH + 1];
    herald_hash(name, strlen(name), hash);
    snprintf(stem, sizeof stem, "%s", id[0] ? id : noun);
    snprintf(id, ID_SIZE, "%s-%.*s", stem, TAG_LENGTH, hash);
}

/* The same name always gives the same id, so that asking twice is refused rather than doubled. */
static void make_id(struct act *act, const char *name, struct naming naming)
{
    const char *prefix = naming.prefix ? naming.prefix : "";
    snprintf(act->made, ID_SIZE, "%s", prefix);
    append_words(act->made, name);

    char *holder = store_text(act->db, naming.name_of, act->campaign.key, act->made);
    if (strcmp(act->made, prefix) == 0 || (holder && strcmp(holder, name) != 0))
        append_tag(act->made, naming.noun, name);
    free(holder);
}

bool naming_settle(struct act *act, json_t *data, struct naming naming)
{
    const char *given = herald_text_at(data, act->scribe ? "id" : naming.noun);
    if (given[0])
        snprintf(act->made, ID_SIZE, "%s", given);
    else
        make_id(act, herald_text_at(data, "name"), naming);

    if (store_exists(act->db, naming.name_of, act->campaign.key, act->made))
        return refuse(act, HERALD_TAKEN, "/id",
                      "There is already a %s with the id \"%s\". Give this one another id.",
                      naming.noun, act->made);
    if (act->scribe) {
        json_object_del(data, "id");
        json_object_set_new(data, naming.noun, json_string(act->made));
    }
    return true;
}
