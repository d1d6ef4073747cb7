/* Fresh commitments, real dates, and closings that close. */
#include "verify/sequence.h"

#include "law/types.h"

/* Two attacks with one seed would show the dice of the second to anyone who saw the first. */
static bool require_fresh(struct sequence *sequence, struct deed *deed, const json_t *holder,
                          const char *pointer)
{
    const char *hash = herald_text_at(holder, pointer + 1);
    int64_t earlier = hash_set_find(&sequence->commitments, hash);
    if (earlier)
        return deny(deed, HERALD_BAD_SEED, pointer,
                    "Entry %lld made the same commitment, so these dice could be known before "
                    "their attack.",
                    (long long)earlier);
    hash_set_add(&sequence->commitments, hash, deed_entry(deed));
    return true;
}

static bool require_fresh_commitments(struct sequence *sequence, struct deed *deed)
{
    size_t index;
    json_t *commitment;
    json_array_foreach (json_object_get(deed->data, "commitments"), index, commitment)
        if (!require_fresh(sequence, deed, commitment, "/next_commitment"))
            return herald_fail_within(deed->error, "/commitments/%zu", index);

    if (json_object_get(deed->data, "order"))
        return require_fresh(sequence, deed, deed->data, "/commitment");

    /* One that the law derived is an old one repeated, as when a battle is taken over. */
    bool is_new = json_object_get(deed->data, "next_commitment") &&
                  !json_object_get(deed->derived, "next_commitment");
    return !is_new || require_fresh(sequence, deed, deed->data, "/next_commitment");
}

/* An owner may reject attacks only in order to close their battle, so it must then close. */
static bool follow_closing(struct sequence *sequence, struct deed *deed,
                           const struct entry_type *type)
{
    int64_t begun = sequence->closing_battle;
    int64_t battle = herald_integer_at(deed->data, "battle");
    bool acts_to_close = herald_flag_at(deed->data, "closing");
    sequence->closing_battle = acts_to_close ? battle : 0;
    if (!begun || (battle == begun && (acts_to_close || type == &ENTRY_BATTLE_CLOSED)))
        return true;
    return deny(deed, HERALD_WRONG_STATE, "",
                "The entry before it rejected an attack so as to close battle %lld, which had "
                "then to close.",
                (long long)begun);
}

bool sequence_judge(struct sequence *sequence, struct deed *deed, const struct entry_type *type,
                    const char *time)
{
    if (!is_real_time(time))
        return deny(deed, HERALD_INVALID, "", "There is no such time as %s.", time);
    return require_fresh_commitments(sequence, deed) && follow_closing(sequence, deed, type);
}

void sequence_release(struct sequence *sequence)
{
    hash_set_free(&sequence->commitments);
}
