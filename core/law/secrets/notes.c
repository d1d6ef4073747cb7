/* A nation's secret note: a plan, a hidden fleet, a treaty. Whom it is shared with is secret too.
 */
#include "law/secrets.h"

#include "law/forces.h"
#include "law/people.h"
#include "law/types.h"

#include <string.h>

static bool hide(struct deed *deed)
{
    const struct nation *nation =
        require_nation(deed, herald_text_at(deed->data, "nation"), "/nation");
    if (!nation)
        return false;
    if (!herald_json_lists(nation->players, deed->actor.name))
        return deny(deed, HERALD_FORBIDDEN, "/nation",
                    "Only a player of %s may put a secret of its on record, and %s is not one.",
                    nation->name, deed->actor.name);
    secret_hide(deed, SECRET_NOTE);
    return true;
}

const struct entry_type ENTRY_NOTE_HIDDEN = {"note.hidden", .may = require_member, .apply = hide};

bool may_open_note(struct deed *deed, const struct secret *note)
{
    const struct actor *actor = &deed->actor;
    bool is_author = strcmp(note->made_by, actor->name) == 0 &&
                     nation_is_played_by(deed->campaign, note->nation, actor->name);
    if (!is_author && !is_director_without_nation(deed->campaign, actor))
        return deny(deed, HERALD_FORBIDDEN, "",
                    "Only its author, while they play its nation, or a Battle Director who plays "
                    "no nation, may open a note.");
    return require_closed(deed, note);
}

static bool open_note(struct deed *deed)
{
    struct secret *note =
        require_secret(deed, SECRET_NOTE, herald_integer_at(deed->data, "secret"));
    return note && may_open_note(deed, note) && secret_open(deed, note);
}

const struct entry_type ENTRY_NOTE_OPENED = {
    "note.opened",
    .text_field = "text",
    .may = require_member,
    .apply = open_note,
};
