/* What each suffix does to a die, and the order in which dice are thrown. */
#include "ruleset/dice.h"

#include "dice/source.h"

#include <herald/memory.h>
#include <stdlib.h>

static struct number highest_face(const struct dice_term *term)
{
    struct number highest = term_face(term, term->sides);
    for (int place = 1; term->faces && place < term->sides; place++)
        if (number_compare(term_face(term, place), highest) > 0)
            highest = term_face(term, place);
    return highest;
}

bool term_read(struct dice_term *term, const struct dice_form *form, const struct value *operands)
{
    int64_t count = operands++->number.whole;
    int64_t sides = form->face_count ? form->face_count : operands->number.whole;
    if (count < 0 || count > MAX_DICE || sides < 0 || sides > MAX_SIDES)
        return false;
    *term = (struct dice_term){form, sides ? (int)count : 0, (int)sides,
                               form->face_count ? operands : NULL};
    operands += form->face_count ? form->face_count : 1;

    if (form->reroll)
        term->reroll = operands++->number;
    if (form->explode)
        term->explode = form->explodes_on_highest ? highest_face(term) : operands++->number;
    if (form->has_least)
        term->least = operands++->number;
    if (form->has_most)
        term->most = operands++->number;
    if (form->selects) {
        int64_t selected = operands++->number.whole;
        selected = selected < 0 ? 0 : selected;
        term->selected = selected > MAX_SIDES ? MAX_SIDES : (int)selected;
    }
    if (form->success)
        term->success = operands++->number;
    if (form->failure)
        term->failure = operands->number;
    return true;
}

struct number term_face(const struct dice_term *term, int place)
{
    return term->faces ? term->faces[place - 1].number : number_of(place);
}

struct number term_bounded(const struct dice_term *term, struct number shown)
{
    if (term->form->has_least && number_compare(shown, term->least) < 0)
        shown = term->least;
    if (term->form->has_most && number_compare(shown, term->most) > 0)
        shown = term->most;
    return shown;
}

static bool matches(struct number die, enum sign test, struct number bound)
{
    return test && sign_holds(test, number_compare(die, bound));
}

bool term_rerolls(const struct dice_term *term, struct number shown)
{
    return matches(shown, term->form->reroll, term->reroll);
}

bool term_explodes(const struct dice_term *term, struct number shown)
{
    return matches(shown, term->form->explode, term->explode);
}

struct number term_score(const struct dice_term *term, struct number counted)
{
    if (!term->form->success)
        return counted;
    return number_of(matches(counted, term->form->success, term->success) -
                     matches(counted, term->form->failure, term->failure));
}

int term_most_dice(const struct dice_term *term)
{
    return term->count *
           (1 + (term->form->reroll ? MAX_AGAIN : 0) + (term->form->explode ? MAX_AGAIN : 0));
}

int term_kept(const struct dice_term *term, int count)
{
    if (!term->form->selects)
        return count;
    int selected = term->selected < count ? term->selected : count;
    return term->form->drops ? count - selected : selected;
}

bool term_keeps_highest(const struct dice_term *term)
{
    return !term->form->selects || term->form->drops != term->form->from_highest;
}

static struct die *throw_die(const struct dice_term *term, struct herald_dice *source,
                             struct fall *fall)
{
    struct die *die = &fall->dice[fall->count++];
    die->place = source->face(source, term->sides);
    die->fate = DIE_KEPT;
    die->counted = term_face(term, die->place);
    return die;
}

static void make_room(const struct dice_term *term, struct fall *fall)
{
    int most = term_most_dice(term);
    if (most >= fall->capacity) {
        fall->capacity = most + 1;
        fall->dice = herald_reallocate(fall->dice, (size_t)fall->capacity, sizeof *fall->dice);
        fall->standing =
            herald_reallocate(fall->standing, (size_t)fall->capacity, sizeof(struct die *));
    }
    fall->count = fall->standing_count = 0;
}

/* Of equal dice, the one thrown first comes first. */
static int highest_first(const void *left, const void *right)
{
    const struct die *a = *(const struct die *const *)left;
    const struct die *b = *(const struct die *const *)right;
    int order = number_compare(b->counted, a->counted);
    return order ? order : (int)(a - b);
}

static void select_dice(const struct dice_term *term, struct fall *fall)
{
    qsort(fall->standing, (size_t)fall->standing_count, sizeof(struct die *), highest_first);
    int kept = term_kept(term, fall->standing_count);
    int first = term_keeps_highest(term) ? 0 : fall->standing_count - kept;
    for (int i = 0; i < fall->standing_count; i++)
        if (i < first || i >= first + kept)
            fall->standing[i]->fate = DIE_DROPPED;
    memmove(fall->standing, fall->standing + first, (size_t)kept * sizeof(struct die *));
    fall->standing_count = kept;
}

void term_throw(const struct dice_term *term, struct herald_dice *source, bool sorted,
                struct fall *fall)
{
    make_room(term, fall);
    for (int i = 0; i < term->count; i++)
        fall->standing[fall->standing_count++] = throw_die(term, source, fall);

    int most_rerolls = term->form->rerolls_until ? MAX_AGAIN : 1;
    for (struct die **die = fall->standing; die < fall->standing + term->count; die++) {
        for (int again = 0; again < most_rerolls && term_rerolls(term, (*die)->counted); again++) {
            (*die)->fate = DIE_REROLLED;
            *die = throw_die(term, source, fall);
        }
    }
    for (int i = 0; i < term->count; i++) {
        struct die *last = fall->standing[i];
        for (int added = 0; added < MAX_AGAIN && term_explodes(term, last->counted); added++)
            last = fall->standing[fall->standing_count++] = throw_die(term, source, fall);
    }
    for (int i = 0; i < fall->standing_count; i++)
        fall->standing[i]->counted = term_bounded(term, fall->standing[i]->counted);
    if (sorted || term->form->selects)
        select_dice(term, fall);
}

void fall_free(struct fall *fall)
{
    free(fall->dice);
    free(fall->standing);
}
