/* The odds of one die's faces; and of any term, by adding a die at a time to each hand of dice. */
#include "ruleset/term_odds.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    MAX_HANDS_SIZE = 3 * 1024 * 1024,
    FACE_COST = 20,
    HAND_COST = 6,
};

static int highest_face_first(const void *left, const void *right)
{
    const struct face_odds *a = left;
    const struct face_odds *b = right;
    int order = number_compare(b->counted, a->counted);
    if (order == 0)
        order = a->explodes - b->explodes;
    return order ? order : (a->first > b->first) - (a->first < b->first);
}

static int lowest_face_first(const void *left, const void *right)
{
    return highest_face_first(right, left);
}

static void weigh_faces(struct term_odds *odds)
{
    const struct dice_term *term = odds->term;
    double each = 1.0 / term->sides;
    int rerolled = 0;
    for (int place = 1; place <= term->sides; place++)
        rerolled += term_rerolls(term, term_face(term, place));

    double last_throw = 1; /* the chance that a die comes to it */
    double any_throw = 1;  /* the sum of those of all its throws */
    for (int again = term->form->rerolls_until ? MAX_AGAIN : 1; again > 0; again--) {
        last_throw *= (double)rerolled / term->sides;
        any_throw += last_throw;
    }
    for (int place = 1; place <= term->sides; place++) {
        struct number shown = term_face(term, place);
        odds->faces[place - 1] =
            (struct face_odds){term_bounded(term, shown), term_explodes(term, shown),
                               each * (term_rerolls(term, shown) ? last_throw : any_throw), each};
    }
    qsort(odds->faces, (size_t)term->sides, sizeof *odds->faces,
          term_keeps_highest(term) ? highest_face_first : lowest_face_first);
}

/* A hand is the dice so far, in the order of keeping, less those that can no longer be kept. */
struct dealing {
    const struct term_odds *odds;
    size_t most_held;
    struct value *hand;
};

static size_t with_die(const struct dealing *dealing, const struct value *hand, size_t length,
                       struct number die)
{
    int before = term_keeps_highest(dealing->odds->term) ? 1 : -1;
    size_t place = length;
    for (; place > 0 && number_compare(die, hand[place - 1].number) == before; place--)
        dealing->hand[place] = hand[place - 1];
    dealing->hand[place] = number_value(die);
    memcpy(dealing->hand, hand, place * sizeof *hand);
    return length < dealing->most_held ? length + 1 : dealing->most_held;
}

/* Adds a die to each of `hands`, and frees those. `added` dice have come before it in its run. */
static bool deal(const struct dealing *dealing, struct sequences *hands, int added,
                 struct sequences *settled)
{
    const struct term_odds *odds = dealing->odds;
    struct fight *fight = odds->machine->fight;
    struct sequences exploding = {0};
    bool fits = true;
    for (size_t i = 0; i < hands->count && fits; i++) {
        const struct sequence *hand = &hands->each[i];
        for (const struct face_odds *face = odds->faces;
             face < odds->faces + odds->face_count && fits; face++) {
            size_t length =
                with_die(dealing, sequence_values(hands, i), hand->length, face->counted);
            sequences_weigh(face->explodes && added < MAX_AGAIN ? &exploding : settled,
                            dealing->hand, length,
                            hand->weight * (added ? face->added : face->first));
            fight->budget -= HAND_COST + (int64_t)length;
            fits = sequences_size(settled) + sequences_size(&exploding) < MAX_HANDS_SIZE;
        }
        fits = fits && fight_may_work(fight);
    }
    sequences_free(hands);
    fits = fits && (!exploding.count || deal(dealing, &exploding, added + 1, settled));
    sequences_free(&exploding);
    return fits;
}

static bool read_hand(const struct dealing *dealing, const struct value *hand, size_t count,
                      bool as_list, struct value *value)
{
    const struct dice_term *term = dealing->odds->term;
    if (as_list) {
        for (size_t i = 0; i < count; i++)
            dealing->hand[i] = hand[term_keeps_highest(term) ? i : count - 1 - i];
        *value = machine_list(dealing->odds->machine, dealing->hand, count);
        return true;
    }
    *value = whole_value(0);
    for (size_t i = 0; i < count; i++)
        if (!number_add(value->number, term_score(term, hand[i].number), &value->number))
            return false;
    return true;
}

static bool weigh_hands(const struct term_odds *odds, bool as_list)
{
    const struct dice_term *term = odds->term;
    int most_dice = term->count * (term->form->explode ? 1 + MAX_AGAIN : 1);
    bool keeps_unknown = term->form->explode && term->form->drops;
    struct dealing dealing = {odds,
                              (size_t)(keeps_unknown ? most_dice : term_kept(term, most_dice)),
                              herald_allocate_zeroed((size_t)most_dice + 1, sizeof(struct value))};
    struct sequences hands = {0};
    sequences_weigh(&hands, dealing.hand, 0, 1);
    bool fits = true;
    for (int die = 0; die < term->count && fits; die++) {
        struct sequences settled = {0};
        fits = deal(&dealing, &hands, 0, &settled);
        hands = settled;
    }

    for (size_t i = 0; i < hands.count && fits; i++) {
        int held = (int)hands.each[i].length;
        struct value value;
        fits = read_hand(&dealing, sequence_values(&hands, i),
                         (size_t)(keeps_unknown ? term_kept(term, held) : held), as_list, &value);
        sequences_weigh(odds->values, &value, 1, hands.each[i].weight);
    }
    sequences_free(&hands);
    free(dealing.hand);
    return fits;
}

bool term_weigh(struct machine *machine, const struct dice_term *term, bool as_list,
                struct sequences *values)
{
    struct term_odds odds = {machine, term, .face_count = term->count ? term->sides : 0,
                             .values = values};
    if (odds.face_count > MAX_TERM_VALUES)
        return false;
    machine->fight->budget -= (int64_t)odds.face_count * FACE_COST;
    odds.faces = herald_allocate_zeroed((size_t)odds.face_count, sizeof *odds.faces);
    if (term->count)
        weigh_faces(&odds);

    bool fits;
    if (as_list || !term_has_narrow_sum(&odds) || (term->form->selects && term->form->explode))
        fits = weigh_hands(&odds, as_list);
    else
        fits = term->form->selects ? term_weigh_kept_sum(&odds) : term_weigh_sum(&odds);
    free(odds.faces);
    return fits;
}
