/* Dice in notation and in words. */
#include "ruleset/dice.h"

enum {
    MAX_LISTED_FACES = 12
};

static const struct {
    const char *notation;
    const char *before;
    const char *after;
} TESTS[] = {
    [SIGN_EQUAL] = {"", "", ""},
    [SIGN_BELOW] = {"<", "less than ", ""},
    [SIGN_AT_MOST] = {"<=", "", " or less"},
    [SIGN_ABOVE] = {">", "more than ", ""},
    [SIGN_AT_LEAST] = {">=", "", " or more"},
};

/* Notation has no commas within a number. */
static void write_suffix(struct herald_buffer *text, const char *letters, enum sign test,
                         struct number number)
{
    herald_buffer_print(text, "%s%s", letters, TESTS[test].notation);
    if (number_is_whole(number))
        herald_buffer_print(text, "%lld", (long long)number.whole);
    else
        number_write(number, text);
}

static void write_faces(const struct dice_term *term, const char *comma, struct herald_buffer *text)
{
    for (int place = 1; place <= term->sides && place <= MAX_LISTED_FACES; place++)
        write_suffix(text, place > 1 ? comma : "", SIGN_EQUAL, term_face(term, place));
    if (term->sides > MAX_LISTED_FACES)
        herald_buffer_print(text, "%s…", comma);
}

void term_write(const struct dice_term *term, struct herald_buffer *text)
{
    const struct dice_form *form = term->form;
    if (term->faces) {
        herald_buffer_print(text, "%dd{", term->count);
        write_faces(term, ",", text);
        herald_buffer_add_text(text, "}");
    } else {
        herald_buffer_print(text, "%dd%d", term->count, term->sides);
    }
    if (form->reroll)
        write_suffix(text, form->rerolls_until ? "rr" : "ro", form->reroll, term->reroll);
    if (form->explodes_on_highest)
        herald_buffer_add_text(text, "!");
    else if (form->explode)
        write_suffix(text, "e", form->explode, term->explode);
    if (form->has_least)
        write_suffix(text, "min", SIGN_EQUAL, term->least);
    if (form->has_most)
        write_suffix(text, "max", SIGN_EQUAL, term->most);
    if (form->selects)
        herald_buffer_print(text, "%c%c%d", form->drops ? 'd' : 'k', form->from_highest ? 'h' : 'l',
                            term->selected);
    if (form->success)
        write_suffix(text, "cs", form->success, term->success);
    if (form->failure)
        write_suffix(text, "cf", form->failure, term->failure);
}

static void describe_test(struct herald_buffer *text, const char *lead, enum sign test,
                          struct number number)
{
    herald_buffer_print(text, ", %s %s", lead, TESTS[test].before);
    number_write(number, text);
    herald_buffer_add_text(text, TESTS[test].after);
}

void term_describe(const struct dice_term *term, struct herald_buffer *text)
{
    const struct dice_form *form = term->form;
    herald_buffer_print(text, "%d %s with ", term->count, term->count == 1 ? "die" : "dice");
    if (term->faces) {
        herald_buffer_add_text(text, "the faces ");
        write_faces(term, ", ", text);
    } else {
        number_write(number_of(term->sides), text);
        herald_buffer_add_text(text, term->sides == 1 ? " side" : " sides");
    }
    if (form->reroll)
        describe_test(text,
                      form->rerolls_until ? "throwing again while a die shows"
                                          : "throwing once more a die that shows",
                      form->reroll, term->reroll);
    if (form->explode)
        describe_test(text, "adding a die for each that shows", form->explode, term->explode);
    if (form->has_least)
        describe_test(text, "counting a lower die as", SIGN_EQUAL, term->least);
    if (form->has_most)
        describe_test(text, "counting a higher die as", SIGN_EQUAL, term->most);
    if (form->selects)
        herald_buffer_print(text, ", %s the %s %d", form->drops ? "dropping" : "keeping",
                            form->from_highest ? "highest" : "lowest", term->selected);
    if (form->success)
        describe_test(text, "counting the dice that show", form->success, term->success);
    if (form->failure)
        describe_test(text, "taking one off for each that shows", form->failure, term->failure);
}

void fall_describe(const struct dice_term *term, const struct fall *fall, size_t most_bytes,
                   struct herald_buffer *text)
{
    static const char *const FATES[] = {
        [DIE_KEPT] = "", [DIE_REROLLED] = " (thrown again)", [DIE_DROPPED] = " (dropped)"};
    if (fall->count == 0)
        herald_buffer_add_text(text, "nothing is thrown");
    for (const struct die *die = fall->dice; die < fall->dice + fall->count; die++) {
        if (text->size > most_bytes) {
            herald_buffer_print(text, " and %d more", (int)(fall->dice + fall->count - die));
            return;
        }
        struct number shown = term_face(term, die->place);
        write_suffix(text, die > fall->dice ? ", " : "", SIGN_EQUAL, shown);
        if (number_compare(shown, die->counted) != 0)
            write_suffix(text, " as ", SIGN_EQUAL, die->counted);
        herald_buffer_add_text(text, FATES[die->fate]);
    }
}
