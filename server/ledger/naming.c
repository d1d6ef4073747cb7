/* Making an id from a name in any script. */
#include "ledger/naming.h"

#include <herald/memory.h>
#include <iconv.h>
#include <stdio.h>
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

struct naming {
    const char *noun;   /* also the field of the entry that holds the id */
    const char *prefix; /* of a made id */
    /* The name of the one that has this id, to be freed; NULL if it is free. */
    char *(*holder_of)(struct act *act, const char *id);
};

/* The same name always gives the same id, so that asking twice is refused rather than doubled. */
static void make_id(struct act *act, const char *name, struct naming naming)
{
    copy_text(act->made, naming.prefix);
    append_words(act->made, name);
    herald_text_auto *holder = naming.holder_of(act, act->made);
    if (strcmp(act->made, naming.prefix) == 0 || (holder && strcmp(holder, name) != 0))
        append_tag(act->made, naming.noun, name);
}

static void settle_id(struct act *act, json_t *data, struct naming naming)
{
    const char *given = herald_text_at(data, "id");
    if (given[0])
        copy_text(act->made, given);
    else
        make_id(act, herald_text_at(data, "name"), naming);
    json_object_del(data, "id");
    json_object_set_new(data, naming.noun, json_string(act->made));
}

static char *nation_with(struct act *act, const char *id)
{
    const struct nation *nation = find_nation(act->campaign, id);
    return nation ? herald_copy_text(nation->name) : NULL;
}

void name_nation(struct act *act, json_t *data)
{
    settle_id(act, data, (struct naming){"nation", "", nation_with});
}

static char *technology_with(struct act *act, const char *id)
{
    const struct technology *technology = find_technology(act->campaign, id);
    return technology ? herald_copy_text(technology->name) : NULL;
}

void name_technology(struct act *act, json_t *data)
{
    settle_id(act, data, (struct naming){"technology", "", technology_with});
}

static char *unit_with(struct act *act, const char *id)
{
    const struct unit *unit = find_unit(act->campaign, id);
    return unit ? herald_copy_text(unit->name) : NULL;
}

void name_unit(struct act *act, json_t *data)
{
    settle_id(act, data, (struct naming){"unit", herald_text_at(data, "nation"), unit_with});
}

static char *campaign_with(struct act *act, const char *id)
{
    return store_text(act->db, "SELECT name FROM campaigns WHERE id = :id", BIND(id, id));
}

bool name_campaign(struct act *act, json_t *data)
{
    settle_id(act, data, (struct naming){"campaign", "", campaign_with});
    json_object_del(data, "campaign");
    copy_text(act->campaign->id, act->made);
    herald_text_auto *holder = campaign_with(act, act->made);
    struct deed deed = act_deed(act);
    return !holder || refuse_taken_id(&deed, "campaign", act->made);
}
