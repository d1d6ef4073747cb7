/* The post for a plain roll. It tells only what the roll's view does, which keeps its secret. */
#include "reports/report.h"

#include "reports/ending.h"
#include "reports/outcome.h"
#include "views/secret.h"

static void add_title(struct document *document, const json_t *roll)
{
    const char *purpose = herald_text_at(roll, "purpose");
    herald_buffer_auto title = {0};
    herald_buffer_print(&title, "%s %lld%s%s",
                        herald_flag_at(roll, "secret") ? "Secret roll" : "Roll",
                        herald_integer_at(roll, "id"), *purpose ? ": " : "", purpose);
    document_add(document, BLOCK_TITLE, TOPIC_FRAME, title.bytes, "");
}

static void tell_roller(struct document *document, const json_t *roll)
{
    herald_buffer_auto text = {0};
    herald_buffer_print(&text,
                        herald_flag_at(roll, "official")
                            ? "Rolled by %s, a Battle Director."
                            : "Rolled by %s, as a player's own roll. It is not official.",
                        herald_text_at(roll, "by"));
    document_add(document, BLOCK_PARAGRAPH, TOPIC_FRAME, "", text.bytes);
    if (*herald_text_at(roll, "note"))
        document_add(document, BLOCK_QUOTE, TOPIC_NOTES, "Note:", herald_text_at(roll, "note"));
}

static void tell_result(struct document *document, const json_t *result)
{
    json_auto_t *request = json_pack("{s:s}", "action", "roll");
    json_auto_t *no_names = json_object();
    const struct outcome outcome = {.request = request, .result = result, .names = no_names};
    outcome_tell(document, &outcome);
    outcome_tell_workings(document, &outcome);
}

static void tell_secrecy(struct document *document, const json_t *roll)
{
    const char *status = herald_text_at(roll, "status");
    herald_buffer_auto text = {0};
    if (strcmp(status, SECRET_STATUS_NAMES[SECRET_OPEN]) == 0) {
        herald_buffer_print(&text, "It was made in secret, and opened in entry %lld. %s keeps ",
                            herald_integer_at(roll, "opening_entry"), herald_text_at(roll, "by"));
        print_count(&text, herald_integer_at(roll, "still_closed"), "other roll");
        herald_buffer_add_text(&text, " closed.");
    } else if (json_object_get(roll, "result")) {
        herald_buffer_add_text(&text, "It is still secret, and whoever sees this post learns it. "
                                      "They cannot check it until it is opened.");
    } else {
        herald_buffer_print(&text, "It is %s. The log has only its hash: %s", status,
                            herald_text_at(roll, "hash"));
    }
    document_add(document, BLOCK_PARAGRAPH, TOPIC_FRAME, "", text.bytes);
}

bool report_roll(struct document *document, struct act *act, const char *public_url, int64_t id)
{
    json_auto_t *roll = plain_roll_view(act, id);
    if (!roll)
        return false;
    add_title(document, roll);
    tell_roller(document, roll);
    if (json_object_get(roll, "result"))
        tell_result(document, json_object_get(roll, "result"));
    if (herald_flag_at(roll, "secret"))
        tell_secrecy(document, roll);

    json_auto_t *assurances = json_object();
    ending_note_assurance(assurances, roll);
    ending_assure(document, assurances);
    int64_t opening = herald_integer_at(roll, "opening_entry");
    ending_sign_campaign(document, act, public_url, opening ? opening : id);
    herald_buffer_print(&document->link, "/log/%lld", (long long)(opening ? opening : id));
    return true;
}
