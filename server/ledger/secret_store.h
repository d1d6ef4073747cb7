/* What the host keeps of a secret until it is opened: its content, its texts, and who may read it.
 * None of it is in the log, so a backup holds it and an export does not. */
#ifndef SERVER_LEDGER_SECRET_STORE_H
#define SERVER_LEDGER_SECRET_STORE_H

#include "ledger/act.h"

/* A secret on its way into the log. Start with secret_begin(). */
struct new_secret {
    json_t *content;
    json_t *texts;   /* {salt, body}, by hash */
    json_t *readers; /* [user, nation], where the nation "" stands for a director */
};

#define new_secret_auto __attribute__((cleanup(secret_release))) struct new_secret
struct new_secret secret_begin(void);
void secret_release(struct new_secret *secret);

/* Gives `holder`, which is the content or a part of it, the salted hash of `body` as its `text`.
 * For a NULL body it does nothing. */
void secret_add_text(struct new_secret *secret, json_t *holder, const json_t *body);

void secret_add_director(struct new_secret *secret, const char *user);
void secret_add_players(struct new_secret *secret, const struct nation *nation);

/* Makes the entry that hides it from the public fields in `request`, and keeps the rest. */
bool secret_hide_as(struct act *act, const struct entry_type *type, json_t *request,
                    const struct new_secret *secret);

/* Whether the actor held a role that reads it when it was made, and holds that role still. */
bool secret_is_read_by_actor(struct act *act, const struct secret *secret);

/* Both give NULL once it is open. The first is for a reader alone. */
json_t *secret_content(struct act *act, int64_t id);

/* {salt, body} of the `text` of `holder`; NULL if it has none. */
json_t *secret_text(struct act *act, const json_t *holder);

/* Once the log has them, so that a redaction there leaves no copy here. */
void secret_forget_content(struct act *act, int64_t id);
void secret_forget_text(struct act *act, const char *hash);

#endif
