/* The lines that notices and /status share. */
#include "discord/standing.h"

#include "discord/message.h"

json_t *standing_unmoved(const json_t *battle)
{
    json_t *unmoved = json_array();
    if (strcmp(herald_text_at(battle, "status"), "open") != 0)
        return unmoved;
    size_t index;
    json_t *combatant;
    json_array_foreach (json_object_get(battle, "roster"), index, combatant)
        if (strcmp(herald_text_at(combatant, "move"), "none") == 0)
            json_array_append(unmoved, combatant);
    return unmoved;
}

void standing_tell_nations(struct document *document, const char *lead, const json_t *nations)
{
    herald_buffer_auto names = {0};
    size_t index;
    json_t *nation;
    json_array_foreach (nations, index, nation)
        herald_buffer_print(&names, "%s%s", list_separator(index, json_array_size(nations)),
                            herald_text_at(nation, "name"));
    if (names.size)
        document_say(document, BLOCK_ITEM, lead, "%s.", names.bytes);
}

void standing_tell_deadline(struct document *document, const char *deadline)
{
    if (strlen(deadline) < sizeof "2025-03-01T18:30")
        document_say(document, BLOCK_ITEM, "Deadline:", "none.");
    else
        document_say(document, BLOCK_ITEM, "Deadline:", "%.10s at %.5s UTC.", deadline,
                     deadline + strlen("2025-03-01T"));
}
