/* The words of each assurance, which claim no more than the log can prove. */
#include "reports/ending.h"

#include "views/log.h"

static const struct {
    const char *name;
    const char *meaning;
} ASSURANCES[] = {
    {"sealed", "Nobody, the host included, could foresee the dice before approval, if either side "
               "kept a random secret until then."},
    {"committed",
     "Nobody without the server's data could foresee or steer the dice. The host could "
     "foresee them, and steer by refusing or rewriting a filing, or with the filer's "
     "help."},
    {"signed",
     "The dice cannot be changed or denied afterwards, but the host could have chosen them."},
};

void ending_note_assurance(json_t *assurances, const json_t *attack)
{
    const char *assurance = herald_text_at(attack, "assurance");
    if (!*assurance)
        return;
    if (!json_object_get(assurances, assurance))
        json_object_set_new(assurances, assurance, json_array());
    json_array_append(json_object_get(assurances, assurance), json_object_get(attack, "id"));
}

static json_int_t id_at(const json_t *ids, size_t index)
{
    return json_integer_value(json_array_get(ids, index));
}

/* "1–4, 7" */
static void add_ranges(struct herald_buffer *text, const json_t *ids)
{
    for (size_t first = 0, last = 0; first < json_array_size(ids); first = ++last) {
        while (id_at(ids, last + 1) == id_at(ids, last) + 1)
            last++;
        herald_buffer_print(text, "%s%lld", first ? ", " : "", id_at(ids, first));
        if (last > first)
            herald_buffer_print(text, "–%lld", id_at(ids, last));
    }
}

void ending_assure(struct document *document, const json_t *assurances)
{
    for (size_t index = 0; index < sizeof ASSURANCES / sizeof *ASSURANCES; index++) {
        const json_t *ids = json_object_get(assurances, ASSURANCES[index].name);
        if (!ids)
            continue;
        herald_buffer_auto text = {0};
        herald_buffer_print(&text, "Assurance: %s. %s", ASSURANCES[index].name,
                            ASSURANCES[index].meaning);
        if (json_object_size(assurances) > 1) {
            herald_buffer_print(&text, " This is for attack%s ",
                                json_array_size(ids) > 1 ? "s" : "");
            add_ranges(&text, ids);
            herald_buffer_add_text(&text, ".");
        }
        document_add(document, BLOCK_PARAGRAPH, TOPIC_FRAME, "", text.bytes);
    }
}

void ending_sign_campaign(struct document *document, struct act *act, const char *public_url,
                          int64_t seq)
{
    char hash[HERALD_HEX_SIZE];
    log_hash(act, seq, hash);
    herald_buffer_print(&document->link, "%s/#/campaigns/%s", public_url, act->campaign->id);
    herald_buffer_print(&document->mark, "%lld:%s", (long long)seq, hash);
}

void ending_sign(struct document *document, struct act *act, const char *public_url, int64_t seq)
{
    ending_sign_campaign(document, act, public_url, seq);
    herald_buffer_print(&document->link, "/battles/%lld", (long long)act->battle->id);
}
