/* Each slip gets a line, a column and what to write, and is the only fault that it causes. */
#include "trial.h"

#include <herald/buffer.h>

#define UNIT "ruleset \"Trial\"\nunit\n"
#define TABLE "ruleset \"Trial\"\ntable t\n"

struct slip {
    const char *ruleset;
    int line;
    int column;
    const char *words;
};

static const struct slip OF_STATEMENTS[] = {
    {DUEL "x = attacker.mne", 11, 14, "Did you mean \"men\"?"},
    {DUEL "if d6 > 3\n  x = 1", 11, 1, "Add a line \"end\""},
    {DUEL "for u in attackers\n  if d6 > 3\n    x = 1\nend", 12, 3, "This \"if\" is never closed"},
    {DUEL "if d6 > 3 then\nend", 11, 11, "Leave out \"then\""},
    {DUEL "if d6 > 3:\nend", 11, 10, "Leave out the \":\""},
    {DUEL "x = 1\nend", 12, 1, "closes no"},
    {DUEL "else", 11, 1, "no open \"if\""},
    {DUEL "x = 1\ny = 2x", 12, 6, "write 2 * x"},
    {DUEL "x = 1,000", 11, 6, "write 1000"},
    {DUEL "x = max(200, 1,500)", 11, 15, "put a space after the comma"},
    {DUEL "x = 50 %", 11, 8, "write 50%"},
    {DUEL "x = 7 % 3", 11, 7, "mod(a, b)"},
    {DUEL "x = IF(1; 2; 3)", 11, 9, "if(a, b, c)"},
    {DUEL "x = MAX(1, 2)", 11, 5, "Did you mean \"max\""},
    {DUEL "x = (1 + 2", 11, 5, "never closed"},
    {DUEL "x = 1 +", 11, 8, "ends too soon"},
    {DUEL "while d6 > 3", 11, 1, "for i in 1 to 20"},
    {DUEL "endif", 11, 1, "Write \"end\""},
    {DUEL "x = RANDBETWEEN(1, 6)", 11, 5, "Write d6"},
    {DUEL "x = 9 ^ 0.5", 11, 9, "sqrt(x)"},
    {DUEL "x = 3 x 4", 11, 7, "write * in place of x"},
    {DUEL "x = 1 < 2 < 3", 11, 11, "two things at a time"},
    {DUEL "x = “é” × 2", 11, 5, "is a text, and a number is needed"},
    {DUEL "x = \"é\" = 2", 11, 11, "never equal"},
    {DUEL "x = attacker.men d6", 11, 18, "(attacker.men)d6"},
    {DUEL "attacker.skill = 1", 11, 10, "Add \", changing\""},
    {DUEL "attacker.men -= 10%", 11, 17, "attacker.men -= attacker.men * 10%"},
    {DUEL "attacker.men = attacker.men + 5%", 11, 31, "attacker.men += attacker.men * 5%"},
    {DUEL "loss = 10%\nattacker.men -= loss", 12, 17, "attacker.men -= attacker.men * loss"},
    {DUEL "attacker.men -= if(d2 = 1, 10%, 5%)", 11, 17, "attacker.men * if(d2 = 1, 10%, 5%)"},
    {DUEL "attacker.men -= loss\ndefine loss = 10%", 11, 17, "attacker.men * loss"},
    {DUEL "attacker.men -= t(1, 1)\ntable t\nk|1|2\n1|5%|9%", 11, 17, "attacker.men * t(1, 1)"},
    {DUEL "attacker.mood = \"ruoted\"", 11, 17, "Did you mean \"routed\"?"},
    {DUEL "x = count(u.men > 500 for u in attackers)", 11, 11,
     "count(u for u in attackers if u.men > 500)"},
    {DUEL "x = max(3d6)", 11, 9, "max(faces(3d6))"},
    {DUEL "x = attacker.gold", 11, 14, "attacker.nation.gold"},
    {DUEL "x = men", 11, 5, "It is a stat"},
    {ACT "x = attacker.men", 11, 5, "exactly one unit"},
    {ACT "x = attackers.men", 11, 5, "is a list of units"},
    {DUEL "if d6 > 3\nx = 1\nend\ny = x", 14, 5, "on every path"},
    {DUEL "for u in attackers\nx = 1\nend\ny = x", 14, 5, "on every path"},
    {DUEL "x += 1", 11, 1, "has no value here"},
    {DUEL "x = 1\nx = \"a\"", 12, 1, "cannot become a text"},
    {DUEL "outcome = \"Won\"", 11, 9, "Leave out the \"=\""},
    {DUEL "outcome Won", 11, 9, "in quotes"},
    {DUEL "outcome \"fault\"", 11, 9, "is kept for"},
    {DUEL "outcom \"Won\"", 11, 1, "Did you mean \"outcome\"?"},
    {DUEL "say \"{d6}\"", 11, 7, "cannot throw dice"},
    {DUEL "require d6 > 1, \"No.\"", 11, 9, "cannot throw dice"},
    {DUEL "require 1", 11, 10, "a comma and the reason"},
    {DUEL "x = 1\nrequire x, \"No.\"", 12, 1, "Move it up"},
    {DUEL "for u in attackers by d6\nend", 11, 23, "cannot throw dice"},
    {DUEL "break", 11, 1, "write \"stop\""},
    {DUEL "d6 = 1", 11, 1, "means dice"},
    {DUEL "exchange = 1", 11, 1, "cannot be set"},
    {DUEL "x = 4d6r1", 11, 8, "Write ro1 to throw again once, or rr1"},
    {DUEL "x = d6!>4", 11, 7, "d6e>4"},
    {DUEL "x = 5d10>=7", 11, 9, "5d10cs>=7 to count the dice that match, or 5d10 >= 7"},
    {DUEL "x = 2d6!=7", 11, 8, "Write 2d6 != 7 to compare"},
    {DUEL "x = 5d10cs>=7>2", 11, 14, "Write 5d10cs>=7 > 2 to compare"},
    {DUEL "x = 4d6 kh3", 11, 9, "Write 4d6kh3"},
    {DUEL "x = max(d6,100)", 11, 11, "Put a space after it"},
    {DUEL "x = 4d6kh3ro1", 11, 11, "in this order"},
    {DUEL "x = 501d6", 11, 5, "from 0 to 500"},
};

static const struct slip OF_SECTIONS[] = {
    {"", 1, 1, "The first line gives the title"},
    {"ruleset \"Trial\"\n\xFF", 2, 1, "UTF-8"},
    {"ruleset \"Trial\"\nunits\n  men: 0 to 5", 2, 1, "Did you mean \"unit\"?"},
    {"ruleset \"Trial\"\nbased on brigades", 2, 10, "Did you mean \"brigade\"?"},
    {"ruleset \"Trial\"\nbased on brigade\nunit\n  x: 0 to 1", 4, 3, "can have no more"},
    {"ruleset \"Trial\"\nbased on brigade\naction rest: 1 attacker", 3, 8, "already"},
    {"ruleset \"Trial\"\naction a 1 attacker", 2, 10, "\":\" and the sides"},
    {"ruleset \"Trial\"\non raise\n  x = d6", 3, 3, "cannot throw dice"},
    {UNIT "men = 0 to 100\nstrength = unit.men", 3, 5, "Write men: 0 to 100"},
    {UNIT "men: 0 to 1,000,000", 3, 12, "write 1000000"},
    {UNIT "men: 0 to 2000000001", 3, 11, "2,000,000,000"},
    {UNIT "men: 0 to 5, default 6", 3, 22, "from 0 to 5"},
    {UNIT "men: 0 to 5 changing", 3, 13, "a comma before"},
    {UNIT "men: number", 3, 6, "a range such as 0 to 100"},
    {UNIT "men: 0 to 5\nmen: 0 to 6", 4, 1, "declared twice"},
    {UNIT "kind: row of kind\ntable kinds\nkind\nfoot", 3, 14, "Did you mean \"kinds\"?"},
    {TABLE "k | v\n5 | 1\n2 | 1", 5, 1, "lowest first"},
    {TABLE "k | v\n1-5 | 1\n7-9 | 1", 5, 1, "a gap"},
    {TABLE "k | v\n1-5 | 1\n5-9 | 1", 5, 1, "overlaps"},
    {TABLE "k | v\na | 1\nb", 5, 1, "has 1 cell, and the header of \"t\" has 2"},
    {TABLE "k | v\na | 1 | 2\nb | 1", 4, 1, "has 3 cells"},
    {TABLE "k | v\n1 | 50 %\ndefine x = 2 * t(1).v", 5, 16,
     "the table's cell \"50 %\" is no number"},
    {TABLE "k | loss\n1 | 5\ndefine x = t(1).los", 5, 17, "Did you mean \"loss\"?"},
    {TABLE "k | v\n1 | 5\ndefine x = t(1)", 5, 12, "t(key).v"},
    {HEAD "define luck = d6", 10, 8, "define luck() = "},
    {HEAD "define a() = b()\ndefine b() = 1", 10, 14, "only those above it"},
    {HEAD "define a() = a()", 10, 14, "only those above it"},
    {HEAD "define a(side) = sum(u.mne for u in side)", 10, 24, "Did you mean \"men\"?"},
    {HEAD "define a(u) = u.men\naction b: 2 attackers\nx = a(attackers)", 12, 5, "On line 10"},
};

static void expect_slips(const struct slip *slips, size_t count)
{
    for (const struct slip *slip = slips; slip < slips + count; slip++) {
        json_auto_t *faults = faults_of(slip->ruleset);
        const json_t *fault = json_array_get(faults, 0);
        cr_expect(json_array_size(faults) == 1 && herald_integer_at(fault, "line") == slip->line &&
                      herald_integer_at(fault, "column") == slip->column &&
                      strstr(herald_text_at(fault, "detail"), slip->words),
                  "Wanted %d:%d \"%s\", and got %s", slip->line, slip->column, slip->words,
                  json_text(faults));
    }
}

Test(ruleset_messages, slips_in_statements)
{
    expect_slips(OF_STATEMENTS, sizeof OF_STATEMENTS / sizeof *OF_STATEMENTS);
}

Test(ruleset_messages, slips_in_sections)
{
    expect_slips(OF_SECTIONS, sizeof OF_SECTIONS / sizeof *OF_SECTIONS);
}

Test(ruleset_messages, all_faults_come_at_once_and_in_order)
{
    json_auto_t *faults = faults_of(DUEL "x = attacker.mne + defender.skil\ny = 2x\nz = y + w\n"
                                         "table t\nk | v\n2 | 1\n1 | 1");
    expect_shape(faults, "",
                 "[{'line':11,'column':14},{'line':11,'column':29},{'line':12},{'line':13,'column':"
                 "9},{'line':17}]");
}

static json_t *warnings_of(const char *ruleset)
{
    RULES_AUTO rules = rules_from(ruleset);
    json_auto_t *description = herald_rules_describe(rules);
    return json_incref(json_object_get(description, "warnings"));
}

Test(ruleset_messages, a_loop_that_shares_losses_unevenly_is_warned_of)
{
    json_auto_t *uneven =
        warnings_of(HEAD "define men(side) = sum(u.men for u in side)\n"
                         "action act: 2 attackers, 2 defenders\n"
                         "x = men(defenders)\n"
                         "for u in defenders\nu.men -= 50 * u.men / men(defenders)\nend");
    expect_shape(uneven, "", "[{'line':13,'column':1}]");
    expect_words(uneven, "/0/detail", "before the loop");

    json_auto_t *even = warnings_of(DUEL "for u in defenders\nu.men -= u.men / attacker.men\nend");
    cr_expect_eq(json_array_size(even), 0);
}

Test(ruleset_messages, a_text_that_is_no_choice_is_warned_of)
{
    json_auto_t *warnings = warnings_of(DUEL "x = attacker.mood = \"Calm\"");
    expect_words(warnings, "/0/detail", "Did you mean \"calm\"?");
}

Test(ruleset_messages, a_number_alone_beside_or_is_warned_of)
{
    json_auto_t *slip = warnings_of(DUEL "x = d6 = 1 or 2");
    expect_shape(slip, "", "[{'line':11,'column':15}]");
    json_auto_t *meant = warnings_of(DUEL "x = attacker.men = 1 or yes");
    cr_expect_eq(json_array_size(meant), 0);
}

Test(ruleset_messages, braces_outside_say_are_warned_of)
{
    json_auto_t *warnings =
        warnings_of(DUEL "require yes, \"Pay {x}.\"\noutcome \"Won by {1}\"\nsay \"{1}\"");
    expect_shape(warnings, "", "[{'line':11,'column':19},{'line':12,'column':17}]");
}

Test(ruleset_messages, a_plain_roll_is_refused_at_its_formula)
{
    static const char *const CASES[][2] = {
        {"9999999d6", "from 0 to 500"}, {"d10000000000", "number of sides"},
        {"2^1001", "exponent"},         {"1d20 + str", "column 8"},
        {"faces(3d6)", "a list"},       {"# nothing", "no formula"},
        {"1\\n2", "one line"},          {"10000000000000000", "10^15"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        expect_error(
            refusal("brigade", "{'action':'roll','situation':{'formula':'%s'}}", CASES[i][0]),
            HERALD_INVALID, "/situation/formula", CASES[i][1]);
}
